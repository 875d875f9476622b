import { newObject } from '../core/allocation';
import { builtinType, type TypeDefinition } from '../core/define';
import { unsupported } from '../core/errors';
import { newFloat } from '../core/numbers';
import type { Runtime } from '../core/runtime';
import { NativeSignature } from '../core/signature';
import type { PyObject } from '../core/types';
import { floatToString } from '../numeric/decimal';
import { floatOperand } from './float-operators';

type Parts = readonly [real: number, imaginary: number];

const SIGNATURE = new NativeSignature('complex(real=, imag=)');

export function newComplex(rt: Runtime, parts: Parts): PyObject {
  return newObject(rt, rt.once(complexType), parts);
}

function partsOf(rt: Runtime, object: PyObject): Parts | null {
  if (object.type === rt.once(complexType)) return object.body as Parts;
  const real = floatOperand(rt, object);
  return real === null ? null : [real, 0];
}

function refuse(): never {
  throw unsupported('this operation on complex numbers');
}

const digitsOf = (part: number): string => floatToString(part).replace(/\.0$/, '');

/** Enough of `complex` to write one down and measure it. */
export const complexType: TypeDefinition = builtinType<Parts>((rt) => ({
  name: 'complex',
  size: 32,
  construct(_type, args, keywords): PyObject {
    const given = SIGNATURE.bind(rt, args, keywords);
    const part = (index: number): number =>
      given[index] ? (floatOperand(rt, given[index]) ?? refuse()) : 0;
    return newComplex(rt, [part(0), part(1)]);
  },
  repr({ body: [real, imaginary] }): string {
    const tail = `${digitsOf(imaginary)}j`;
    return Object.is(real, 0)
      ? tail
      : `(${digitsOf(real)}${tail.startsWith('-') ? '' : '+'}${tail})`;
  },
  truth: ({ body }) => body.some((part) => part !== 0),
  hash: refuse,
  unary: ({ body: [real, imaginary] }, operator) =>
    operator === '-' ? newComplex(rt, [-real, -imaginary]) : refuse(),
  compare({ body }, other, operator): boolean | undefined {
    const theirs = partsOf(rt, other);
    if (theirs === null) return undefined;
    if (operator !== '==' && operator !== '!=') refuse();
    return body.every((part, index) => part === theirs[index]) === (operator === '==');
  },
  binary({ body }, other, operator, reflected): PyObject | undefined {
    const theirs = partsOf(rt, other);
    if (theirs === null) return undefined;
    const [[a, b], [c, d]] = reflected ? [theirs, body] : [body, theirs];
    if (operator === '+') return newComplex(rt, [a + c, b + d]);
    return operator === '-' ? newComplex(rt, [a - c, b - d]) : refuse();
  },
  members: () => ({
    attributes: {
      real: ({ body }) => newFloat(rt, body[0]),
      imag: ({ body }) => newFloat(rt, body[1]),
    },
  }),
}));
