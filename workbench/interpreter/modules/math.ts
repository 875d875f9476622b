import { callSpecial } from '../core/attributes';
import { error, type Raised, typeError, valueError } from '../core/errors';
import { forEach, withItems } from '../core/iteration';
import type { ModuleDefinition } from '../core/modules';
import type { FixedFunction, VariadicFunction } from '../core/natives';
import { type Integer, isFloat, isInt, newFloat, newInt } from '../core/numbers';
import { binary } from '../core/operators';
import { toInteger } from '../core/protocols';
import { isRealName } from '../core/real-names';
import type { Runtime } from '../core/runtime';
import { tupleOfOwned } from '../core/sequences';
import { NativeSignature } from '../core/signature';
import { type PyObject, typeName } from '../core/types';
import { floatToString } from '../numeric/decimal';
import * as elementary from '../numeric/elementary';
import { copySign, scale, split, splitInteger } from '../numeric/float';
import * as integer from '../numeric/integer';
import { divisionByZero, floatToInteger, toFloat } from '../objects/float-operators';
import { offered } from '../objects/value-members';

type Functions = Record<string, FixedFunction>;

const CONSTANTS = { pi: Math.PI, e: Math.E, tau: 2 * Math.PI, inf: Infinity, nan: NaN };
const DEGREE = Math.PI / 180;
const ANY_DOMAIN = 'math domain error';

export const mathModule: ModuleDefinition = (rt) => ({
  functions: offered(rt, 'math', {
    ...realFunctions(rt),
    ...logarithms(rt),
    ...floatParts(rt),
    ...integerFunctions(rt),
    ...aggregates(rt),
  }),
  variadic: offered(rt, 'math', variadicFunctions(rt)),
  values: Object.fromEntries(
    Object.entries(CONSTANTS)
      .filter(([name]) => isRealName(rt, 'math', name))
      .map(([name, value]) => [name, newFloat(rt, value)]),
  ),
});

function outsideDomain(rt: Runtime, expected?: string, got?: number): Raised {
  const detail = got === undefined ? '' : `, got ${floatToString(got)}`;
  const expectation = expected === undefined ? ANY_DOMAIN : `expected ${expected}${detail}`;
  return valueError(rt, rt.profile.values.wording.outsideDomain(expectation));
}

/** A result. A NaN or an infinity is an error, unless the inputs explain it. */
function checked(rt: Runtime, result: number, inputs: number[], expected?: string): PyObject {
  if (Number.isNaN(result) && !inputs.some(Number.isNaN))
    throw outsideDomain(rt, expected, inputs[0]);
  if (Math.abs(result) === Infinity && inputs.every(Number.isFinite)) {
    throw error(rt, 'OverflowError', 'math range error');
  }
  return newFloat(rt, result);
}

function realFunctions(rt: Runtime): Functions {
  const real =
    (compute: (...inputs: number[]) => number, expected?: string): FixedFunction =>
    (...args) => {
      const inputs = args.map((argument) => toFloat(rt, argument));
      return checked(rt, compute(...inputs), inputs, expected);
    };
  const unitRange = 'a number in range from -1 up to 1';
  return {
    'sqrt(x)': real(Math.sqrt, 'a nonnegative input'),
    'exp(x)': real(elementary.exp),
    'pow(x, y)': real((x, y) => (x === 0 && y < 0 && y > -Infinity ? NaN : elementary.power(x, y))),
    'sin(x)': real(elementary.sin, 'a finite input'),
    'cos(x)': real(elementary.cos, 'a finite input'),
    'tan(x)': real(elementary.tan, 'a finite input'),
    'asin(x)': real(elementary.asin, unitRange),
    'acos(x)': real(elementary.acos, unitRange),
    'atan(x)': real((x) => elementary.atan2(x, 1)),
    'atan2(y, x)': real(elementary.atan2),
    'fabs(x)': real(Math.abs),
    'fmod(x, y)': real((x, y) => x % y),
    'copysign(x, y)': real(copySign),
    'degrees(x)': (x) => newFloat(rt, toFloat(rt, x) * (180 / Math.PI)),
    'radians(x)': real((x) => x * DEGREE),
  };
}

function logarithms(rt: Runtime): Functions {
  const logarithm = (object: PyObject, compute: (value: number) => number): number => {
    if (isInt(rt, object)) {
      if (object.body <= 0) throw outsideDomain(rt, 'a positive input');
      if (Number(object.body) === Infinity) {
        const [mantissa, exponent] = splitInteger(object.body);
        return compute(mantissa) + compute(2) * exponent;
      }
    }
    const value = toFloat(rt, object);
    if (value <= 0) throw outsideDomain(rt, 'a positive input', value);
    return compute(value);
  };
  return {
    'log(x, base?)'(x, base?: PyObject) {
      const top = logarithm(x, elementary.log);
      const bottom = base === undefined ? 1 : logarithm(base, elementary.log);
      if (bottom === 0) throw divisionByZero(rt, 'float /');
      return newFloat(rt, top / bottom);
    },
    'log2(x)': (x) => newFloat(rt, logarithm(x, elementary.log2)),
    'log10(x)': (x) => newFloat(rt, logarithm(x, elementary.log10)),
  };
}

