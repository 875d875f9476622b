import { newObject } from '../core/allocation';
import { builtinType, type Members, type TypeDefinition } from '../core/define';
import { error, typeError, valueError } from '../core/errors';
import type { FixedMethod } from '../core/natives';
import { satisfies } from '../core/operators';
import { toIndex } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { NativeSignature } from '../core/signature';
import { fitSlice, isInSlice, isSlice, type SliceRange } from '../core/slices';
import { isText } from '../core/strings';
import { type Arguments, type PyObject, type PyType, typeName, typeOf } from '../core/types';
import { ASCII } from '../text/alphabet';
import { compareCodePoints } from '../text/code-points';
import { quote } from '../text/repr';
import { type BytearrayObject, ByteBuffer, bytesOf } from './bytes-buffer';
import { bytesFromHex, collectBytes, initialBytes, toByte } from './bytes-conversion';
import { formatPercent } from './format-percent';
import { itemAt, iterateString } from './string-iterators';
import type { StringKind } from './string-kinds';
import { stringMethods } from './string-methods';
import { positionOf, stringContains } from './string-operators';
import { makeByteTable } from './string-translate';
import { offered } from './value-members';

const SIGNATURE = new NativeSignature('bytearray(source=, encoding=, errors=)');

function bytearrayKind(rt: Runtime): StringKind {
  return {
    name: 'bytearray',
    alphabet: ASCII,
    holdsNumbers: true,
    make: (value) => newBytearray(rt, rt.once(bytearrayType), value),
    read: (object) => bytesOf(rt, object),
    canShare: () => false,
  };
}

function newBytearray(rt: Runtime, type: PyType, bytes = ''): BytearrayObject {
  const self = newObject(rt, type, new ByteBuffer(rt));
  self.body.replace(0, 0, bytes);
  return self;
}

export const bytearrayType: TypeDefinition = builtinType<ByteBuffer>((rt) => {
  const kind = rt.once(bytearrayKind);
  const { bytearraySize, strIsBytes } = rt.profile.values;
  return {
    name: 'bytearray',
    size: bytearraySize,
    subclassable: true,
    dealloc: (self) => self.body.free(),
    construct: (type) => newBytearray(rt, type),
    initialize: (self, args, keywords) => fill(rt, self.body, SIGNATURE.bind(rt, args, keywords)),
    // Unlike bytes, a bytearray escapes a single quote even between double ones.
    repr(self): string {
      const literal = quote(self.body.toString(), true);
      const escaped = literal.startsWith('"') ? literal.replaceAll("'", "\\'") : literal;
      return `${strIsBytes ? 'bytearray' : typeName(self)}(b${escaped})`;
    },
    str: strIsBytes ? (self): string => self.body.toString() : undefined,
    hash: null,
    length: (self) => self.body.length,
    sizeOf: (self) => self.size - typeOf(self).headerSize + self.body.capacity,
    iterate: (self) => iterateString(rt, self),
    contains: (self, item) => stringContains(rt, kind, self, item),
    compare(self, other, operator): boolean | undefined {
      const bytes = bytesOf(rt, other);
      if (bytes === null) return undefined;
      return satisfies(compareCodePoints(self.body.toString(), bytes), operator);
    },
    binary(self, other, operator, reflected): PyObject | undefined {
      if (operator === '%' && !reflected && !strIsBytes)
        return formatPercent(rt, kind, self, other);
      if (operator === '*' && typeOf(other).index) {
        const count = toIndex(rt, other);
        return rt.consume(kind.make('') as BytearrayObject, (result) => {
          repeatInto(result.body, self.body, count);
          return rt.own(result);
        });
      }
      if (operator !== '+' || (reflected && bytesOf(rt, other) === null)) return undefined;
      const parts = [self.body.toString(), addend(rt, other)];
      return kind.make((reflected ? parts.reverse() : parts).join(''));
    },
    inPlace(self, other, operator): PyObject | undefined {
      const { body } = self;
      if (operator === '+') body.replace(body.length, body.length, addend(rt, other));
      else if (operator === '*' && typeOf(other).index) repeatInto(body, body, toIndex(rt, other));
      else return undefined;
      return rt.own(self);
    },
    getItem(self, key): PyObject {
      const { body } = self;
      if (!isSlice(rt, key)) return itemAt(rt, self, positionOf(rt, kind, key, body.length));
      const { start, step, count } = fitSlice(rt, key.body, () => body.length);
      const result = kind.make('') as BytearrayObject;
      result.body.resize(count);
      result.body.view().forEach((_, i, bytes) => (bytes[i] = body.at(start + i * step)));
      return result;
    },
    setItem({ body }, key, value): void {
      if (isSlice(rt, key)) {
        const bytes = value === null ? '' : assigned(rt, value);
        return setSlice(
          rt,
          body,
          fitSlice(rt, key.body, () => body.length),
          bytes,
        );
      }
      const byte = value === null ? '' : toByte(rt, value);
      const index = positionOf(rt, kind, key, body.length);
      if (value !== null) body.view()[index] = byte.charCodeAt(0);
      else setSlice(rt, body, { start: index, stop: index + 1, step: 1, count: 1 }, '');
    },
    members: () => bytearrayMembers(rt, kind),
  };
});

