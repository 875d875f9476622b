import { Op } from '../../compiler/bytecode';
import { findAttribute } from '../../core/attributes';
import { call } from '../../core/calls';
import { containerType } from '../../core/define';
import {
  discard,
  error,
  type ExceptionObject,
  exceptionOf,
  ignoringErrors,
  isError,
  payForMatching,
  Raised,
  raised,
  settleError,
  swallow,
} from '../../core/errors';
import { type Runtime, shownAddress } from '../../core/runtime';
import type { PyObject } from '../../core/types';
import type { GeneratorBody, GeneratorObject } from '../bodies';
import { endIteration, resume, stopError, stopValue, takeReturned } from '../delegation';
import { raiseWithValue } from '../exceptions';
import { execute } from '../execute';
import type { Frame } from '../frame';
import { frameObject, releaseFrame, traverseFrame } from '../frame-lifetime';
import { shownName } from './function';

export const generatorType = containerType<GeneratorBody>((rt) => ({
  name: 'generator',
  size: rt.profile.machine.sizes.generator,
  weakReferenceable: true,
  traverse({ body: { frame, code } }, visit): void {
    if (frame !== null && frame.state !== 'finished') {
      if (frame.object !== null) visit(frame.object);
      if (!frame.belongsToObject) traverseFrame(frame, visit);
    }
    visit(code);
  },
  dealloc(self): void {
    abandon(rt, self);
    rt.drop(self.body.code);
  },
  finalize(self): void {
    if (self.body.frame !== null)
      ignoringErrors(rt, 'while closing generator', self, () => rt.drop(close(rt, self)));
  },
  // Python 2 asks this to learn whether a cycle is safe to collect. Later versions close them all.
  needsFinalizing: ({ body: { frame } }) =>
    frame !== null && (rt.profile.collectsFinalizerCycles || frame.block !== null),
  sizeOf({ body: { code } }): number {
    const { frameObjects, sizes } = rt.profile.machine;
    const { localNames, stackSize } = code.body.code;
    return sizes.generator + (frameObjects === 'lazy' ? 8 * (localNames.length + stackSize) : 0);
  },
  repr: (self) => `<generator object ${shownName(rt, self.body)} at ${shownAddress(self)}>`,
  next(self): PyObject | null {
    try {
      const item = resume(rt, self, rt.none, null, execute);
      if (item === null) endIteration(rt, self);
      return item;
    } catch (thrown) {
      swallow(rt, thrown, 'StopIteration');
      return null;
    }
  },
  members: () => ({
    methods: {
      [`${rt.profile.machine.nextMethod}()`]: (self) => send(rt, self, rt.none),
      'send(value)': (self, value) => send(rt, self, value),
      'throw(type, value?, traceback?)'(
        self,
        type,
        value?: PyObject,
        traceback?: PyObject,
      ): PyObject {
        return throwInto(rt, self, raiseWithValue(rt, type, value, traceback)) ?? stop(rt, self);
      },
      'close()': (self) => close(rt, self),
    },
    attributes: {
      __name__: ({ body }) => body.name,
      __qualname__: ({ body }) => body.qualifiedName,
      gi_code: ({ body }) => rt.own(body.code),
      gi_running: ({ body }) =>
        rt.profile.machine.python3Objects ? body.running : Number(body.running),
      gi_frame: ({ body }) => rt.own(body.frame === null ? rt.none : frameObject(rt, body.frame)),
      gi_yieldfrom: ({ body }) => rt.own(delegateOf(body.frame) ?? rt.none),
    },
  }),
}));

/** `generator.send(value)`: the next item, or a StopIteration that carries the return value. */
export function send(rt: Runtime, generator: GeneratorObject, value: PyObject): PyObject {
  return resume(rt, generator, value, null, execute) ?? stop(rt, generator);
}

function stop(rt: Runtime, generator: GeneratorObject): never {
  throw stopError(rt, generator);
}

/** The iterator of the `yield from` that a frame is paused in, borrowed. */
function delegateOf(frame: Frame | null): PyObject | null {
  // A plain `yield` is never followed at once by `YieldFrom`, which needs a None pushed first.
  const isPaused = frame !== null && frame.state === 'suspended' && frame.pc > 0;
  return isPaused && frame.code.instructions[2 * frame.pc] === Op.YieldFrom ? frame.peek(1) : null;
}

/** Raises an exception where the generator is paused. Returns as `resume` does. */
function throwInto(rt: Runtime, generator: GeneratorObject, thrown: Raised): PyObject | null {
  const { frame } = generator.body;
  const inner = delegateOf(frame);
  let pending: Raised | null = thrown;
  if (frame !== null && inner !== null) {
    const closing = isError(rt, thrown, 'GeneratorExit');
    const exception = closing ? null : exceptionOf(rt, thrown);
    try {
      const item = passOn(rt, inner, exception);
      if (item !== null && !closing) {
        discard(rt, thrown);
        return item;
      }
      rt.drop(item);
    } catch (other) {
      if (!(other instanceof Raised)) throw other;
      discard(rt, thrown);
      pending = other;
    }
    frame.pc += 1;
    if (pending !== thrown && isError(rt, pending, 'StopIteration')) {
      rt.drop(frame.pop());
      return rt.consume(stopValue(rt, pending), (value) =>
        resume(rt, generator, value, null, execute),
      );
    }
  }
  // Not before now: the iterator of a `yield from` is closed before GeneratorExit is made.
  settleError(rt, pending);
  return resume(rt, generator, rt.none, pending, execute);
}

/** Throws an exception into the iterator of a `yield from`, or closes it. Null if it cannot be. */
function passOn(rt: Runtime, inner: PyObject, exception: ExceptionObject | null): PyObject | null {
  if (inner.type === rt.types.generator) {
    const generator = inner as GeneratorObject;
    if (exception === null) return close(rt, generator);
    return throwInto(rt, generator, raised(rt.own(exception))) ?? stop(rt, generator);
  }
  const method = findAttribute(rt, inner, exception === null ? 'close' : 'throw');
  return (
    method && rt.consume(method, () => call(rt, method, exception === null ? [] : [exception]))
  );
}

function close(rt: Runtime, generator: GeneratorObject): PyObject {
  const { frame, running } = generator.body;
  const { frameObjects } = rt.profile.machine;
  // With nothing that could catch GeneratorExit, newer versions do not trouble to raise it.
  if (!running && frameObjects === 'lazy' && frame?.block === null && delegateOf(frame) === null)
    abandon(rt, generator);
  if (generator.body.frame === null) {
    payForMatching(rt);
    return rt.newNone();
  }

  let item: PyObject | null;
  try {
    item = throwInto(rt, generator, error(rt, 'GeneratorExit'));
  } catch (thrown) {
    swallow(rt, thrown, isError(rt, thrown, 'StopIteration') ? 'StopIteration' : 'GeneratorExit');
    return rt.newNone();
  }
  if (item !== null) {
    rt.drop(item);
    throw error(rt, 'RuntimeError', 'generator ignored GeneratorExit');
  }
  const returned = takeReturned(rt, generator);
  return rt.profile.machine.closeReturnsValue ? returned : rt.consume(returned, () => rt.newNone());
}

function abandon(rt: Runtime, { body }: GeneratorObject): void {
  const { frame } = body;
  body.frame = null;
  if (frame !== null) releaseFrame(rt, frame);
}
