import type { FreeList } from '#given';
import { containerType } from '../core/define';
import { typeError, valueError } from '../core/errors';
import { type Integer, newInt } from '../core/numbers';
import { equal, richCompare, satisfies } from '../core/operators';
import { hashOf, repr, toInteger } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { newSlice, type SliceBody, tupleOfOwned } from '../core/sequences';
import { NativeSignature } from '../core/signature';
import { isSlice } from '../core/slices';
import { type PyObject, typeOf } from '../core/types';
import { type Hash, hashTuple } from '../numeric/hash';
import { add, normalize, subtract } from '../numeric/integer';
import { containerFreeList } from './free-lists';

const SIZE = 40;
const SIGNATURE = new NativeSignature('slice(first, stop?, step?)');
/** A slice hashes as a tuple does, but for this last term, which stands for a length of three. */
const TUPLE_LENGTH_TERM = 2870177450013471925n;

export const sliceType = containerType<SliceBody>((rt) => ({
  name: 'slice',
  size: SIZE,
  owns: ['start', 'stop', 'step'],
  dropOrder: ['step', 'start', 'stop'],
  freeList: spareSlice(rt),

  construct(_type, args, keywords): PyObject {
    const parts = SIGNATURE.bind(rt, args, keywords);
    const [start, stop, step = rt.none] = parts.length === 1 ? [rt.none, ...parts] : parts;
    return newSlice(rt, start, stop, step);
  },
  repr: ({ body }) =>
    `slice(${partsOf(body)
      .map((part) => repr(rt, part))
      .join(', ')})`,
  hash: ({ body }) => hashSlice(rt, body),
  compare(self, other, operator): PyObject | boolean | undefined {
    if (!isSlice(rt, other)) return undefined;
    const [ours, theirs] = [partsOf(self.body), partsOf(other.body)];
    const index = ours.findIndex((part, position) => !equal(rt, part, theirs[position]));
    if (index < 0) return satisfies(0, operator);
    return richCompare(rt, ours[index], theirs[index], operator);
  },

  members: () => ({
    methods: {
      'indices(length)'({ body }, lengthObject): PyObject {
        const length = toInteger(rt, lengthObject);
        if (length < 0) throw valueError(rt, 'length should not be negative');
        return tupleOfOwned(
          rt,
          sliceIndices(rt, body, length).map((part) => newInt(rt, part)),
        );
      },
    },
    attributes: {
      start: ({ body }) => rt.own(body.start),
      stop: ({ body }) => rt.own(body.stop),
      step: ({ body }) => rt.own(body.step),
    },
  }),
}));

/** The start, stop and step of a slice, fitted to a length. Unlike `fitSlice`, it is exact at any size. */
export function sliceIndices(rt: Runtime, slice: SliceBody, length: Integer): Integer[] {
  const valueOf = (part: PyObject): Integer | null => {
    if (part === rt.none) return null;
    if (typeOf(part).index !== undefined) return toInteger(rt, part);
    throw typeError(rt, 'slice indices must be integers or None or have an __index__ method');
  };
  const step = valueOf(slice.step) ?? 1;
  if (step === 0) throw valueError(rt, 'slice step cannot be zero');
  const [lowest, highest] = step > 0 ? [0, length] : [-1, subtract(length, 1)];
  const fit = (bound: Integer | null, missing: Integer): Integer => {
    if (bound === null) return missing;
    const position = bound < 0 ? add(bound, length) : bound;
    return position < lowest ? lowest : position > highest ? highest : position;
  };
  return [
    fit(valueOf(slice.start), step > 0 ? lowest : highest),
    fit(valueOf(slice.stop), step > 0 ? highest : lowest),
    step,
  ];
}

function partsOf({ start, stop, step }: SliceBody): PyObject[] {
  return [start, stop, step];
}

function hashSlice(rt: Runtime, slice: SliceBody): Hash {
  const complaint = rt.profile.library.messages.unhashableSlice;
  if (complaint !== null) throw typeError(rt, complaint);
  const asTuple = hashTuple(
    partsOf(slice).map((part) => hashOf(rt, part)),
    rt.profile,
  );
  return normalize(BigInt.asIntN(64, BigInt(asTuple) - TUPLE_LENGTH_TERM));
}

function spareSlice(rt: Runtime): FreeList | undefined {
  const rule = rt.profile.library.spareSlice;
  if (rule === 'none') return undefined;
  return containerFreeList(rt, 1, SIZE, { lasting: rule === 'kept' });
}
