import { newObject } from '../core/allocation';
import { builtinType } from '../core/define';
import { error, typeError, valueError } from '../core/errors';
import { forEach } from '../core/iteration';
import { type Integer, type IntObject, newInt } from '../core/numbers';
import { equal } from '../core/operators';
import { hashOf, repr, toInteger } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { NativeSignature } from '../core/signature';
import { isSlice } from '../core/slices';
import { type PyObject, typeName, typeOf } from '../core/types';
import { hashInteger, hashTuple } from '../numeric/hash';
import { fitsWord, multiply } from '../numeric/integer';
import { iterateProgression, Progression } from './range-progression';
import { sliceIndices } from './slice';

/** Python 3's `range` owns four int objects, though it is no container. */
interface RangeBody {
  start: IntObject;
  stop: IntObject;
  step: IntObject;
  length: IntObject;
  readonly progression: Progression;
}

type RangeObject = PyObject<RangeBody>;

const SIGNATURE = new NativeSignature('range(first, stop?, step?)');

export const rangeType = builtinType<RangeBody>((rt) => ({
  name: 'range',
  size: 48,
  isContainer: false,
  owns: ['start', 'stop', 'step', 'length'],

  construct(_type, args, keywords): PyObject {
    const bounds = SIGNATURE.bind(rt, args, keywords);
    const values = bounds.map((bound) => toInteger(rt, bound));
    if (values[2] === 0) throw valueError(rt, 'range() arg 3 must not be zero');
    const ints = bounds.map((bound, index) =>
      bound.type === rt.types.int ? rt.own(bound as IntObject) : newInt(rt, values[index]),
    );
    if (ints.length === 1) ints.unshift(newInt(rt, 0));
    return newRange(rt, ints[0], ints[1], ints[2] ?? newInt(rt, 1));
  },
  repr: ({ body: { start, stop, step } }) =>
    `range(${start.body}, ${stop.body}${step.body === 1 ? '' : `, ${step.body}`})`,
  hash: ({ body }) =>
    hashTuple(
      essentials(body).map((part) =>
        part === null ? hashOf(rt, rt.none) : hashInteger(part, rt.profile),
      ),
      rt.profile,
    ),
  compare(self, other, operator): boolean | undefined {
    if (other.type !== self.type || (operator !== '==' && operator !== '!=')) return undefined;
    const theirs = essentials((other as RangeObject).body);
    const same = essentials(self.body).every((part, index) => part === theirs[index]);
    return same === (operator === '==');
  },
  truth: ({ body }) => body.length.body !== 0,
  length({ body }): number {
    if (fitsWord(body.length.body)) return Number(body.length.body);
    throw error(rt, 'OverflowError', 'Python int too large to convert to C ssize_t');
  },
  getItem({ body: { progression } }, key): PyObject {
    if (isSlice(rt, key)) {
      const [start, stop, step] = sliceIndices(rt, key.body, progression.length);
      return newRange(
        rt,
        newInt(rt, progression.at(start)),
        newInt(rt, progression.at(stop)),
        newInt(rt, multiply(progression.step, step)),
      );
    }
    if (typeOf(key).index === undefined) {
      throw typeError(rt, `range indices must be integers or slices, not ${typeName(key)}`);
    }
    const value = progression.find(toInteger(rt, key));
    if (value === null) throw error(rt, 'IndexError', 'range object index out of range');
    return newInt(rt, value);
  },
  contains: (self, item) => indexOf(rt, self, item) !== null,
  iterate: ({ body }) => iterateProgression(rt, body.progression),

  members: () => ({
    methods: {
      '__reversed__()': ({ body }) => iterateProgression(rt, body.progression.reversed()),
      'count(item)': (self, item) => (indexOf(rt, self, item) === null ? 0 : 1),
      'index(item)'(self, item): Integer {
        const index = indexOf(rt, self, item);
        if (index !== null) return index;
        const message = isPlainInt(rt, item)
          ? rt.profile.library.messages.notInRange(repr(rt, item))
          : 'sequence.index(x): x not in sequence';
        throw valueError(rt, message);
      },
    },
    attributes: {
      start: ({ body }) => rt.own(body.start),
      stop: ({ body }) => rt.own(body.stop),
      step: ({ body }) => rt.own(body.step),
    },
  }),
}));

/** Takes over the three ints. */
function newRange(rt: Runtime, start: IntObject, stop: IntObject, step: IntObject): PyObject {
  const progression = Progression.between(start.body, stop.body, step.body);
  const length = newInt(rt, progression.length);
  return newObject(rt, rt.once(rangeType), { start, stop, step, length, progression });
}

/** What equal ranges have in common: the length, and the start and step where those matter. */
function essentials({ progression: { length, start, step } }: RangeBody): (Integer | null)[] {
  return [length, length > 0 ? start : null, length > 1 ? step : null];
}

function isPlainInt(rt: Runtime, object: PyObject): object is IntObject {
  return object.type === rt.types.int || object.type === rt.types.bool;
}

function indexOf(rt: Runtime, range: RangeObject, item: PyObject): Integer | null {
  if (isPlainInt(rt, item)) return range.body.progression.indexOf(item.body);
  let index = -1;
  const missing = forEach(rt, range, (candidate) => {
    index += 1;
    return !equal(rt, candidate, item);
  });
  return missing ? null : index;
}
