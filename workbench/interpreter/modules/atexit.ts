import { call } from '../core/calls';
import { ignoringErrors, typeError } from '../core/errors';
import type { ModuleDefinition } from '../core/modules';
import { equal } from '../core/operators';
import { isRealName } from '../core/real-names';
import { type PyObject, typeOf } from '../core/types';

export const atexitModule: ModuleDefinition = (rt) => {
  /** What each waiting handler owns: its callback, and then the arguments. */
  const waiting = new Set<PyObject[]>();
  const unregister = (callback: PyObject): void => {
    for (const held of waiting) {
      if (equal(rt, held[0], callback) && waiting.delete(held)) rt.dropAll(held);
    }
  };
  return {
    functions: isRealName(rt, 'atexit', 'unregister')
      ? { 'unregister(func)': unregister }
      : undefined,
    variadic: {
      register([callback, ...args], keywords): PyObject {
        if (callback === undefined || typeOf(callback).call === undefined)
          throw typeError(rt, 'the first argument must be callable');
        const held = [callback, ...args].map((object) => rt.own(object));
        waiting.add(held);
        rt.atExit.push(() => {
          if (!waiting.delete(held)) return;
          // Python 2 keeps a handler in a local variable, which the next one replaces.
          if (rt.profile.machine.wipesGlobalsAtExit) rt.dropAll(rt.afterExitHandlers.splice(0));
          ignoringErrors(rt, 'in atexit callback', callback, () =>
            rt.drop(call(rt, callback, args, keywords)),
          );
          rt.afterExitHandlers.push(...held);
        });
        return rt.own(callback);
      },
    },
  };
};
