// Strings as sequences: indexing, slicing, `+`, `*`, `in` and comparison.
import type { BinaryOperator, Comparison } from '../compiler/bytecode';
import { error, typeError, unsupported } from '../core/errors';
import { satisfies } from '../core/operators';
import { toIndex } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import type { SliceBody } from '../core/sequences';
import { HUGE_STRING } from '../core/sizes';
import { fitSlice } from '../core/slices';
import { isStr, joinBodies, newString, StringBody, type StringObject } from '../core/strings';
import { type PyObject, typeName, typeOf } from '../core/types';
import { ceilingOf, compareCodePoints } from '../text/code-points';
import { isBytearray } from './bytes-buffer';
import { formatPercent } from './format-percent';
import { stringArgument, type StringKind, textKind, widened } from './string-kinds';
import { holdsText, needleOf } from './string-search';

/** JavaScript's strings can be only a little longer. */
const MAX_HELD_LENGTH = 500_000_000;

function canHold(ceiling: number, length: number): boolean {
  return length * (ceiling > 0xffff ? 2 : 1) < MAX_HELD_LENGTH;
}

/** A string too long to hold still has its length and its block. Reading it is refused. */
function unreadableBody(ceiling: number, length: number): StringBody {
  return Object.defineProperty(new StringBody('', ceiling, length), 'value', {
    get(): never {
      throw unsupported(HUGE_STRING);
    },
  });
}

/** V8 makes a repetition from a dozen pieces, so a loop that makes the same one shares them. */
const latestRepetition = (): { of?: StringBody; count?: number; text: string } => ({ text: '' });

export function repeatedBody(rt: Runtime, body: StringBody, count: number): StringBody {
  if (count <= 0 || body.length === 0) return new StringBody('');
  const [ceiling, length] = [body.ceiling, body.length * count];
  if (!canHold(ceiling, length)) return unreadableBody(ceiling, length);
  const latest = rt.once(latestRepetition);
  if (latest.of !== body || latest.count !== count) {
    latest.text = body.value.repeat(count);
    latest.of = body;
    latest.count = count;
  }
  return new StringBody(latest.text, ceiling, length);
}

/** An index as a position in a sequence of this length. */
export function positionOf(rt: Runtime, kind: StringKind, key: PyObject, length: number): number {
  const index = typeOf(key).index?.(key);
  if (index === undefined) {
    throw typeError(rt, rt.profile.values.wording.badIndex(kind.name, typeName(key)));
  }
  if (index >= -length && index < length) return Number(index) + (index < 0 ? length : 0);
  const noun = kind.name === 'bytearray' ? 'bytearray ' : kind.holdsNumbers ? '' : 'string ';
  throw error(rt, 'IndexError', `${noun}index out of range`);
}

export function sliceString(
  rt: Runtime,
  kind: StringKind,
  self: StringObject,
  slice: SliceBody,
): PyObject {
  const { start, step, count } = fitSlice(rt, slice, self.body.length);
  if (step === 1 && count === self.body.length && kind.canShare(self)) return rt.own(self);
  if (step === 1) return kind.make(self.body.slice(start, start + count));
  let picked = '';
  for (let index = 0; index < count; index++) picked += self.body.at(start + index * step);
  return kind.make(picked);
}

export function stringBinary(
  rt: Runtime,
  kind: StringKind,
  self: StringObject,
  other: PyObject,
  operator: BinaryOperator,
  reflected: boolean,
): PyObject | undefined {
  if (operator === '*') return typeOf(other).index && repeat(rt, kind, self, toIndex(rt, other));
  if (reflected) return undefined;
  if (operator === '+') return concatenate(rt, kind, self, other);
  return operator === '%' ? formatPercent(rt, kind, self, other) : undefined;
}

function repeat(rt: Runtime, kind: StringKind, self: StringObject, count: number): PyObject {
  if (count === 1 && kind.canShare(self)) return rt.own(self);
  if (self.body.length * count >= 2 ** 63) {
    throw error(
      rt,
      'OverflowError',
      `repeated ${kind.holdsNumbers ? 'bytes are' : 'string is'} too long`,
    );
  }
  return newString(rt, typeOf(self).layout, repeatedBody(rt, self.body, count));
}

function concatenate(
  rt: Runtime,
  own: StringKind,
  self: StringObject,
  other: PyObject,
): PyObject | undefined {
  const { layout } = typeOf(self);
  if (typeOf(other).layout !== layout) {
    // Python 2 leaves `str + bytearray` to the bytearray.
    if (isBytearray(other) && !own.holdsNumbers) return undefined;
    const kind = widened(rt, own, [other]);
    const tail = kind.read(other);
    return tail === null ? undefined : kind.make(kind.read(self)! + tail);
  }
  const a = self.body;
  const b = other.body as StringBody;
  if (a.length === 0 && own.canShare(other)) return rt.own(other);
  if (b.length === 0 && own.canShare(self)) return rt.own(self);
  const ceiling = Math.max(a.ceiling, b.ceiling);
  const length = a.length + b.length;
  const body = canHold(ceiling, length) ? joinBodies(a, b) : unreadableBody(ceiling, length);
  return newString(rt, layout, body);
}

export function stringContains(
  rt: Runtime,
  own: StringKind,
  self: PyObject,
  item: PyObject,
): boolean {
  const kind = widened(rt, own, [item]);
  if (kind.holdsNumbers) return holdsText(kind, self, needleOf(rt, kind, item));
  const coerces = kind.name === 'text' && rt.profile.values.strIsBytes;
  if (coerces || isStr(rt, item)) return holdsText(kind, self, stringArgument(rt, kind, item));
  throw typeError(rt, `'in <string>' requires string as left operand, not ${typeName(item)}`);
}

export function compareStrings(
  rt: Runtime,
  self: StringObject,
  other: PyObject,
  operator: Comparison,
): boolean | undefined {
  const isEquality = operator === '==' || operator === '!=';
  if (typeOf(other).layout === typeOf(self).layout) {
    const a = self.body.value;
    const b = (other.body as StringBody).value;
    return isEquality
      ? (a === b) === (operator === '==')
      : satisfies(compareCodePoints(a, b), operator);
  }
  if (!isStr(rt, self) || !isStr(rt, other)) return undefined;
  // Python 2's `str` and `unicode`, which can be equal only if they are ASCII.
  if (isEquality && ceilingOf(self.body.value + other.body.value) > 0x7f) return operator === '!=';
  const { read } = rt.once(textKind);
  return satisfies(compareCodePoints(read(self)!, read(other)!), operator);
}
