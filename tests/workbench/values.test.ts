// Laws of the pure number and string code. Exact results are checked by programs/values.
import fc from 'fast-check';
import { PROFILES } from '#given';
import { floatToString, formatMagnitude } from '../../workbench/interpreter/numeric/decimal';
import { exactRatio } from '../../workbench/interpreter/numeric/float';
import { hashFloat, hashInteger } from '../../workbench/interpreter/numeric/hash';
import * as integer from '../../workbench/interpreter/numeric/integer';
import { parseFloatText, parseInteger } from '../../workbench/interpreter/numeric/parse';
import { toBytes } from '../../workbench/interpreter/text/code-points';
import { decode, encode } from '../../workbench/interpreter/text/codecs';
import { split, splitFromRight } from '../../workbench/interpreter/text/split';

fc.configureGlobal({ seed: 1991, numRuns: 300 });

const profiles = fc.constantFrom(...Object.values(PROFILES));
const integers = fc
  .oneof(...[4n, 53n, 54n, 200n].map((bits) => fc.bigInt(-(2n ** bits), 2n ** bits)))
  .map(integer.normalize);
const floats = fc.double({ noNaN: true, noDefaultInfinity: true });

describe('integers', () => {
  test('a quotient and a remainder make up the number, and the remainder follows the divisor', () => {
    const divisors = integers.filter((value) => value !== 0);
    fc.assert(
      fc.property(integers, divisors, (a, b) => {
        const rest = integer.modulo(a, b);
        expect(integer.add(integer.multiply(integer.floorDivide(a, b), b), rest)).toBe(a);
        expect(b > 0 ? rest >= 0 && rest < b : rest <= 0 && rest > b).toBe(true);
      }),
    );
  });

  test('a square root is the largest whose square fits', () => {
    fc.assert(
      fc.property(integers.map(integer.absolute), (value) => {
        const root = BigInt(integer.squareRoot(BigInt(value)));
        expect(root ** 2n <= value && value < (root + 1n) ** 2n).toBe(true);
      }),
    );
  });

  test('digits in any base read back as the same integer', () => {
    fc.assert(
      fc.property(integers, fc.integer({ min: 2, max: 36 }), profiles, (value, base, profile) => {
        expect(parseInteger(value.toString(base), base, profile)).toBe(value);
      }),
    );
  });
});

describe('floats', () => {
  test('a repr reads back as the same float, and so do 17 digits', () => {
    fc.assert(
      fc.property(floats, profiles, (value, profile) => {
        expect(parseFloatText(floatToString(value), profile)).toBe(value);
        const digits = formatMagnitude(value, { notation: 'e', precision: 16 });
        expect(Number(digits)).toBe(Math.abs(value));
      }),
    );
  });

  test('dividing out the exact ratio gives the float again', () => {
    fc.assert(
      fc.property(floats, (value) => {
        expect(integer.trueDivide(...exactRatio(value))).toBe(value + 0);
      }),
    );
  });

  test('a whole float hashes as the integer that it equals', () => {
    fc.assert(
      fc.property(floats.map(Math.trunc), profiles, (value, profile) => {
        const whole = integer.normalize(BigInt(value));
        expect(hashFloat(value, profile)).toBe(hashInteger(whole, profile));
      }),
    );
  });
});

describe('strings', () => {
  test('UTF-8 gives back the text that it was given', () => {
    const lose = () => '?';
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => {
        expect(decode(encode(text, 'utf-8', lose), 'utf-8', lose)).toBe(text);
      }),
    );
  });

  test("broken UTF-8 is cut into the same pieces as by Node's decoder", () => {
    const bytes = fc.string({
      unit: fc.constantFrom(...'a\x80\x90\xa0\xc0\xc2\xe0\xe2\xed\xf0\xf4\xff'),
    });
    fc.assert(
      fc.property(bytes, (value) => {
        expect(decode(value, 'utf-8', () => '\ufffd')).toBe(
          new TextDecoder().decode(toBytes(value)),
        );
      }),
    );
  });

  test('splitting from either end loses nothing and keeps to its limit', () => {
    const text = (minLength: number, maxLength: number) =>
      fc.string({ unit: fc.constantFrom('a', 'b'), minLength, maxLength });
    const splitters = fc.constantFrom(split, splitFromRight);
    fc.assert(
      fc.property(splitters, text(0, 12), text(1, 2), fc.nat(4), (cut, value, separator, limit) => {
        const parts = cut(value, separator, limit);
        expect(parts.join(separator)).toBe(value);
        expect(parts.length).toBeLessThanOrEqual(limit + 1);
      }),
    );
  });
});
