// The methods that text, bytes and bytearrays all have.
import { typeError } from '../core/errors';
import type { FixedMethod } from '../core/natives';
import { toIndex } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { declaredName } from '../core/signature';
import { newBytes, newText } from '../core/strings';
import { type PyObject, typeName } from '../core/types';
import type { Alphabet } from '../text/alphabet';
import * as cases from '../text/case';
import { toHex } from '../text/codecs';
import { ceilingOf, countCodePoints } from '../text/code-points';
import { expandTabs, pad, replace, type Side, strip, zeroFill } from '../text/edit';
import { isPrintable } from '../text/repr';
import { codecOf, decodeBytes, encodeText } from './string-codecs';
import { resultOf, stringArgument, type StringKind, textKind, widened } from './string-kinds';
import { searchMethods } from './string-search';
import { splitMethods } from './string-split';
import { translationMethods } from './string-translate';
import { offered } from './value-members';

type Methods = Record<string, FixedMethod<PyObject>>;

/** The methods of the type called `owner`. */
export function stringMethods(rt: Runtime, kind: StringKind, owner: string): Methods {
  const { keywordMethods, replaceTakesKeyword, strIsBytes } = rt.profile.values;
  const own = allMethods(rt, kind);
  const asText = strIsBytes && kind.name === 'bytes' ? allMethods(rt, rt.once(textKind)) : null;
  const entries = Object.entries(own).map(([declaration, method]): [string, Methods[string]] => {
    const name = declaredName(declaration);
    const takesKeywords =
      name === 'replace'
        ? replaceTakesKeyword && kind.name === 'text'
        : keywordMethods.includes(name);
    const mayWiden = asText !== null && !/^(..code|.just|center|translate)$/.test(name);
    const widening: FixedMethod<PyObject> = (self, ...args) =>
      (widened(rt, kind, args) === kind ? method : asText![declaration])(self, ...args);
    return [
      takesKeywords ? declaration : declaration.replaceAll('=', '?'),
      mayWiden ? widening : method,
    ];
  });
  return offered(rt, owner, Object.fromEntries(entries));
}

function allMethods(rt: Runtime, kind: StringKind): Methods {
  return {
    ...searchMethods(rt, kind),
    ...splitMethods(rt, kind),
    ...caseMethods(kind),
    ...trimmingMethods(rt, kind),
    ...paddingMethods(rt, kind),
    ...codecMethods(rt, kind),
    ...translationMethods(rt, kind),
  };
}

function caseMethods({ alphabet, make, read }: StringKind): Methods {
  const change =
    (convert: (value: string, alphabet: Alphabet) => string): FixedMethod<PyObject> =>
    (self) =>
      make(convert(read(self)!, alphabet));
  const test =
    (holds: (value: string, alphabet: Alphabet) => boolean): FixedMethod<PyObject> =>
    (self) =>
      holds(read(self)!, alphabet);
  const all = (pattern: RegExp): FixedMethod<PyObject> =>
    test((value) => cases.consistsOf(value, pattern));
  return {
    'lower()': change(alphabet.lower),
    'upper()': change(alphabet.upper),
    'casefold()': change(cases.caseFold),
    'capitalize()': change(cases.capitalize),
    'title()': change(cases.title),
    'swapcase()': change(cases.swapCase),
    'islower()': test(cases.isLower),
    'isupper()': test(cases.isUpper),
    'istitle()': test(cases.isTitle),
    'isidentifier()': test(cases.isIdentifier),
    'isprintable()': test(isPrintable),
    'isascii()': test((value) => ceilingOf(value) <= 0x7f),
    'isspace()': all(alphabet.space),
    'isalpha()': all(alphabet.letter),
    'isalnum()': all(alphabet.letterOrNumber),
    'isdigit()': all(alphabet.digit),
    'isdecimal()': all(/\p{Nd}/u),
    'isnumeric()': all(/[\p{N}零一二三四五六七八九十百千万萬億]/u),
  };
}

