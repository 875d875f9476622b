import { callSpecial } from '../core/attributes';
import { typeError } from '../core/errors';
import { str } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { isText, newBytes, newText } from '../core/strings';
import { type PyObject, typeName, typeOf } from '../core/types';
import { type Alphabet, ASCII, SIMPLE_UNICODE, UNICODE } from '../text/alphabet';
import { bytesOf } from './bytes-buffer';
import { decodeBytes } from './string-codecs';

/** Text, bytes and bytearrays share their methods. This is what tells them apart. */
export interface StringKind {
  readonly name: 'text' | 'bytes' | 'bytearray';
  readonly alphabet: Alphabet;
  /** Whether an item is a number from 0 to 255, not a string of one character. */
  readonly holdsNumbers: boolean;
  make(value: string): PyObject;
  /** The contents of an object that can stand for this kind, or else null. */
  read(object: PyObject): string | null;
  /** Whether a result that equals this object may be the object itself. */
  canShare(object: PyObject): boolean;
}

export function textKind(rt: Runtime): StringKind {
  const { strIsBytes } = rt.profile.values;
  return {
    name: 'text',
    alphabet: strIsBytes ? SIMPLE_UNICODE : UNICODE,
    holdsNumbers: false,
    make: (value) => newText(rt, value),
    read(object): string | null {
      if (isText(rt, object)) return object.body.value;
      return typeOf(object).layout === rt.types.str ? decodeBytes(rt, bytesOf(rt, object)!) : null;
    },
    canShare: (object) => object.type === rt.types.text,
  };
}

export function bytesKind(rt: Runtime): StringKind {
  return {
    name: 'bytes',
    alphabet: ASCII,
    holdsNumbers: !rt.profile.values.strIsBytes,
    make: (value) => newBytes(rt, value),
    read: (object) => bytesOf(rt, object),
    canShare: (object) => object.type === rt.types.bytes,
  };
}

/** The kind that an operation works in. In Python 2, a `unicode` operand turns a `str` into one. */
export function widened(
  rt: Runtime,
  kind: StringKind,
  operands: readonly (PyObject | undefined)[],
): StringKind {
  const mayWiden = kind.name === 'bytes' && rt.profile.values.strIsBytes;
  return mayWiden && operands.some((operand) => operand !== undefined && isText(rt, operand))
    ? rt.once(textKind)
    : kind;
}

/** The contents of an argument that must be a string. `place` is as `find() argument 1`. */
export function stringArgument(
  rt: Runtime,
  kind: StringKind,
  object: PyObject,
  place = '',
): string {
  const value = kind.read(object);
  if (value !== null) return value;
  throw typeError(rt, rt.profile.values.wording.notAString(kind.name, typeName(object), place));
}

/** An object for a result, which is `source` itself if nothing has changed. */
export function resultOf(rt: Runtime, kind: StringKind, source: PyObject, value: string): PyObject {
  return kind.canShare(source) && kind.read(source) === value ? rt.own(source) : kind.make(value);
}

/** `str(object)` or, in Python 2, `unicode(object)`. */
export function textOf(rt: Runtime, object: PyObject): string {
  if (!rt.profile.values.strIsBytes) return str(rt, object);
  const kind = rt.once(textKind);
  const converted = callSpecial(rt, object, '__unicode__');
  if (converted !== null) return rt.consume(converted, () => stringArgument(rt, kind, converted));
  return isText(rt, object) ? object.body.value : decodeBytes(rt, str(rt, object));
}
