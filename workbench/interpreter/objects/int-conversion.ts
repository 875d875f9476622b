// Integers from other objects, and to and from bytes.
import { newObject } from '../core/allocation';
import { callSpecial } from '../core/attributes';
import { error, typeError, valueError } from '../core/errors';
import { digitBytes, type Integer, type IntObject, isInt, newInt, newLong } from '../core/numbers';
import { repr, toIndex } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { withRoomFor } from '../core/sizes';
import { isStr, isText } from '../core/strings';
import { type PyObject, type PyType, typeName } from '../core/types';
import { fitsWord, normalize } from '../numeric/integer';
import { parseInteger, toAsciiDigits } from '../numeric/parse';
import { fromHex, toHex } from '../text/codecs';
import { quote } from '../text/repr';
import { bytesOf } from './bytes-buffer';
import { plainInt } from './int-operators';

/** An instance of `int`, `long` or a subclass. */
export function intOfType(rt: Runtime, type: PyType, value: Integer): IntObject {
  if (type === rt.types.int) return newInt(rt, value);
  if (type === rt.types.long) return newLong(rt, value);
  if (type.layout !== rt.types.long && !fitsWord(value)) {
    throw error(rt, 'OverflowError', 'Python int too large to convert to C long');
  }
  return newObject(rt, type, value, digitBytes(rt, type.layout, value));
}

/** The characters that `int` and `float` read in a string or bytes. Null for anything else. */
export function numeralOf(rt: Runtime, object: PyObject): string | null {
  return isText(rt, object) ? toAsciiDigits(object.body.value) : bytesOf(rt, object);
}

/** What an object's `__int__` or the like gives, or null if it has none. */
export function convertToInt(
  rt: Runtime,
  object: PyObject,
  first: string[] = [],
): IntObject | null {
  for (const name of [...first, ...rt.profile.values.intConversions]) {
    const result = callSpecial(rt, object, name);
    if (result === null) continue;
    return rt.consume(result, () => {
      if (isInt(rt, result)) return plainInt(rt, result);
      throw typeError(rt, `${name} returned non-int (type ${typeName(result)})`);
    });
  }
  return null;
}

/** `int(source, base)`, or the same for `long` or a subclass. */
export function constructInt(
  rt: Runtime,
  type: PyType,
  source?: PyObject,
  base?: PyObject,
): IntObject {
  const builtin = type.layout.name;
  if (source === undefined) {
    if (base === undefined) return intOfType(rt, type, 0);
    throw typeError(rt, `${builtin}() missing string argument`);
  }
  if (base === undefined) {
    const number = convertToInt(rt, source, builtin === 'long' ? ['__long__'] : []);
    if (number?.type === type) return number;
    if (number !== null) return rt.consume(number, ({ body }) => intOfType(rt, type, body));
  }
  const { wording } = rt.profile.values;
  const radix = base === undefined ? 10 : toIndex(rt, base);
  if (radix !== 0 && (radix < 2 || radix > 36)) {
    throw valueError(rt, `${builtin}() ${wording.badBase}`);
  }
  const numeral = numeralOf(rt, source);
  if (numeral !== null) return intOfType(rt, type, read(rt, builtin, source, numeral, radix));
  if (base === undefined) throw typeError(rt, wording.notForInt(builtin, typeName(source)));
  throw typeError(rt, `${builtin}() can't convert non-string with explicit base`);
}

function read(rt: Runtime, builtin: string, source: PyObject, text: string, base: number): Integer {
  const { maxDecimalDigits, strIsBytes, wording } = rt.profile.values;
  const bare = builtin === 'long' && base < 22 ? text.replace(/l\s*$/i, '') : text;
  const value = parseInteger(bare, base, rt.profile);
  if (value === null) {
    const shown = strIsBytes
      ? quote(builtin === 'int' ? text.trimStart() : text, true)
      : isText(rt, source)
        ? repr(rt, source)
        : `b${quote(text, true)}`;
    const literal = `invalid literal for ${builtin}() with base ${base}`;
    throw valueError(rt, `${literal}: ${shown.slice(0, 200)}`);
  }
  const digits = base === 10 ? text.replace(/\D/g, '').length : 0;
  if (digits <= maxDecimalDigits) return value;
  throw valueError(rt, wording.tooManyDigits(`: value has ${digits} digits`));
}

/** Puts big-endian bytes into the given order, or bytes in that order into big-endian. */
function ordered(rt: Runtime, bytes: string, order?: PyObject): string {
  const name = order === undefined ? 'big' : isStr(rt, order) ? order.body.value : null;
  if (name === 'big') return bytes;
  if (name === 'little') return [...bytes].reverse().join('');
  throw valueError(rt, "byteorder must be either 'little' or 'big'");
}

export function integerToBytes(
  rt: Runtime,
  value: Integer,
  length: number,
  signed: boolean,
  order?: PyObject,
): string {
  if (length < 0) throw valueError(rt, 'length argument must be non-negative');
  if (value < 0 && !signed)
    throw error(rt, 'OverflowError', "can't convert negative int to unsigned");
  const bits = BigInt.asUintN(8 * withRoomFor(rt, length, 1), BigInt(value));
  if ((signed ? BigInt.asIntN(8 * length, bits) : bits) !== BigInt(value)) {
    throw error(rt, 'OverflowError', 'int too big to convert');
  }
  const hex = length === 0 ? '' : bits.toString(16).padStart(2 * length, '0');
  return ordered(rt, fromHex(hex) as string, order);
}

export function integerFromBytes(
  rt: Runtime,
  bytes: string,
  signed: boolean,
  order?: PyObject,
): Integer {
  const bits = BigInt(`0x0${toHex(ordered(rt, bytes, order))}`);
  return normalize(signed ? BigInt.asIntN(8 * bytes.length, bits) : bits);
}
