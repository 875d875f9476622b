import { type Activity, discard, exceptionOf, isError, type Raised } from '../core/errors';
import { isInt } from '../core/numbers';
import { repr, str } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { newStr } from '../core/strings';
import type { PyObject } from '../core/types';
import { withFile, writeTo } from '../objects/stream';
import { runExceptHook, runUnraisableHook } from './hooks';
import {
  errorName,
  formatException,
  formatExceptionOnly,
  formatTraceback,
  safeText,
} from './traceback-text';

function complain(rt: Runtime, text: string): void {
  const written = safeText(rt, () => {
    withFile(rt, rt.none, (file) => writeTo(rt, file, text), 'stderr');
    return text;
  });
  if (written === null) rt.services.write('stderr', text);
}

/** Reports an exception from a finalizer or callback, which has no caller to go to, and drops it. */
export function reportIgnored(
  rt: Runtime,
  thrown: Raised,
  activity: Activity,
  culprit: PyObject,
): void {
  const where = safeText(rt, () => repr(rt, culprit)) ?? '<object repr() failed>';
  const { python3Exceptions, messages } = rt.profile.machine;
  const heading = messages.ignored(activity, where);
  if (!python3Exceptions) complain(rt, inOneLine(rt, thrown, where));
  else if (!runUnraisableHook(rt, exceptionOf(rt, thrown), culprit, heading.replace(/:$/, '')))
    complain(rt, withTraceback(rt, thrown, heading));
  discard(rt, thrown);
}

function withTraceback(rt: Runtime, thrown: Raised, heading: string): string {
  const { reportsMainModule } = rt.profile.machine;
  const exception = exceptionOf(rt, thrown);
  const entries = formatTraceback(rt, exception.body.traceback);
  return [
    `${heading}\n`,
    ...(entries.length > 0 ? ['Traceback (most recent call last):\n', ...entries] : []),
    ...formatExceptionOnly(rt, exception, reportsMainModule),
  ].join('');
}

/** Python 2 shows an error from C as its bare message, since no object has been made for it. */
function inOneLine(rt: Runtime, { type, exception, argument }: Raised, where: string): string {
  const value =
    typeof argument === 'string' ? newStr(rt, argument) : rt.own(exception ?? argument ?? rt.none);
  const text = rt.consume(value, () =>
    value === rt.none ? '' : `: ${safeText(rt, () => repr(rt, value))}`,
  );
  return `Exception ${errorName(rt, type, true)}${text} in ${where} ignored\n`;
}

/** Reports the exception that ended the program, and returns the exit code. It stays `thrown`'s. */
export function reportUncaught(rt: Runtime, thrown: Raised): number {
  const exception = exceptionOf(rt, thrown);
  if (!isError(rt, thrown, 'SystemExit')) {
    if (runExceptHook(rt, exception)) return 1;
    complain(
      rt,
      formatException(
        rt,
        exception,
        exception.body.traceback,
        rt.profile.machine.reportsMainModule,
      ).join(''),
    );
    return 1;
  }
  const code = exception.body.value ?? rt.none;
  if (code === rt.none) return 0;
  if (isInt(rt, code)) return Number(BigInt.asUintN(8, BigInt(code.body)));
  complain(rt, `${safeText(rt, () => str(rt, code)) ?? ''}\n`);
  return 1;
}
