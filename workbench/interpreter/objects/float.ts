import { newObject } from '../core/allocation';
import { builtinType, type Members } from '../core/define';
import { error, typeError, valueError } from '../core/errors';
import type { FixedMethod } from '../core/natives';
import { type FloatObject, isFloat, isInt, newFloat, newInt } from '../core/numbers';
import { satisfies } from '../core/operators';
import { repr, toInteger } from '../core/protocols';
import { idOf, type Runtime } from '../core/runtime';
import { tupleOfOwned } from '../core/sequences';
import { NativeSignature } from '../core/signature';
import { type PyObject, typeName } from '../core/types';
import { floatToHex, floatToString, roundToPlaces } from '../numeric/decimal';
import { exactRatio, floorDivide, modulo, roundHalfEven } from '../numeric/float';
import { hashAddress, hashFloat } from '../numeric/hash';
import { parseFloatText } from '../numeric/parse';
import {
  convertToFloat,
  divisionByZero,
  floatArithmetic,
  floatOperand,
  floatToInteger,
} from './float-operators';
import { formatFloatObject } from './format-numbers';
import { numeralOf } from './int-conversion';
import { offered, raising } from './value-members';

const SIZE = 24;
const SIGNATURE = new NativeSignature('float(x?)');

export const floatType = builtinType<number>((rt) => {
  const { floatFreeList, floatStrDigits, nanHashesByAddress } = rt.profile.values;
  return {
    name: 'float',
    size: SIZE,
    subclassable: true,
    freeList: rt.heap.freeLists.create(floatFreeList, SIZE),
    construct(type, args, keywords) {
      const [source] = SIGNATURE.bind(rt, args, keywords);
      if (type === rt.types.float && source?.type === type) return rt.own(source);
      return newObject(rt, type, source === undefined ? 0 : readFloat(rt, source));
    },
    repr: (self) => floatToString(self.body),
    str:
      floatStrDigits === null
        ? undefined
        : (self): string => floatToString(self.body, floatStrDigits),
    format: raising(rt, (self, spec) => formatFloatObject(rt, self, spec)),
    hash: (self) =>
      nanHashesByAddress && Number.isNaN(self.body)
        ? hashAddress(idOf(self))
        : hashFloat(self.body, rt.profile),
    truth: (self) => self.body !== 0,
    compare({ body }, other, operator) {
      if (!isInt(rt, other) && !isFloat(rt, other)) return undefined;
      // JavaScript compares a number with a bigint exactly.
      const value = (other as PyObject<number | bigint>).body;
      return satisfies(body < value ? -1 : body > value ? 1 : body >= value ? 0 : NaN, operator);
    },
    binary({ body }, other, operator, reflected) {
      const operand = floatOperand(rt, other);
      if (operand === null) return undefined;
      const result = reflected
        ? floatArithmetic(rt, operand, body, operator)
        : floatArithmetic(rt, body, operand, operator);
      return result === undefined ? undefined : newFloat(rt, result);
    },
    unary(self, operator) {
      if (operator === '~') return undefined;
      return operator === '-' ? newFloat(rt, -self.body) : plainFloat(rt, self);
    },
    members: () => floatMembers(rt),
  };
});

function plainFloat(rt: Runtime, self: FloatObject): FloatObject {
  return self.type === rt.types.float ? rt.own(self) : newFloat(rt, self.body);
}

function readFloat(rt: Runtime, source: PyObject): number {
  const converted = convertToFloat(rt, source);
  if (converted !== null) return converted;
  const { wording } = rt.profile.values;
  const numeral = numeralOf(rt, source);
  if (numeral === null) throw typeError(rt, wording.notForFloat(typeName(source)));
  const value = parseFloatText(numeral, rt.profile);
  if (value === null) throw valueError(rt, wording.badFloat(numeral, repr(rt, source)));
  return value;
}

/** `round(value, digits)`. */
export function roundFloat(rt: Runtime, value: number, digits?: PyObject): FloatObject {
  const places = digits === undefined ? 0 : Number(toInteger(rt, digits));
  const rounded = roundToPlaces(value, places, rt.profile.values.roundsToFloats ? 'away' : 'even');
  if (Number.isFinite(rounded) || !Number.isFinite(value)) return newFloat(rt, rounded);
  throw error(rt, 'OverflowError', 'rounded value too large to represent');
}

function floatMembers(rt: Runtime): Members<FloatObject> {
  const plain = (self: FloatObject): FloatObject => plainFloat(rt, self);
  const divmod = (a: number | null, b: number | null): PyObject => {
    if (a === null || b === null) return rt.own(rt.notImplemented);
    if (b === 0) throw divisionByZero(rt, 'divmod');
    return tupleOfOwned(rt, [newFloat(rt, floorDivide(a, b)), newFloat(rt, modulo(a, b))]);
  };
  return {
    methods: offered<FixedMethod<FloatObject>>(rt, 'float', {
      '__abs__()': (self) => newFloat(rt, Math.abs(self.body)),
      '__float__()': plain,
      '__int__()': (self) => floatToInteger(rt, self.body),
      '__trunc__()': (self) => floatToInteger(rt, self.body),
      '__floor__()': (self) => floatToInteger(rt, Math.floor(self.body)),
      '__ceil__()': (self) => floatToInteger(rt, Math.ceil(self.body)),
      '__round__(ndigits?)': (self, digits?: PyObject) =>
        digits === undefined || digits === rt.none
          ? floatToInteger(rt, roundHalfEven(self.body))
          : roundFloat(rt, self.body, digits),
      '__divmod__(other)': (self, other) => divmod(self.body, floatOperand(rt, other)),
      '__rdivmod__(other)': (self, other) => divmod(floatOperand(rt, other), self.body),
      'conjugate()': plain,
      'is_integer()': (self) => Number.isInteger(self.body),
      'hex()': (self) => floatToHex(self.body),
      'as_integer_ratio()'({ body }) {
        if (Number.isNaN(body)) throw valueError(rt, 'cannot convert NaN to integer ratio');
        if (!Number.isFinite(body)) {
          throw error(rt, 'OverflowError', 'cannot convert Infinity to integer ratio');
        }
        return tupleOfOwned(
          rt,
          exactRatio(body).map((part) => newInt(rt, part)),
        );
      },
    }),
    attributes: { real: plain, imag: () => newFloat(rt, 0) },
  };
}
