// What `bytes` and `bytearray` can be made from.
import { typeError, valueError } from '../core/errors';
import { forEach, isIterable } from '../core/iteration';
import { toIndex, toInteger } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { isStr, isText } from '../core/strings';
import { type PyObject, typeName, typeOf } from '../core/types';
import { fromHex } from '../text/codecs';
import { bytesOf } from './bytes-buffer';
import { codecOf, encodeText } from './string-codecs';

/** A number from 0 to 255, as a character. Python 2 also takes a `str` of one character. */
export function toByte(rt: Runtime, object: PyObject, noun = 'byte'): string {
  if (rt.profile.values.strIsBytes && isStr(rt, object)) {
    if (object.body.length === 1) return object.body.value;
    throw valueError(rt, 'string must be of size 1');
  }
  const value = toInteger(rt, object);
  if (value >= 0 && value <= 0xff) return String.fromCharCode(Number(value));
  throw valueError(rt, `${noun} must be in range(0, 256)`);
}

/** The bytes in a bytes-like object or an iterable of numbers. */
export function collectBytes(rt: Runtime, source: PyObject, builtin = 'bytes'): string {
  let bytes = bytesOf(rt, source);
  if (bytes !== null) return bytes;
  if (builtin === 'bytes' && (isText(rt, source) || !isIterable(rt, source))) {
    throw typeError(rt, `cannot convert '${typeName(source)}' object to bytes`);
  }
  bytes = '';
  forEach(rt, source, (item) => {
    bytes += toByte(rt, item, builtin === 'bytes' ? 'bytes' : 'byte');
  });
  return bytes;
}

/** What a constructor's arguments ask for: these bytes, or this many zeros. */
export function initialBytes(
  rt: Runtime,
  builtin: string,
  source?: PyObject,
  encoding?: PyObject,
  errors?: PyObject,
): string | number {
  if (source !== undefined && isText(rt, source)) {
    const text = source.body.value;
    if (encoding !== undefined) return encodeText(rt, text, codecOf(rt, builtin, encoding, errors));
    const noun = rt.profile.values.strIsBytes ? 'unicode' : 'string';
    throw typeError(rt, `${noun} argument without an encoding`);
  }
  if ((encoding ?? errors) !== undefined && (source === undefined || !isStr(rt, source))) {
    throw typeError(rt, `${encoding ? 'encoding' : 'errors'} without a string argument`);
  }
  if (source === undefined) return 0;
  if (typeOf(source).index === undefined) return collectBytes(rt, source, builtin);
  const count = toIndex(rt, source);
  if (count < 0) throw valueError(rt, 'negative count');
  return count;
}

export function bytesFromHex(rt: Runtime, text: PyObject): string {
  if (!isStr(rt, text))
    throw typeError(rt, `fromhex() argument must be str, not ${typeName(text)}`);
  const bytes = fromHex(text.body.value);
  if (typeof bytes === 'string') return bytes;
  throw valueError(rt, `non-hexadecimal number found in fromhex() arg at position ${bytes}`);
}
