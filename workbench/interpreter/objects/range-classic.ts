import type { ListObject } from '#given';
import { newObject } from '../core/allocation';
import { builtinType } from '../core/define';
import { error, typeError, valueError } from '../core/errors';
import { type Integer, newInt, newLong } from '../core/numbers';
import { toInteger } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { newList } from '../core/sequences';
import { type Arguments, type PyObject, typeName, typeOf } from '../core/types';
import { fitsWord } from '../numeric/integer';
import { appendProgression } from './list-runs';
import { iterateProgression, Progression } from './range-progression';

// Python 2's `range`, which makes a list, and its `xrange`.

/** What one, two or three bounds stand for, or null if the step is zero. */
function spanning(bounds: readonly Integer[]): Progression | null {
  const [start, stop, step = 1] = bounds.length === 1 ? [0, ...bounds] : bounds;
  return step === 0 ? null : Progression.between(start, stop, step);
}

export function eagerRange(rt: Runtime, args: Arguments): ListObject {
  const roles = args.length === 1 ? ['end'] : ['start', 'end', 'step'];
  const bounds = args.map((bound, index) => {
    if (typeOf(bound).index !== undefined) return toInteger(rt, bound);
    const expected = `range() integer ${roles[index]} argument expected`;
    throw typeError(rt, `${expected}, got ${typeName(bound)}.`);
  });
  const progression = spanning(bounds);
  if (progression === null) throw valueError(rt, 'range() step argument must not be zero');
  if (!fitsWord(progression.length)) {
    throw error(rt, 'OverflowError', 'range() result has too many items');
  }
  const length = Number(progression.length);
  return rt.consume(newList(rt), (list) => {
    const { lists } = rt.heap;
    if (length > 0) lists.setCapacity(list, length);
    if (bounds.every(fitsWord)) appendProgression(rt, list, progression);
    // One bound that is too large for an int makes every item a long.
    for (let index = list.body.slots.length; index < length; index++) {
      rt.consume(newLong(rt, progression.at(index)), (item) => lists.append(list, item));
    }
    return rt.own(list);
  });
}

export const xrangeType = builtinType<Progression>((rt) => ({
  name: 'xrange',
  size: 40,
  construct(type, args, keywords): PyObject {
    if (keywords?.length) throw typeError(rt, 'xrange() does not take keyword arguments');
    if (args.length < 1 || args.length > 3) {
      throw typeError(rt, 'xrange() requires 1-3 int arguments');
    }
    const bounds = args.map((bound) => toInteger(rt, bound));
    if (!bounds.every(fitsWord)) {
      throw error(rt, 'OverflowError', 'Python int too large to convert to C long');
    }
    const progression = spanning(bounds);
    if (progression === null) throw valueError(rt, 'xrange() arg 3 must not be zero');
    return newObject(rt, type, progression);
  },
  repr({ body }): string {
    const stop = body.at(body.length);
    if (body.step !== 1) return `xrange(${body.start}, ${stop}, ${body.step})`;
    return body.start === 0 ? `xrange(${stop})` : `xrange(${body.start}, ${stop})`;
  },
  length: ({ body }) => Number(body.length),
  getItem({ body }, key): PyObject {
    if (typeOf(key).index === undefined) {
      throw typeError(rt, `sequence index must be integer, not '${typeName(key)}'`);
    }
    const value = body.find(toInteger(rt, key));
    if (value === null) throw error(rt, 'IndexError', 'xrange object index out of range');
    return newInt(rt, value);
  },
  iterate: ({ body }) => iterateProgression(rt, body),
  members: () => ({
    methods: { '__reversed__()': ({ body }) => iterateProgression(rt, body.reversed()) },
  }),
}));
