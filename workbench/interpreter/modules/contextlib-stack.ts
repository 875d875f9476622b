import { callMethod, getAttribute } from '../core/attributes';
import { call } from '../core/calls';
import { Raised, unsupported } from '../core/errors';
import { isTrue } from '../core/operators';
import { lengthOf } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { newList, newTuple } from '../core/sequences';
import type { Arguments, PyObject, PyType } from '../core/types';
import { partialType } from './functools-partial';
import { withLocals } from './python-written';
import { giveAttribute, libraryClass, withAttribute } from './weakref/library-class';

/** Each entry of `_exit_callbacks` is a callable, and whether it is told of the exception. */
export function exitStackType(rt: Runtime): PyType {
  const nothing = [rt.none, rt.none, rt.none];
  const push = (self: PyObject, callback: PyObject, isTold: PyObject): void =>
    withLocals(rt, (keep) => {
      const entries = keep(getAttribute(rt, self, '_exit_callbacks'));
      keep(callMethod(rt, entries, 'append', [keep(newTuple(rt, [callback, isTold]))]));
    });
  const runLast = (entries: PyObject, details: Arguments): boolean =>
    rt.consume(callMethod(rt, entries, 'pop'), (entry) => {
      const [callback, isTold] = entry.body as PyObject[];
      if (isTold === rt.true)
        return rt.consume(call(rt, callback, details), (it) => isTrue(rt, it));
      rt.drop(call(rt, callback));
      return false;
    });
  const unwind = (self: PyObject, details: Arguments): boolean =>
    withAttribute(rt, self, '_exit_callbacks', (entries) => {
      let isHandled = false;
      try {
        while (lengthOf(rt, entries) > 0)
          if (runLast(entries, isHandled ? nothing : details)) isHandled = true;
      } catch (thrown) {
        if (!(thrown instanceof Raised) || lengthOf(rt, entries) === 0) throw thrown;
        throw unsupported('an ExitStack callback that raises before the last has run');
      }
      return isHandled && details[0] !== rt.none;
    });
  return libraryClass(rt, {
    name: 'ExitStack',
    module: 'contextlib',
    base: rt.types.object,
    methods: {
      '__init__()': (self) => giveAttribute(rt, self, '_exit_callbacks', newList(rt)),
      '__enter__()': (self) => rt.own(self),
      '__exit__(type, value, traceback)': (self, ...details) => unwind(self, details),
      'close()': (self) => void unwind(self, nothing),
      'enter_context(cm!)': (self, manager) =>
        withAttribute(rt, manager, '__exit__', (exit) => {
          const result = callMethod(rt, manager, '__enter__');
          push(self, exit, rt.true);
          return result;
        }),
    },
    variadic: {
      callback(self, args, keywords): PyObject {
        const bound = call(rt, rt.once(partialType).object, args, keywords);
        rt.consume(bound, () => push(self, bound, rt.false));
        return rt.own(args[0]);
      },
    },
  });
}
