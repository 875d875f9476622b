import { discard, exceptionOf, isError, type Raised } from '../core/errors';
import { isInt } from '../core/numbers';
import { repr, str } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import type { FunctionBody } from '../machine/bodies';
import { withFile, writeTo } from '../objects/stream';
import { formatException, formatExceptionOnly, formatTraceback, safeText } from './traceback-text';

function complain(rt: Runtime, text: string): void {
  const written = safeText(rt, () => {
    withFile(rt, rt.none, (file) => writeTo(rt, file, text), 'stderr');
    return text;
  });
  if (written === null) rt.services.write('stderr', text);
}

/** Reports an exception from a finalizer or callback, which has no caller to go to, and drops it. */
export function reportIgnored(rt: Runtime, thrown: Raised, culprit: PyObject): void {
  const exception = exceptionOf(rt, thrown);
  const where = safeText(rt, () => repr(rt, culprit)) ?? '<object repr() failed>';
  const { exceptionsKeepTracebacks, messages } = rt.profile.machine;
  if (exceptionsKeepTracebacks) {
    const isDel =
      culprit.type === rt.types.function && (culprit.body as FunctionBody).name === '__del__';
    const activity = isDel
      ? 'calling deallocator'
      : culprit.type === rt.types.generator
        ? 'closing generator'
        : 'calling weakref callback';
    const entries = formatTraceback(rt, exception.body.traceback);
    const heading = entries.length > 0 ? ['Traceback (most recent call last):\n'] : [];
    complain(
      rt,
      [
        `${messages.ignored(activity)} ${where}\n`,
        ...heading,
        ...entries,
        ...formatExceptionOnly(rt, exception),
      ].join(''),
    );
  } else {
    complain(
      rt,
      `Exception ${exception.type.name}: ${safeText(rt, () => repr(rt, exception))} in ${where} ignored\n`,
    );
  }
  discard(rt, thrown);
}

/** Reports the exception that ended the program, and returns the exit code. It stays `thrown`'s. */
export function reportUncaught(rt: Runtime, thrown: Raised): number {
  const exception = exceptionOf(rt, thrown);
  if (!isError(rt, thrown, 'SystemExit')) {
    complain(rt, formatException(rt, exception, exception.body.traceback).join(''));
    return 1;
  }
  const code = exception.body.value ?? rt.none;
  if (code === rt.none) return 0;
  if (isInt(rt, code)) return Number(BigInt.asUintN(8, BigInt(code.body)));
  complain(rt, `${safeText(rt, () => str(rt, code)) ?? ''}\n`);
  return 1;
}
