// `translate`, and `maketrans`, which makes its tables.
import { dictEntries, dictSet, isDict, newDict } from '../core/dicts';
import { swallow, typeError, valueError } from '../core/errors';
import type { FixedFunction, FixedMethod } from '../core/natives';
import { isInt, newInt } from '../core/numbers';
import { getItem } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { isText, newBytes } from '../core/strings';
import type { PyObject } from '../core/types';
import { MAX_CODE_POINT } from '../text/code-points';
import { bytesKind, stringArgument, type StringKind, textKind } from './string-kinds';

export function translationMethods(
  rt: Runtime,
  kind: StringKind,
): Record<string, FixedMethod<PyObject>> {
  const map = (self: PyObject, each: (character: string) => string): PyObject =>
    kind.make(Array.from(kind.read(self)!, each).join(''));
  if (kind.name === 'text') {
    return { 'translate(table)': (self, table) => map(self, (old) => lookUp(rt, table, old)) };
  }
  return {
    'translate(table, delete?)'(self, object, unwanted?: PyObject) {
      const table = object === rt.none ? null : stringArgument(rt, kind, object);
      if (table !== null && table.length !== 256) {
        throw valueError(rt, 'translation table must be 256 characters long');
      }
      const deleted = unwanted === undefined ? '' : stringArgument(rt, kind, unwanted);
      return map(self, (old) => (deleted.includes(old) ? '' : (table?.[old.charCodeAt(0)] ?? old)));
    },
  };
}

function lookUp(rt: Runtime, table: PyObject, character: string): string {
  let found: PyObject;
  try {
    found = rt.consume(newInt(rt, character.codePointAt(0)!), (key) => getItem(rt, table, key));
  } catch (thrown) {
    swallow(rt, thrown, 'LookupError');
    return character;
  }
  return rt.consume(found, () => {
    if (found === rt.none) return '';
    if (isText(rt, found)) return found.body.value;
    if (!isInt(rt, found))
      throw typeError(rt, 'character mapping must return integer, None or str');
    if (found.body >= 0 && found.body <= MAX_CODE_POINT)
      return String.fromCodePoint(Number(found.body));
    throw valueError(rt, 'character mapping must be in range(0x110000)');
  });
}

export function makeByteTable(rt: Runtime): FixedFunction {
  return (...args) => {
    const [from, to] = args.map((argument) => stringArgument(rt, rt.once(bytesKind), argument));
    if (from.length !== to.length)
      throw valueError(rt, 'maketrans arguments must have same length');
    const plain = Array.from({ length: 256 }, (_, code) => String.fromCharCode(code));
    return newBytes(rt, plain.map((byte) => to[from.lastIndexOf(byte)] ?? byte).join(''));
  };
}

export function makeTextTable(rt: Runtime): FixedFunction {
  const codesOf = (object: PyObject, index: number): number[] => {
    const text = stringArgument(rt, rt.once(textKind), object, `maketrans() argument ${index + 1}`);
    return Array.from(text, (character) => character.codePointAt(0)!);
  };
  /** Numbers become ints, and objects are borrowed. */
  const tableOf = (pairs: (number | PyObject)[][]): PyObject => {
    const table = newDict(rt);
    for (const pair of pairs) {
      const [key, value] = pair.map((part) =>
        typeof part === 'number' ? newInt(rt, part) : rt.own(part),
      );
      dictSet(rt, table, key, value);
      rt.dropAll([key, value]);
    }
    return table;
  };
  const keyOf = (key: PyObject): number | PyObject => {
    if (isInt(rt, key)) return key;
    if (!isText(rt, key))
      throw typeError(rt, 'keys in translate table must be strings or integers');
    if (key.body.length === 1) return key.body.value.codePointAt(0)!;
    throw valueError(rt, 'string keys in translate table must be of length 1');
  };
  return (...args) => {
    const [first] = args;
    if (args.length === 1) {
      if (isDict(rt, first))
        return tableOf(dictEntries(first).map((e) => [keyOf(e.key), e.value!]));
      throw typeError(rt, 'if you give only one argument to maketrans it must be a dict');
    }
    const [from, to, deleted = []] = args.map(codesOf);
    if (from.length !== to.length) {
      throw valueError(rt, 'the first two maketrans arguments must have equal length');
    }
    return tableOf([
      ...from.map((code, i) => [code, to[i]]),
      ...deleted.map((code) => [code, rt.none]),
    ]);
  };
}
