// The methods that look for one string in another.
import { typeError, valueError } from '../core/errors';
import type { FixedMethod } from '../core/natives';
import type { Runtime } from '../core/runtime';
import { isTuple } from '../core/sequences';
import { fitSlice } from '../core/slices';
import { StringBody } from '../core/strings';
import { type PyObject, typeName, typeOf } from '../core/types';
import { countCodePoints, MAX_CODE_POINT } from '../text/code-points';
import { countMatches } from '../text/edit';
import { toByte } from './bytes-conversion';
import { stringArgument, type StringKind, widened } from './string-kinds';

/** The part of a string between the `start` and `end` arguments. */
interface Window {
  readonly body: StringBody;
  readonly start: number;
  readonly end: number;
}

function bodyOf(kind: StringKind, self: PyObject): StringBody {
  // Reading it is what rejects a Python 2 `str` that cannot stand for `unicode`.
  const whole = kind.read(self)!;
  return self.body instanceof StringBody ? self.body : new StringBody(whole, 0xff);
}

/** Null if the bounds cross, when not even the empty string is found. */
function windowOf(
  rt: Runtime,
  kind: StringKind,
  self: PyObject,
  start = rt.none,
  stop = rt.none,
): Window | null {
  const body = bodyOf(kind, self);
  const range = fitSlice(rt, { start, stop, step: rt.none }, body.length);
  if (range.start > range.stop || (typeOf(start).index?.(start) ?? 0) > body.length) return null;
  return { body, start: range.start, end: range.start + range.count };
}

/** At most `length` characters from one end of a window. */
function endOf({ body, start, end }: Window, length: number, isBack: boolean): string {
  const taken = Math.min(length, end - start);
  return isBack ? body.slice(end - taken, end) : body.slice(start, start + taken);
}

const FIRST_REACH = 256;

/** The index of a match, or -1. It reads ever more, so a match near that end costs little. */
function search(window: Window, needle: string, fromBack: boolean): number {
  const { body, start, end } = window;
  for (let reach = FIRST_REACH + needle.length; ; reach *= 8) {
    const part = endOf(window, reach, fromBack);
    const at = fromBack ? part.lastIndexOf(needle) : part.indexOf(needle);
    if (at >= 0) {
      const skipped = body.ceiling === MAX_CODE_POINT ? countCodePoints(part.slice(0, at)) : at;
      return (fromBack ? Math.max(start, end - reach) : start) + skipped;
    }
    if (reach >= end - start) return -1;
  }
}

/** `needle in self`. */
export function holdsText(kind: StringKind, self: PyObject, needle: string): boolean {
  const body = bodyOf(kind, self);
  return search({ body, start: 0, end: body.length }, needle, false) >= 0;
}

/** What to look for: a string or, in bytes, also one byte's number. */
export function needleOf(rt: Runtime, kind: StringKind, object: PyObject, place = ''): string {
  const isNumber = kind.holdsNumbers && typeOf(object).index !== undefined;
  if (isNumber) return toByte(rt, object);
  if (place !== '' && kind.holdsNumbers && kind.read(object) === null) {
    throw typeError(
      rt,
      `argument should be integer or bytes-like object, not '${typeName(object)}'`,
    );
  }
  return stringArgument(rt, kind, object, place);
}

export function searchMethods(
  rt: Runtime,
  kind: StringKind,
): Record<string, FixedMethod<PyObject>> {
  const finder =
    (name: string, fromBack: boolean, mustFind: boolean): FixedMethod<PyObject> =>
    (self, sought, start, end) => {
      const needle = needleOf(rt, kind, sought, `${name}() argument 1`);
      const window = windowOf(rt, kind, self, start, end);
      const at = window === null ? -1 : search(window, needle, fromBack);
      if (at >= 0 || !mustFind) return at;
      throw valueError(rt, `${kind.holdsNumbers ? 'subsection' : 'substring'} not found`);
    };

  const affixTest =
    (name: string, isBack: boolean): FixedMethod<PyObject> =>
    (self, affixes, start, end) => {
      const window = windowOf(rt, kind, self, start, end);
      const { strIsBytes, wording } = rt.profile.values;
      const matches = (affix: PyObject): boolean => {
        if (kind.name === 'text' && !strIsBytes && kind.read(affix) === null) {
          throw typeError(rt, `tuple for ${name} must only contain str, not ${typeName(affix)}`);
        }
        const value = stringArgument(rt, widened(rt, kind, [affix]), affix);
        return window !== null && endOf(window, countCodePoints(value), isBack) === value;
      };
      if (isTuple(rt, affixes)) return affixes.body.some(matches);
      if (kind.read(affixes) !== null) return matches(affixes);
      throw typeError(rt, wording.badAffix(kind.name, name, typeName(affixes)));
    };

  return {
    'find(sub, start?, end?)': finder('find', false, false),
    'rfind(sub, start?, end?)': finder('rfind', true, false),
    'index(sub, start?, end?)': finder('index', false, true),
    'rindex(sub, start?, end?)': finder('rindex', true, true),
    'count(sub, start?, end?)'(self, sought, start, end) {
      const needle = needleOf(rt, kind, sought, 'count() argument 1');
      const window = windowOf(rt, kind, self, start, end);
      return window === null
        ? 0
        : countMatches(window.body.slice(window.start, window.end), needle);
    },
    'startswith(prefix, start?, end?)': affixTest('startswith', false),
    'endswith(suffix, start?, end?)': affixTest('endswith', true),
  };
}
