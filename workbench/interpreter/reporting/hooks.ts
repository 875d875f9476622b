import { call } from '../core/calls';
import { getByName } from '../core/dicts';
import { discard, type ExceptionObject, exceptionOf, Raised } from '../core/errors';
import { instanceDict } from '../core/instances';
import { isRealName } from '../core/real-names';
import type { Runtime } from '../core/runtime';
import { newStr } from '../core/strings';
import { type Arguments, type PyObject, typeOf } from '../core/types';
import { namespaceType } from '../modules/types-namespace';
import { formatException } from './traceback-text';

// A program can take over the reporting of errors, by setting a function in `sys`.

/** False if the program has set no such hook. */
function runHook(rt: Runtime, name: string, run: (hook: PyObject) => PyObject): boolean {
  const hook = getByName(rt, instanceDict(rt, rt.services.importModule('sys')), name);
  if (hook === null || !isRealName(rt, 'sys', name)) return false;
  try {
    rt.drop(rt.consume(rt.own(hook), run));
  } catch (thrown) {
    if (!(thrown instanceof Raised)) throw thrown;
    const failure = exceptionOf(rt, thrown);
    rt.services.write(
      'stderr',
      [`Error in sys.${name}:\n`, ...formatException(rt, failure, failure.body.traceback)].join(''),
    );
    discard(rt, thrown);
  }
  return true;
}

function detailsOf(rt: Runtime, exception: ExceptionObject): Arguments {
  return [typeOf(exception).object, exception, exception.body.traceback ?? rt.none];
}

export function runExceptHook(rt: Runtime, exception: ExceptionObject): boolean {
  return runHook(rt, 'excepthook', (hook) => call(rt, hook, detailsOf(rt, exception)));
}

export function runUnraisableHook(
  rt: Runtime,
  exception: ExceptionObject,
  culprit: PyObject,
  heading: string,
): boolean {
  return runHook(rt, 'unraisablehook', (hook) => {
    const names = ['exc_type', 'exc_value', 'exc_traceback', 'err_msg', 'object'];
    const { describesUnraisables } = rt.profile.library;
    return rt.consume(newStr(rt, heading), (message) => {
      const about = describesUnraisables ? [message, rt.none] : [rt.none, culprit];
      const report = call(
        rt,
        rt.once(namespaceType).object,
        [...detailsOf(rt, exception), ...about],
        names,
      );
      return rt.consume(report, () => call(rt, hook, [report]));
    });
  });
}
