import { newObject } from '../core/allocation';
import { callSpecial } from '../core/attributes';
import { builtinType, type TypeSpec } from '../core/define';
import { typeError } from '../core/errors';
import type { VariadicMethod } from '../core/natives';
import { str } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { NativeSignature } from '../core/signature';
import { isSlice } from '../core/slices';
import {
  characterBytes,
  isBytes,
  isText,
  newString,
  newUnsharedString,
  StringBody,
  stringHash,
  type StringObject,
} from '../core/strings';
import { type Arguments, type PyObject, type PyType, typeName, typeOf } from '../core/types';
import { formatString } from '../text/format-spec';
import { quote } from '../text/repr';
import { bytesOf } from './bytes-buffer';
import { bytesFromHex, initialBytes } from './bytes-conversion';
import { formatFromArguments, formatFromMapping } from './format-braces';
import { codecOf, decodeBytes, encodeText } from './string-codecs';
import { itemAt, iterateString } from './string-iterators';
import { bytesKind, type StringKind, textKind, textOf } from './string-kinds';
import { stringMethods } from './string-methods';
import {
  compareStrings,
  positionOf,
  repeatedBody,
  sliceString,
  stringBinary,
  stringContains,
} from './string-operators';
import { makeByteTable, makeTextTable } from './string-translate';
import { offered, raising } from './value-members';

/** Python 2's base of `str` and `unicode`. */
export const basestringType = builtinType<null>((rt) => ({
  name: 'basestring',
  size: 16,
  subclassable: true,
  construct(): never {
    throw typeError(rt, 'The basestring type cannot be instantiated');
  },
}));

export const textType = builtinType<StringBody>((rt) => {
  const { strIsBytes, textSize } = rt.profile.values;
  const name = strIsBytes ? 'unicode' : 'str';
  const signature = new NativeSignature(
    `${name}(${strIsBytes ? 'string' : 'object'}=, encoding=, errors=)`,
  );
  return {
    ...stringSpec(rt, rt.once(textKind), name),
    size: textSize,
    construct: (type, args, keywords) =>
      constructText(rt, type, signature.bind(rt, args, keywords)),
    repr: ({ body }) => (strIsBytes ? 'u' : '') + quote(body.value, strIsBytes),
    str: ({ body }) => (strIsBytes ? encodeText(rt, body.value) : body.value),
    sizeOf: (self) =>
      self.type === rt.types.text
        ? self.size
        : textSize + characterBytes(rt, typeOf(self), self.body),
  };
});

export const bytesType = builtinType<StringBody>((rt) => {
  const { strIsBytes, bytesSize } = rt.profile.values;
  const signature = new NativeSignature(
    strIsBytes ? 'str(object=)' : 'bytes(source=, encoding=, errors=)',
  );
  const repr = ({ body }: StringObject): string =>
    (strIsBytes ? '' : 'b') + quote(body.value, true);
  return {
    ...stringSpec(rt, rt.once(bytesKind), signature.name),
    size: bytesSize,
    construct: (type, args, keywords) =>
      constructBytes(rt, type, signature.bind(rt, args, keywords)),
    repr,
    str: strIsBytes ? ({ body }): string => body.value : repr,
  };
});

