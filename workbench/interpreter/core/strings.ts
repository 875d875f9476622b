import { type Hash, hashString } from '../numeric/hash';
import type { Runtime } from './runtime';
import { type PyObject, typeOf } from './types';

/** The contents of text, or of bytes with one character for each byte. */
export class StringBody {
  hash: Hash | null = null;
  interned = false;

  constructor(readonly value: string) {}
}

export type StringObject = PyObject<StringBody>;

/** 3.x's `str` and 2.7's `unicode`. */
export function newText(rt: Runtime, value: string): StringObject {
  return rt.counts.create(rt.types.text, new StringBody(value), value.length);
}

/** 3.x's `bytes` and 2.7's `str`. */
export function newBytes(rt: Runtime, value: string): StringObject {
  return rt.counts.create(rt.types.bytes, new StringBody(value), value.length);
}

/** What the version calls `str`. Reprs, names and messages are all such *native* strings. */
export function newStr(rt: Runtime, value: string): StringObject {
  return rt.types.str === rt.types.text ? newText(rt, value) : newBytes(rt, value);
}

/** A native string or, in Python 2, a `unicode`, which is accepted wherever a `str` is. */
export function isStr(rt: Runtime, object: PyObject): object is StringObject {
  const { layout } = typeOf(object);
  return layout === rt.types.str || layout === rt.types.text;
}

export function stringHash(rt: Runtime, { body }: StringObject): Hash {
  return (body.hash ??= hashString(body.value, rt.profile));
}

/** Takes an owned native string, and returns the owned interned one that equals it. */
export function intern(rt: Runtime, string: StringObject): StringObject {
  const known = rt.interned.get(string.body.value);
  if (known === undefined) {
    string.body.interned = true;
    rt.interned.set(string.body.value, string);
    return string;
  }
  rt.own(known);
  rt.drop(string);
  return known;
}

/** The interned string for a variable or attribute, borrowed. It never dies. */
export function nameObject(rt: Runtime, name: string): StringObject {
  let string = rt.names.get(name);
  if (string === undefined) {
    string = intern(rt, newStr(rt, name));
    rt.counts.makeImmortal(string);
    rt.names.set(name, string);
  }
  return string;
}
