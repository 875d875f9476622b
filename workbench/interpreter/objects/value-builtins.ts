// The builtins that make, convert and show numbers and strings.
import { callSpecial } from '../core/attributes';
import { typeError, valueError } from '../core/errors';
import type { ModuleSpec } from '../core/modules';
import type { FixedFunction } from '../core/natives';
import { isFloat, isInt, isLong } from '../core/numbers';
import { binary } from '../core/operators';
import { format, repr, toIndex, toInteger } from '../core/protocols';
import { isRealName } from '../core/real-names';
import type { Runtime } from '../core/runtime';
import { isStr, isText, newBytes, newStr, newText } from '../core/strings';
import { isUserClass, type PyObject, typeName, typeOf } from '../core/types';
import { absolute } from '../numeric/integer';
import { countCodePoints, MAX_CODE_POINT } from '../text/code-points';
import { escapeNonAscii } from '../text/repr';
import { bytearrayType } from './bytes-array';
import { bytesOf } from './bytes-buffer';
import { roundFloat } from './float';
import { toFloat } from './float-operators';
import { modularPower } from './int-operators';
import { basestringType } from './string';

export function valueBuiltins(rt: Runtime): ModuleSpec {
  const { int, long, bool, float, str, text, bytes } = rt.types;
  const { separateLong, strIsBytes } = rt.profile.values;
  return {
    types: {
      ...{ int, bool, float, str, bytes, bytearray: rt.once(bytearrayType) },
      ...(separateLong && { long }),
      ...(strIsBytes && { unicode: text, basestring: rt.once(basestringType) }),
    },
    functions: { ...arithmeticBuiltins(rt), ...numeralBuiltins(rt), ...characterBuiltins(rt) },
  };
}

function arithmeticBuiltins(rt: Runtime): Record<string, FixedFunction> {
  const fail = (message: string): never => {
    throw typeError(rt, message);
  };
  const attempt = (self: PyObject, name: string, ...args: PyObject[]): PyObject | null => {
    const result = callSpecial(rt, self, name, args);
    if (result !== rt.notImplemented) return result;
    rt.drop(result);
    return null;
  };
  const unsupportedOperands = (name: string, ...operands: PyObject[]): never => {
    const types = operands.map((operand) => `'${typeName(operand)}'`);
    return fail(
      `unsupported operand type(s) for ${name}: ${types.join(types.length > 2 ? ', ' : ' and ')}`,
    );
  };
  return {
    'abs(x)': (x) =>
      callSpecial(rt, x, '__abs__') ?? fail(`bad operand type for abs(): '${typeName(x)}'`),
    'divmod(x, y)': (x, y) =>
      attempt(x, '__divmod__', y) ??
      attempt(y, '__rdivmod__', x) ??
      unsupportedOperands('divmod()', x, y),
    'pow(base!, exp!, mod=)'(base, exponent, modulus = rt.none) {
      if (modulus === rt.none) return binary(rt, base, exponent, '**');
      if (isInt(rt, base) && isInt(rt, exponent) && isInt(rt, modulus)) {
        return modularPower(rt, base, exponent, modulus);
      }
      if ([base, exponent, modulus].some((operand) => isFloat(rt, operand))) {
        fail('pow() 3rd argument not allowed unless all arguments are integers');
      }
      const result = isUserClass(typeOf(base)) ? attempt(base, '__pow__', exponent, modulus) : null;
      return result ?? unsupportedOperands('pow()', base, exponent, modulus);
    },
    'round(number!, ndigits=)'(number, digits?: PyObject) {
      if (rt.profile.values.roundsToFloats) return roundFloat(rt, toFloat(rt, number), digits);
      const args = digits === undefined || digits === rt.none ? [] : [digits];
      const rounded = callSpecial(rt, number, '__round__', args);
      return rounded ?? fail(`type ${typeName(number)} doesn't define __round__ method`);
    },
  };
}

function numeralBuiltins(rt: Runtime): Record<string, FixedFunction> {
  const numeral = (number: PyObject, base: number, prefix: string): string => {
    const value = toInteger(rt, number);
    const digits = prefix === '0' && value === 0 ? '' : absolute(value).toString(base);
    const suffix = base !== 2 && isLong(rt, number) ? 'L' : '';
    return (value < 0 ? '-' : '') + prefix + digits + suffix;
  };
  /** Where `int` has a special method for it, as in Python 2, that is what the builtin calls. */
  const custom = (name: string, number: PyObject): PyObject | null => {
    if (isInt(rt, number) || !isRealName(rt, 'int', `__${name}__`)) return null;
    const result = callSpecial(rt, number, `__${name}__`);
    if (result === null) throw typeError(rt, `${name}() argument can't be converted to ${name}`);
    return result;
  };
  return {
    'bin(number)': (number) => numeral(number, 2, '0b'),
    'oct(number)': (number) =>
      custom('oct', number) ??
      numeral(number, 8, rt.profile.values.leadingZeroIsOctal ? '0' : '0o'),
    'hex(number)': (number) => custom('hex', number) ?? numeral(number, 16, '0x'),
    'format(value, format_spec?)'(value, spec?: PyObject) {
      if (spec !== undefined && !isStr(rt, spec)) {
        throw typeError(rt, `format() argument 2 must be str, not ${typeName(spec)}`);
      }
      const text = format(rt, value, spec?.body.value ?? '');
      const wantsText = isText(rt, value) || (spec !== undefined && isText(rt, spec));
      const type = wantsText ? rt.types.text : rt.types.str;
      if (value.type === type && isStr(rt, value) && value.body.value === text)
        return rt.own(value);
      return wantsText ? newText(rt, text) : newStr(rt, text);
    },
  };
}

function characterBuiltins(rt: Runtime): Record<string, FixedFunction> {
  const character = (name: string, number: PyObject, largest: number): string => {
    const code = toIndex(rt, number);
    if (code >= 0 && code <= largest) return String.fromCodePoint(code);
    throw valueError(rt, `${name}() arg not in range(${largest === 0xff ? 256 : '0x110000'})`);
  };
  const ord = (object: PyObject): number => {
    const value = isText(rt, object) ? object.body.value : bytesOf(rt, object);
    if (value === null) {
      throw typeError(rt, `ord() expected string of length 1, but ${typeName(object)} found`);
    }
    const length = countCodePoints(value);
    if (length === 1) return value.codePointAt(0)!;
    throw typeError(rt, `ord() expected a character, but string of length ${length} found`);
  };
  if (rt.profile.values.strIsBytes) {
    return {
      'ord(c)': ord,
      'chr(i)': (code) => newBytes(rt, character('chr', code, 0xff)),
      'unichr(i)': (code) => newText(rt, character('unichr', code, MAX_CODE_POINT)),
    };
  }
  return {
    'ord(c)': ord,
    'chr(i)': (code) => character('chr', code, MAX_CODE_POINT),
    'ascii(obj)': (object) => escapeNonAscii(repr(rt, object)),
  };
}
