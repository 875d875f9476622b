import { builtinType, type Members, type TypeSpec } from '../core/define';
import type { FixedMethod } from '../core/natives';
import {
  DIGIT_SIZE,
  digitBytes,
  type Integer,
  type IntObject,
  isInt,
  isLong,
  newFloat,
  newInt,
  newLong,
} from '../core/numbers';
import { isTrue, satisfies } from '../core/operators';
import { toIndex, toInteger } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { tupleOfOwned } from '../core/sequences';
import { NativeSignature } from '../core/signature';
import { newBytes } from '../core/strings';
import type { PyObject, PyType } from '../core/types';
import { hashInteger } from '../numeric/hash';
import { absolute, bitLength, negate, roundToPowerOfTen } from '../numeric/integer';
import { digitsOf } from '../text/format-number';
import { collectBytes } from './bytes-conversion';
import { integerToFloat } from './float-operators';
import { formatIntObject } from './format-numbers';
import { constructInt, integerFromBytes, integerToBytes, intOfType } from './int-conversion';
import { intBinary, intResult, intUnary, plainInt } from './int-operators';
import { offered, raising } from './value-members';

const HEAD_SIZE = 24;

export const intType = builtinType<Integer>((rt) => {
  const { intFreeList, separateLong } = rt.profile.values;
  return {
    ...integerSpec(rt, 'int', rt.types.int),
    ...(separateLong && { sizeOf: undefined }),
    freeList:
      intFreeList === Infinity
        ? rt.heap.runs.createEndlessFreeList()
        : intFreeList > 0
          ? rt.heap.freeLists.create(intFreeList, HEAD_SIZE + DIGIT_SIZE)
          : undefined,
  };
});

export const longType = builtinType<Integer>((rt) => integerSpec(rt, 'long', rt.types.long));

function integerSpec(rt: Runtime, name: string, type: PyType): TypeSpec<Integer> {
  const { separateLong } = rt.profile.values;
  const signature = new NativeSignature(`${name}(${separateLong ? 'x=' : 'x?'}, base=)`);
  const decimal = raising(
    rt,
    ({ body }: IntObject) => (body < 0 ? '-' : '') + digitsOf(body, 10, rt.profile),
  );
  return {
    name,
    size: HEAD_SIZE,
    subclassable: true,
    construct: (target, args, keywords) =>
      constructInt(rt, target, ...signature.bind(rt, args, keywords)),
    repr: name === 'long' ? (self): string => `${decimal(self)}L` : decimal,
    str: separateLong ? decimal : undefined,
    format: raising(rt, (self, spec) => formatIntObject(rt, self, spec)),
    hash: (self) => hashInteger(self.body, rt.profile),
    truth: (self) => self.body !== 0,
    index: (self) => self.body,
    compare: ({ body }, other, operator) =>
      isInt(rt, other)
        ? satisfies(body === other.body ? 0 : body < other.body ? -1 : 1, operator)
        : undefined,
    binary: (self, other, operator, reflected) => intBinary(rt, self, other, operator, reflected),
    unary: (self, operator) => intUnary(rt, self, operator),
    sizeOf: (self) => HEAD_SIZE + digitBytes(rt, type, self.body),
    members: () => integerMembers(rt, name),
  };
}

function integerMembers(rt: Runtime, name: string): Members<IntObject> {
  const plain = (self: IntObject): IntObject => plainInt(rt, self);
  const divmod = (self: IntObject, other: PyObject, reflected: boolean): PyObject => {
    const quotient = intBinary(rt, self, other, '//', reflected);
    if (quotient === undefined) return rt.own(rt.notImplemented);
    return tupleOfOwned(rt, [quotient, intBinary(rt, self, other, '%', reflected)!]);
  };
  const isSet = (flag?: PyObject): boolean => flag !== undefined && isTrue(rt, flag);
  const need = rt.profile.values.byteOrderIsOptional ? '=' : '!';
  return {
    methods: offered<FixedMethod<IntObject>>(rt, name, {
      '__abs__()': (self) => (self.body < 0 ? intUnary(rt, self, '-') : plain(self)),
      '__int__()': (self) => (isLong(rt, self) ? newInt(rt, self.body) : plain(self)),
      '__long__()': (self) => (isLong(rt, self) ? plain(self) : newLong(rt, self.body)),
      '__float__()': (self) => newFloat(rt, integerToFloat(rt, self.body)),
      '__trunc__()': plain,
      '__floor__()': plain,
      '__ceil__()': plain,
      '__round__(ndigits?)'(self, digits?: PyObject) {
        const places = digits === undefined || digits === rt.none ? 0 : toInteger(rt, digits);
        return places >= 0 ? plain(self) : roundToPowerOfTen(self.body, negate(places));
      },
      '__divmod__(other)': (self, other) => divmod(self, other, false),
      '__rdivmod__(other)': (self, other) => divmod(self, other, true),
      'conjugate()': plain,
      'is_integer()': () => true,
      'as_integer_ratio()': (self) => tupleOfOwned(rt, [plain(self), newInt(rt, 1)]),
      'bit_length()': (self) => bitLength(self.body),
      'bit_count()': (self) => absolute(self.body).toString(2).replaceAll('0', '').length,
      [`to_bytes(length${need}, byteorder${need}, *, signed=)`](self, length, order, signed) {
        const count = length === undefined ? 1 : toIndex(rt, length);
        return newBytes(rt, integerToBytes(rt, self.body, count, isSet(signed), order));
      },
    }),
    classMethods: offered(rt, name, {
      [`from_bytes(bytes!, byteorder${need}, *, signed=)`]: (
        type: PyObject<PyType>,
        source: PyObject,
        order?: PyObject,
        signed?: PyObject,
      ) =>
        intOfType(
          rt,
          type.body,
          integerFromBytes(rt, collectBytes(rt, source), isSet(signed), order),
        ),
    }),
    attributes: {
      real: plain,
      numerator: plain,
      imag: (self) => intResult(rt, 0, self),
      denominator: (self) => intResult(rt, 1, self),
    },
  };
}
