import { filled } from '../core/allocation';
import { callMethod, getAttribute, setAttribute } from '../core/attributes';
import { call, splitArguments } from '../core/calls';
import { newDict, setByName } from '../core/dicts';
import {
  discard,
  error,
  type ExceptionObject,
  exceptionOf,
  isError,
  Raised,
  replaceField,
  unsupported,
} from '../core/errors';
import { next } from '../core/iteration';
import type { Runtime } from '../core/runtime';
import { newTuple } from '../core/sequences';
import type { Arguments, Keywords, PyObject, PyType } from '../core/types';
import { updateWrapper } from './functools-wraps';
import { setAttributes, withLocals } from './python-written';
import { libraryClass, newClosure, withAttribute } from './weakref/library-class';

/** `contextlib.contextmanager`. */
export function contextManager(rt: Runtime, generate: PyObject): PyObject {
  const helper = newClosure(rt, 'helper', generate, (args, keywords) =>
    newManager(rt, generate, args, keywords),
  );
  return filled(rt, helper, () => updateWrapper(rt, helper, generate));
}

function newManager(rt: Runtime, func: PyObject, all: Arguments, keywords: Keywords): PyObject {
  return withLocals(rt, (keep) => {
    const manager = keep(call(rt, rt.once(managerType).object));
    setAttribute(rt, manager, 'gen', keep(call(rt, func, all, keywords)));
    if (rt.profile.library.classes.managersKeepArguments) {
      const { positional, named } = splitArguments(all, keywords);
      const kwds = keep(newDict(rt));
      named.forEach((value, name) => setByName(rt, kwds, name, value));
      setAttributes(rt, manager, { func, args: keep(newTuple(rt, [...positional])), kwds });
    }
    return rt.own(manager);
  });
}

const managerType = (rt: Runtime): PyType =>
  libraryClass(rt, {
    name: '_GeneratorContextManager',
    module: 'contextlib',
    base: rt.types.object,
    methods: {
      '__enter__()'(self): PyObject {
        if (rt.profile.library.classes.managersKeepArguments)
          for (const name of ['args', 'kwds', 'func']) setAttribute(rt, self, name, null);
        const value = withAttribute(rt, self, 'gen', (generator) => next(rt, generator));
        if (value === null) throw error(rt, 'RuntimeError', "generator didn't yield");
        return value;
      },
      '__exit__(type, value, traceback)': (self, ...details) =>
        rt.consume(getAttribute(rt, self, 'gen'), (generator) =>
          details[0] === rt.none ? finish(rt, generator) : interrupt(rt, generator, details),
        ),
      '__call__(func)'(): never {
        throw unsupported('a context manager as a decorator');
      },
    },
  });

function finish(rt: Runtime, generator: PyObject): boolean {
  const extra = next(rt, generator);
  if (extra === null) return false;
  rt.drop(extra);
  throw error(rt, 'RuntimeError', "generator didn't stop");
}

/** Throws the block's exception into the generator, and returns whether it was handled there. */
function interrupt(rt: Runtime, generator: PyObject, details: Arguments): boolean {
  const [, value, traceback] = details;
  try {
    rt.drop(callMethod(rt, generator, 'throw', details));
  } catch (thrown) {
    if (!(thrown instanceof Raised)) throw thrown;
    const exception: ExceptionObject = exceptionOf(rt, thrown);
    const isSame = exception === value;
    if (!isSame && !isError(rt, thrown as unknown, 'StopIteration')) throw thrown;
    // The exception goes on its way without the generator's frame.
    if (isSame) replaceField(rt, exception.body, 'traceback', rt.own(traceback));
    discard(rt, thrown);
    return !isSame;
  }
  throw error(rt, 'RuntimeError', "generator didn't stop after throw()");
}
