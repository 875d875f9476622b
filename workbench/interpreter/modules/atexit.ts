import { call } from '../core/calls';
import { ignoringErrors, typeError } from '../core/errors';
import type { ModuleDefinition } from '../core/modules';
import { type PyObject, typeOf } from '../core/types';

export const atexitModule: ModuleDefinition = (rt) => ({
  variadic: {
    register([callback, ...args], keywords): PyObject {
      if (callback === undefined || typeOf(callback).call === undefined)
        throw typeError(rt, 'the first argument must be callable');
      const held = [callback, ...args].map((object) => rt.own(object));
      rt.atExit.push(() => {
        ignoringErrors(rt, callback, () => rt.drop(call(rt, callback, args, keywords)));
        rt.afterExitHandlers.push(...held);
      });
      return rt.own(callback);
    },
  },
});
