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
  readonly value: string;
  /** Turns a position in `value` into an index of the whole string. */
  indexOf(position: number): number;
}

/** Null if the bounds cross, when not even the empty string is found. */
function windowOf(
  rt: Runtime,
  kind: StringKind,
  self: PyObject,
  start = rt.none,
  stop = rt.none,
): Window | null {
  const whole = kind.read(self)!;
  const body = self.body instanceof StringBody ? self.body : new StringBody(whole, 0xff);
  const range = fitSlice(rt, { start, stop, step: rt.none }, body.length);
  if (range.start > range.stop || (typeOf(start).index?.(start) ?? 0) > body.length) return null;
  const value = body.slice(range.start, range.start + range.count);
  const hasPairs = body.ceiling === MAX_CODE_POINT;
  return {
    value,
    indexOf: (at) => range.start + (hasPairs ? countCodePoints(value.slice(0, at)) : at),
  };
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
    (name: string, search: 'indexOf' | 'lastIndexOf', mustFind: boolean): FixedMethod<PyObject> =>
    (self, sought, start, end) => {
      const needle = needleOf(rt, kind, sought, `${name}() argument 1`);
      const window = windowOf(rt, kind, self, start, end);
      const at = window?.value[search](needle) ?? -1;
      if (at >= 0) return window!.indexOf(at);
      if (!mustFind) return -1;
      throw valueError(rt, `${kind.holdsNumbers ? 'subsection' : 'substring'} not found`);
    };

  const affixTest =
    (name: string, test: 'startsWith' | 'endsWith'): FixedMethod<PyObject> =>
    (self, affixes, start, end) => {
      const window = windowOf(rt, kind, self, start, end);
      const { strIsBytes, wording } = rt.profile.values;
      const matches = (affix: PyObject): boolean => {
        if (kind.name === 'text' && !strIsBytes && kind.read(affix) === null) {
          throw typeError(rt, `tuple for ${name} must only contain str, not ${typeName(affix)}`);
        }
        const value = stringArgument(rt, widened(rt, kind, [affix]), affix);
        return window !== null && window.value[test](value);
      };
      if (isTuple(rt, affixes)) return affixes.body.some(matches);
      if (kind.read(affixes) !== null) return matches(affixes);
      throw typeError(rt, wording.badAffix(kind.name, name, typeName(affixes)));
    };

  return {
    'find(sub, start?, end?)': finder('find', 'indexOf', false),
    'rfind(sub, start?, end?)': finder('rfind', 'lastIndexOf', false),
    'index(sub, start?, end?)': finder('index', 'indexOf', true),
    'rindex(sub, start?, end?)': finder('rindex', 'lastIndexOf', true),
    'count(sub, start?, end?)'(self, sought, start, end) {
      const needle = needleOf(rt, kind, sought, 'count() argument 1');
      const window = windowOf(rt, kind, self, start, end);
      return window === null ? 0 : countMatches(window.value, needle);
    },
    'startswith(prefix, start?, end?)': affixTest('startswith', 'startsWith'),
    'endswith(suffix, start?, end?)': affixTest('endswith', 'endsWith'),
  };
}