function trimmingMethods(rt: Runtime, kind: StringKind): Methods {
  const stripper =
    (name: string, side: Side): FixedMethod<PyObject> =>
    (self, set = rt.none) => {
      const { strIsBytes } = rt.profile.values;
      if (set !== rt.none && !kind.holdsNumbers && kind.read(set) === null) {
        const types = kind.name === 'text' ? ', unicode or str' : ', str or unicode';
        throw typeError(rt, `${name} arg must be None${strIsBytes ? types : ' or str'}`);
      }
      const unwanted = set === rt.none ? null : stringArgument(rt, kind, set);
      const stripped = strip(kind.read(self)!, side, (character) =>
        unwanted === null ? kind.alphabet.space.test(character) : unwanted.includes(character),
      );
      return resultOf(rt, kind, self, stripped);
    };
  return {
    'strip(chars?)': stripper('strip', 'both'),
    'lstrip(chars?)': stripper('lstrip', 'left'),
    'rstrip(chars?)': stripper('rstrip', 'right'),
    'removeprefix(prefix)'(self, object) {
      const value = kind.read(self)!;
      const prefix = stringArgument(rt, kind, object, 'removeprefix() argument');
      return resultOf(rt, kind, self, value.slice(value.startsWith(prefix) ? prefix.length : 0));
    },
    'removesuffix(suffix)'(self, object) {
      const value = kind.read(self)!;
      const suffix = stringArgument(rt, kind, object, 'removesuffix() argument');
      const end = value.length - (value.endsWith(suffix) ? suffix.length : 0);
      return resultOf(rt, kind, self, value.slice(0, end));
    },
    'replace(old, new, count=)'(self, old, replacement, count?: PyObject) {
      const replaced = replace(
        kind.read(self)!,
        stringArgument(rt, kind, old, 'replace() argument 1'),
        stringArgument(rt, kind, replacement, 'replace() argument 2'),
        count === undefined ? -1 : toIndex(rt, count),
      );
      return resultOf(rt, kind, self, replaced);
    },
  };
}

function fillOf(rt: Runtime, kind: StringKind, method: string, object?: PyObject): string {
  if (object === undefined) return ' ';
  const fill = kind.read(object);
  if (fill !== null && countCodePoints(fill) === 1) return fill;
  if (kind.name !== 'text') {
    const wanted = rt.profile.values.strIsBytes ? 'char' : 'a byte string of length 1';
    throw typeError(rt, `${method}() argument 2 must be ${wanted}, not ${typeName(object)}`);
  }
  const wanted =
    fill === null ? `a unicode character, not ${typeName(object)}` : 'exactly one character long';
  throw typeError(rt, `The fill character must be ${wanted}`);
}

function paddingMethods(rt: Runtime, kind: StringKind): Methods {
  const padder =
    (name: string, onLeft: (spare: number, width: number) => number): FixedMethod<PyObject> =>
    (self, size, fill?: PyObject) => {
      const width = toIndex(rt, size);
      const padded = pad(kind.read(self)!, width, fillOf(rt, kind, name, fill), (spare) =>
        onLeft(spare, width),
      );
      return resultOf(rt, kind, self, padded);
    };
  return {
    'ljust(width, fillchar?)': padder('ljust', () => 0),
    'rjust(width, fillchar?)': padder('rjust', (spare) => spare),
    'center(width, fillchar?)': padder('center', (spare, width) => (spare + (width & 1)) >> 1),
    'zfill(width)': (self, width) =>
      resultOf(rt, kind, self, zeroFill(kind.read(self)!, toIndex(rt, width))),
    'expandtabs(tabsize=)'(self, size?: PyObject) {
      const tabSize = size === undefined ? 8 : toIndex(rt, size);
      return resultOf(rt, kind, self, expandTabs(kind.read(self)!, tabSize));
    },
  };
}

/** Python 2 lets either kind of string both encode and decode, by converting it first. */
function codecMethods(rt: Runtime, kind: StringKind): Methods {
  return {
    'encode(encoding=, errors=)'(self, encoding, errors) {
      const codec = codecOf(rt, 'encode', encoding, errors);
      return newBytes(rt, encodeText(rt, rt.once(textKind).read(self)!, codec));
    },
    'decode(encoding=, errors=)'(self, encoding, errors) {
      const codec = codecOf(rt, 'decode', encoding, errors);
      const value = kind.read(self)!;
      return newText(
        rt,
        decodeBytes(rt, kind.name === 'text' ? encodeText(rt, value) : value, codec),
      );
    },
    'hex(sep?)'(self, separator?: PyObject) {
      const glue = separator === undefined ? '' : stringArgument(rt, rt.once(textKind), separator);
      return Array.from(kind.read(self)!, toHex).join(glue);
    },
  };
}
