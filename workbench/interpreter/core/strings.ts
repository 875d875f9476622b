import { type Hash, hashString } from '../numeric/hash';
import { ceilingOf, countCodePoints, MAX_CODE_POINT } from '../text/code-points';
import type { Runtime } from './runtime';
import { type PyObject, type PyType, typeOf } from './types';

/** The contents of text, or of bytes with one character for each byte. */
export class StringBody {
  hash: Hash | null = null;
  interned = false;
  /** Whether `at` or `slice` has read it, or a string that it has grown from. */
  isReadInParts = false;
  private split: { characters: readonly string[]; offsets?: Uint32Array } | null = null;

  /** Measuring a string reads all of it, so a caller that knows its measures passes them. */
  constructor(
    readonly value: string,
    /** The largest code point that its layout can hold. */
    readonly ceiling = ceilingOf(value),
    /** In code points. */
    readonly length = ceiling === MAX_CODE_POINT ? countCodePoints(value) : value.length,
  ) {}

  /** The characters, in a form that can be indexed by code point. */
  private get characters(): string | readonly string[] {
    if (this.ceiling !== MAX_CODE_POINT) return this.value;
    return (this.split ??= { characters: [...this.value] }).characters;
  }

  /** The character at an index that is in range. */
  at(index: number): string {
    this.isReadInParts = true;
    return this.characters[index];
  }

  /** The code points from `start` up to `end`, in constant time after the first call. */
  slice(start: number, end: number): string {
    this.isReadInParts = true;
    if (end - start === this.length) return this.value;
    const { characters } = this;
    if (typeof characters === 'string') return characters.slice(start, end);
    const offsets = (this.split!.offsets ??= offsetsOf(characters));
    return this.value.slice(offsets[start], offsets[end]);
  }
}

/** Copying a string this short costs less than keeping its parts. */
const SHORT_LENGTH = 512;

/**
 * A long string that is read as it grows. JavaScript joins strings lazily, but copies the whole to
 * read any of it, so `s += t; s[-1]` would copy `s` each time. This reads only the part concerned.
 */
class JoinedBody extends StringBody {
  constructor(
    readonly front: StringBody,
    readonly back: StringBody,
  ) {
    super(
      front.value + back.value,
      Math.max(front.ceiling, back.ceiling),
      front.length + back.length,
    );
    this.isReadInParts = true;
  }

  override at(index: number): string {
    const seam = this.front.length;
    return index < seam ? this.front.at(index) : this.back.at(index - seam);
  }

  override slice(start: number, end: number): string {
    if (end - start === this.length) return this.value;
    const seam = this.front.length;
    const head = start < seam ? this.front.slice(start, Math.min(end, seam)) : '';
    return end > seam ? head + this.back.slice(Math.max(start - seam, 0), end - seam) : head;
  }
}

/** `a + b`. Each part is at least twice as long as the next, so a string has only a few. */
export function joinBodies(a: StringBody, b: StringBody): StringBody {
  if (!a.isReadInParts || a.length < SHORT_LENGTH || a.length < b.length) return inOnePart(a, b);
  let front = a;
  let back = b;
  while (
    front instanceof JoinedBody &&
    front.back.length < Math.max(SHORT_LENGTH, 2 * back.length)
  ) {
    back = inOnePart(front.back, back);
    front = front.front;
  }
  return back instanceof JoinedBody ? inOnePart(front, back) : new JoinedBody(front, back);
}

function inOnePart(a: StringBody, b: StringBody): StringBody {
  return new StringBody(a.value + b.value, Math.max(a.ceiling, b.ceiling), a.length + b.length);
}

/** Where each character starts in the whole string, and where the last one ends. */
function offsetsOf(characters: readonly string[]): Uint32Array {
  const offsets = new Uint32Array(characters.length + 1);
  characters.forEach(({ length }, index) => (offsets[index + 1] = offsets[index] + length));
  return offsets;
}

export type StringObject = PyObject<StringBody>;

/** 3.x's `str` and 2.7's `unicode`. */
export function newText(rt: Runtime, value: string): StringObject {
  return newString(rt, rt.types.text, new StringBody(value));
}

/** 3.x's `bytes` and 2.7's `str`. */
export function newBytes(rt: Runtime, value: string): StringObject {
  return newString(rt, rt.types.bytes, new StringBody(value, 0xff));
}

type SharedStrings = (StringObject | undefined)[];

const sharedText = (): SharedStrings => new Array(257).fill(undefined);
const sharedBytes = (): SharedStrings => new Array(257).fill(undefined);

/** Exact text or bytes. There is only one empty string, and one for each character below 256. */
export function newString(rt: Runtime, type: PyType, body: StringBody): StringObject {
  if (body.length > 1 || body.ceiling > 0xff) return newUnsharedString(rt, type, body);
  const text = type === rt.types.text;
  const shared = rt.once(text ? sharedText : sharedBytes);
  const index = body.length === 0 ? 256 : body.value.charCodeAt(0);
  const utf8Copy = text && body.ceiling > 0x7f && rt.profile.values.sharedTextHasUtf8 ? 3 : 0;
  const size = type.size + characterBytes(rt, type, body) + utf8Copy;
  return rt.own((shared[index] ??= rt.staticObject(type, body, size)));
}

/** Where CPython makes the object first and writes into it, even one character gets its own. */
export function newUnsharedString(rt: Runtime, type: PyType, body: StringBody): StringObject {
  return rt.counts.create(type, body, characterBytes(rt, type, body));
}

/** What a string adds to its type's size. A compact head is shorter, so this can be negative. */
export function characterBytes(rt: Runtime, type: PyType, { length, ceiling }: StringBody): number {
  if (type.layout === rt.types.bytes) return length;
  const { compactText, textSize } = rt.profile.values;
  if (compactText === null) return 4 * (length + 1);
  const width = ceiling <= 0xff ? 1 : ceiling <= 0xffff ? 2 : 4;
  const compactHead = ceiling <= 0x7f ? compactText.ascii : compactText.other;
  return width * (length + 1) + (type === rt.types.text ? compactHead - textSize : 0);
}

export function isText(rt: Runtime, object: PyObject): object is StringObject {
  return typeOf(object).layout === rt.types.text;
}

export function isBytes(rt: Runtime, object: PyObject): object is StringObject {
  return typeOf(object).layout === rt.types.bytes;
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
