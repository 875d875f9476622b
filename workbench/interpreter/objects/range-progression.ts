import { newObject } from '../core/allocation';
import { builtinType, type TypeDefinition } from '../core/define';
import { type Integer, newInt } from '../core/numbers';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import { add, fitsWord, floorDivide, multiply, negate, subtract } from '../numeric/integer';
import { nameAndSize } from './library';

/** Evenly spaced integers: what `range` and `xrange` stand for. */
export class Progression {
  constructor(
    readonly start: Integer,
    readonly step: Integer,
    readonly length: Integer,
  ) {}

  static between(start: Integer, stop: Integer, step: Integer): Progression {
    const length = negate(floorDivide(subtract(start, stop), step));
    return new Progression(start, step, length > 0 ? length : 0);
  }

  at(index: Integer): Integer {
    return add(this.start, multiply(index, this.step));
  }

  /** The integer at an index that may count from the end, or null if it is out of range. */
  find(index: Integer): Integer | null {
    const position = index < 0 ? add(index, this.length) : index;
    return position >= 0 && position < this.length ? this.at(position) : null;
  }

  /** The index of a value, or null. */
  indexOf(value: Integer): Integer | null {
    const index = floorDivide(subtract(value, this.start), this.step);
    return index >= 0 && this.find(index) === value ? index : null;
  }

  reversed(): Progression {
    return new Progression(this.at(subtract(this.length, 1)), negate(this.step), this.length);
  }
}

export function iterateProgression(rt: Runtime, progression: Progression): PyObject {
  const { start, step, length } = progression;
  const fits = fitsWord(start) && fitsWord(length) && fitsWord(progression.at(length));
  const type = fits || rt.profile.library.eagerBuiltins ? rangeIterator : longRangeIterator;
  return newObject(rt, rt.once(type), new Cursor(start, step, length));
}

/** Uses up a range's iterator, if it has at most `limit` ints left, and returns those. */
export function drainProgression(iterator: PyObject, limit: number): Progression | null {
  if (!(iterator.body instanceof Cursor) || iterator.body.remaining > limit) return null;
  const { value, step, remaining } = iterator.body;
  iterator.body.remaining = 0;
  return new Progression(value, step, remaining);
}

class Cursor {
  constructor(
    public value: Integer,
    readonly step: Integer,
    public remaining: Integer,
  ) {}
}

function iteratorType(name: string): TypeDefinition {
  return builtinType<Cursor>((rt) => ({
    ...nameAndSize(rt, name, 48),
    next({ body }): PyObject | null {
      const { value, remaining } = body;
      if (remaining === 0) return null;
      body.value = add(value, body.step);
      body.remaining = subtract(remaining, 1);
      return newInt(rt, value);
    },
    members: () => ({ methods: { '__length_hint__()': ({ body }) => body.remaining } }),
  }));
}

const rangeIterator = iteratorType('range_iterator');
const longRangeIterator = iteratorType('longrange_iterator');