function floatParts(rt: Runtime): Functions {
  const rounder =
    (method: string, round: (value: number) => number): FixedFunction =>
    (x) =>
      rt.profile.values.roundsToFloats
        ? newFloat(rt, round(toFloat(rt, x)))
        : (callSpecial(rt, x, method) ?? floatToInteger(rt, round(toFloat(rt, x))));
  return {
    'floor(x)': rounder('__floor__', Math.floor),
    'ceil(x)': rounder('__ceil__', Math.ceil),
    'trunc(x)'(x) {
      const result = callSpecial(rt, x, '__trunc__');
      if (result === null)
        throw typeError(rt, `type ${typeName(x)} doesn't define __trunc__ method`);
      return result;
    },
    'isnan(x)': (x) => Number.isNaN(toFloat(rt, x)),
    'isinf(x)': (x) => Math.abs(toFloat(rt, x)) === Infinity,
    'isfinite(x)': (x) => Number.isFinite(toFloat(rt, x)),
    'isclose(a!, b!, *, rel_tol=, abs_tol=)'(...args) {
      const [a, b, relative = 1e-9, absolute = 0] = args.map(
        (value) => value && toFloat(rt, value),
      );
      if (relative < 0 || absolute < 0) throw valueError(rt, 'tolerances must be non-negative');
      const gap = Math.abs(a - b);
      const tolerance = Math.max(relative * Math.abs(a), relative * Math.abs(b), absolute);
      return a === b || (gap < Infinity && gap <= tolerance);
    },
    'modf(x)'(x) {
      const value = toFloat(rt, x);
      const fraction = Math.abs(value) === Infinity ? copySign(0, value) : value % 1;
      return tupleOfOwned(rt, [newFloat(rt, fraction), newFloat(rt, Math.trunc(value))]);
    },
    'frexp(x)'(x) {
      const value = toFloat(rt, x);
      const [mantissa, exponent] = Number.isFinite(value) ? split(value) : [value, 0];
      return tupleOfOwned(rt, [newFloat(rt, mantissa), newInt(rt, exponent)]);
    },
    'ldexp(x, i)'(x, exponent) {
      const value = toFloat(rt, x);
      return checked(rt, scale(value, Number(toInteger(rt, exponent))), [value]);
    },
  };
}

function integerFunctions(rt: Runtime): Functions {
  const natural = (object: PyObject, complaint: string): Integer => {
    const value = toInteger(rt, object);
    if (value < 0) throw valueError(rt, complaint);
    return value;
  };
  const NEGATIVE_FACTORIAL = 'factorial() not defined for negative values';
  const counts = (n: PyObject, k: PyObject): [Integer, Integer] => [
    natural(n, 'n must be a non-negative integer'),
    natural(k, 'k must be a non-negative integer'),
  ];
  return {
    'isqrt(n)': (n) => integer.squareRoot(natural(n, 'isqrt() argument must be nonnegative')),
    'factorial(n)'(object) {
      if (!isFloat(rt, object) || !rt.profile.values.factorialTakesFloats) {
        const n = natural(object, NEGATIVE_FACTORIAL);
        return integer.arrangements(n, n);
      }
      const n = object.body;
      if (!Number.isInteger(n)) throw valueError(rt, 'factorial() only accepts integral values');
      if (n < 0) throw valueError(rt, NEGATIVE_FACTORIAL);
      return integer.arrangements(n, n);
    },
    'perm(n, k?)': (n, k = rt.none) => integer.arrangements(...counts(n, k === rt.none ? n : k)),
    'comb(n, k)': (n, k) => integer.selections(...counts(n, k)),
  };
}

function aggregates(rt: Runtime): Functions {
  const floatsOf = (iterable: PyObject): number[] =>
    withItems(rt, iterable, (items) => items.map((item) => toFloat(rt, item)));
  return {
    'fsum(seq)'(iterable) {
      const values = floatsOf(iterable);
      if (values.includes(Infinity) && values.includes(-Infinity)) {
        throw valueError(rt, '-inf + inf in fsum');
      }
      const special = values.filter((value) => !Number.isFinite(value));
      if (special.length > 0)
        return newFloat(
          rt,
          special.reduce((a, b) => a + b),
        );
      const sum = elementary.exactSum(values);
      if (Number.isFinite(sum)) return newFloat(rt, sum);
      throw error(rt, 'OverflowError', 'intermediate overflow in fsum');
    },
    'dist(p, q)'(p, q) {
      const [from, to] = [floatsOf(p), floatsOf(q)];
      if (from.length === to.length)
        return newFloat(rt, elementary.hypot(from.map((x, i) => x - to[i])));
      throw valueError(rt, 'both points must have the same number of dimensions');
    },
    'prod(iterable, *, start=)'(iterable, start?: PyObject) {
      let product: PyObject = start === undefined ? newInt(rt, 1) : rt.own(start);
      try {
        forEach(rt, iterable, (item) => {
          const before = product;
          product = binary(rt, before, item, '*');
          rt.drop(before);
        });
        return rt.own(product);
      } finally {
        rt.drop(product);
      }
    },
  };
}

function variadicFunctions(rt: Runtime): Record<string, VariadicFunction> {
  const taking =
    (name: string, body: FixedFunction): VariadicFunction =>
    (args, keywords) => {
      if (keywords?.length) throw typeError(rt, `${name}() takes no keyword arguments`);
      if (!rt.profile.values.variadicMath)
        new NativeSignature(`${name}(x, y)`).bind(rt, args, null);
      return body(...args);
    };
  const integers = (args: PyObject[]): Integer[] => args.map((argument) => toInteger(rt, argument));
  return {
    gcd: taking('gcd', (...args) => integers(args).reduce(integer.greatestCommonDivisor, 0)),
    lcm: taking('lcm', (...args) => integers(args).reduce(integer.leastCommonMultiple, 1)),
    hypot: taking('hypot', (...args) =>
      newFloat(rt, elementary.hypot(args.map((side) => toFloat(rt, side)))),
    ),
  };
}