function stringSpec(
  rt: Runtime,
  kind: StringKind,
  name: string,
): Omit<TypeSpec<StringBody>, 'size'> {
  const { strIsBytes } = rt.profile.values;
  const format = raising(rt, (self: StringObject, spec: string) =>
    spec === '' && kind.name === 'text'
      ? textOf(rt, self)
      : formatString(self.body.value, spec, typeName(self), rt.profile),
  );
  const formatMethod: VariadicMethod<StringObject> = (self, args, keywords) =>
    formatFromArguments(rt, kind, self, args, keywords);
  return {
    name,
    base: strIsBytes ? rt.once(basestringType) : undefined,
    subclassable: true,
    dealloc({ body }): void {
      if (body.interned) rt.interned.delete(body.value);
    },
    format: kind.holdsNumbers ? undefined : format,
    hash: (self) => stringHash(rt, self),
    length: (self) => self.body.length,
    compare: (self, other, operator) => compareStrings(rt, self, other, operator),
    binary: (self, other, operator, reflected) =>
      stringBinary(rt, kind, self, other, operator, reflected),
    getItem: (self, key) =>
      isSlice(rt, key)
        ? sliceString(rt, kind, self, key.body)
        : itemAt(rt, self, positionOf(rt, kind, key, self.body.length)),
    getSlice: (self, start, stop) => sliceString(rt, kind, self, { start, stop, step: rt.none }),
    contains: (self, item) => stringContains(rt, kind, self, item),
    // Python 2 walks a string by index.
    iterate: strIsBytes ? undefined : (self): PyObject => iterateString(rt, self),
    members: () => ({
      methods: {
        ...stringMethods(rt, kind, name),
        ...offered(rt, name, {
          'format_map(mapping)': (self: StringObject, mapping: PyObject) =>
            formatFromMapping(rt, kind, self, mapping),
        }),
      },
      variadic: offered(rt, name, { format: formatMethod }),
      classMethods: offered(rt, name, {
        'fromhex(string)': (type: PyObject<PyType>, text: PyObject) =>
          stringOfType(rt, type.body, new StringBody(bytesFromHex(rt, text), 0xff)),
      }),
      staticMethods: offered(
        rt,
        name,
        kind.name === 'text'
          ? { 'maketrans(x, y?, z?)': makeTextTable(rt) }
          : { 'maketrans(frm, to)': makeByteTable(rt) },
      ),
    }),
  };
}

function stringOfType(rt: Runtime, type: PyType, body: StringBody): StringObject {
  if (type === type.layout) return newString(rt, type, body);
  return newObject(rt, type, body, characterBytes(rt, type, body));
}

function constructText(rt: Runtime, type: PyType, [source, encoding, errors]: Arguments): PyObject {
  if (source === undefined) return stringOfType(rt, type, new StringBody(''));
  if ((encoding ?? errors) === undefined) {
    if (type === rt.types.text && source.type === type) return rt.own(source);
    const body = new StringBody(textOf(rt, source));
    const writesDigits = type === rt.types.str && source.type === rt.types.int;
    return (writesDigits ? newUnsharedString : stringOfType)(rt, type, body);
  }
  const codec = codecOf(rt, type.layout.name, encoding, errors);
  const bytes = bytesOf(rt, source);
  if (bytes !== null) return stringOfType(rt, type, new StringBody(decodeBytes(rt, bytes, codec)));
  if (isText(rt, source)) throw typeError(rt, `decoding ${type.layout.name} is not supported`);
  throw typeError(rt, `decoding to str: need a bytes-like object, ${typeName(source)} found`);
}

function constructBytes(rt: Runtime, type: PyType, args: Arguments): PyObject {
  const [source] = args;
  if (type === rt.types.bytes && args.length === 1 && source?.type === type) return rt.own(source);
  const contents = rt.profile.values.strIsBytes
    ? source === undefined
      ? ''
      : str(rt, source)
    : ((args.length === 1 ? convertToBytes(rt, source) : null) ??
      initialBytes(rt, 'bytes', ...args));
  const body =
    typeof contents === 'string'
      ? new StringBody(contents, 0xff)
      : repeatedBody(rt, new StringBody('\0'), contents);
  return stringOfType(rt, type, body);
}

/** What an object's `__bytes__` gives, or null if it has none. */
function convertToBytes(rt: Runtime, source: PyObject): string | null {
  const converted = callSpecial(rt, source, '__bytes__');
  if (converted === null) return null;
  return rt.consume(converted, () => {
    if (isBytes(rt, converted)) return converted.body.value;
    throw typeError(rt, `__bytes__ returned non-bytes (type ${typeName(converted)})`);
  });
}