function fill(rt: Runtime, buffer: ByteBuffer, args: Arguments): void {
  buffer.resize(0);
  const [source] = args;
  const contents = initialBytes(rt, 'bytearray', ...args);
  if (typeof contents === 'number') return buffer.resize(contents);
  const isListed = source.type === rt.types.list || source.type === rt.types.tuple;
  const sizeIsKnown =
    isText(rt, source) ||
    bytesOf(rt, source) !== null ||
    (isListed && rt.profile.values.presizesBytearrays);
  for (const piece of sizeIsKnown ? [contents] : contents) {
    buffer.replace(buffer.length, buffer.length, piece);
  }
}

function repeatInto(target: ByteBuffer, source: ByteBuffer, count: number): void {
  const unit = source.view().slice();
  target.resize(unit.length * Math.max(count, 0));
  if (count <= 0 || unit.every((byte) => byte === 0)) return;
  const bytes = target.view();
  bytes.set(unit);
  for (let done = unit.length; done < bytes.length; done *= 2) bytes.copyWithin(done, 0, done);
}

function addend(rt: Runtime, other: PyObject): string {
  const bytes = bytesOf(rt, other);
  if (bytes === null) throw typeError(rt, `can't concat ${typeName(other)} to bytearray`);
  return bytes;
}

function assigned(rt: Runtime, value: PyObject): string {
  if (typeOf(value).index === undefined && !isText(rt, value))
    return collectBytes(rt, value, 'bytearray');
  throw typeError(rt, 'can assign only bytes, buffers, or iterables of ints in range(0, 256)');
}

function setSlice(rt: Runtime, buffer: ByteBuffer, range: SliceRange, bytes: string): void {
  const { start, step, count } = range;
  if (step === 1) {
    if (start === 0 && count > bytes.length && !rt.profile.values.strIsBytes) {
      buffer.skip(count - bytes.length);
    }
    return buffer.replace(start, start + count, bytes);
  }
  const view = buffer.view();
  if (bytes === '') {
    view.set(view.filter((_, index) => !isInSlice(range, index)));
    return buffer.resize(buffer.length - count);
  }
  if (bytes.length !== count) {
    const sizes = `bytes of size ${bytes.length} to extended slice of size ${count}`;
    throw valueError(rt, `attempt to assign ${sizes}`);
  }
  for (let i = 0; i < count; i++) view[start + i * step] = bytes.charCodeAt(i);
}

function bytearrayMembers(rt: Runtime, kind: StringKind): Members<BytearrayObject> {
  const append = ({ body }: BytearrayObject, bytes: string): void =>
    body.replace(body.length, body.length, bytes);
  const changes = offered<FixedMethod<BytearrayObject>>(rt, 'bytearray', {
    'append(item)': (self, item) => append(self, toByte(rt, item)),
    'extend(iterable)': (self, items) => append(self, collectBytes(rt, items, 'bytearray')),
    'insert(index, item)'({ body }, position, item) {
      const [index, byte] = [toIndex(rt, position), toByte(rt, item)];
      const at = index < 0 ? Math.max(index + body.length, 0) : Math.min(index, body.length);
      body.replace(at, at, byte);
    },
    'pop(index?)'({ body }, position?: PyObject) {
      const index = position === undefined ? -1 : toIndex(rt, position);
      if (body.length === 0) throw error(rt, 'IndexError', 'pop from empty bytearray');
      const at = index < 0 ? index + body.length : index;
      if (at < 0 || at >= body.length) throw error(rt, 'IndexError', 'pop index out of range');
      const byte = body.at(at);
      body.replace(at, at + 1, '');
      return byte;
    },
    'remove(value)'({ body }, item) {
      const byte = toByte(rt, item);
      const at = body.view().indexOf(byte.charCodeAt(0));
      if (at < 0) throw valueError(rt, 'value not found in bytearray');
      body.replace(at, at + 1, '');
    },
    'reverse()': (self) => void self.body.view().reverse(),
    'clear()': (self) => self.body.resize(0),
    'copy()': (self) => kind.make(self.body.toString()),
    '__alloc__()': (self) => self.body.capacity,
  });
  return {
    methods: { ...stringMethods(rt, kind, 'bytearray'), ...changes },
    classMethods: {
      'fromhex(string)': (type, text) => newBytearray(rt, type.body, bytesFromHex(rt, text)),
    },
    staticMethods: offered(rt, 'bytearray', { 'maketrans(frm, to)': makeByteTable(rt) }),
  };
}
