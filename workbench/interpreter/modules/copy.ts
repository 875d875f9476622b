import type { DictObject } from '#given';
import { callMethod } from '../core/attributes';
import { call } from '../core/calls';
import { dictGet, dictSet, forEachEntry, isDict, newDict } from '../core/dicts';
import { typeError } from '../core/errors';
import { forEach } from '../core/iteration';
import type { ModuleDefinition } from '../core/modules';
import { newInt } from '../core/numbers';
import { guardRecursion } from '../core/recursion';
import { idOf, type Runtime } from '../core/runtime';
import { newList } from '../core/sequences';
import { isTypeObject, type PyObject, typeOf } from '../core/types';
import { type MethodBody, newMethod } from '../core/methods';
import { isBytearray } from '../objects/bytes-buffer';
import { tupleFrom } from '../objects/tuple';
import { type Copier, rebuild } from './copy-instances';
import { type Keep, optionalAttribute, withLocals } from './python-written';

export const copyModule: ModuleDefinition = (rt) => ({
  functions: {
    'copy(x!)': (original) => shallowCopy(rt, original),
    'deepcopy(x!, memo=)': (original, given = rt.none) =>
      rt.consume(given === rt.none ? newDict(rt) : rt.own(given), (memo) => {
        if (!isDict(rt, memo)) throw typeError(rt, 'memo must be a dict');
        return deepCopy(rt, original, memo);
      }),
  },
});

function isAtomic(rt: Runtime, object: PyObject): boolean {
  const { none, ellipsis, notImplemented, int, long, bool, float, text, bytes } = rt.types;
  const { builtin, code, weakref } = rt.types;
  const values = [none, ellipsis, notImplemented, int, long, bool, float, text, bytes];
  return (
    isTypeObject(object) ||
    [...values, builtin, code, weakref, rt.types.function].includes(typeOf(object))
  );
}

function shallowCopy(rt: Runtime, original: PyObject): PyObject {
  const type = typeOf(original);
  const { tuple, frozenset, list, dict, set } = rt.types;
  if (isAtomic(rt, original) || type === tuple || type === frozenset) return rt.own(original);
  if ([list, dict, set].includes(type) && !rt.profile.containerTypes.classicSequences)
    return callMethod(rt, original, 'copy');
  if ([list, dict, set].includes(type) || isBytearray(original))
    return call(rt, type.object, [original]);
  const hook = optionalAttribute(rt, type.object, '__copy__');
  if (hook !== null) return rt.consume(hook, () => call(rt, hook, [original]));
  return rebuild(rt, original, { part: (part) => rt.own(part), remember: () => undefined });
}

/** `memo` maps the ids of originals to their copies, and its own id to a list of the originals. */
export function deepCopy(rt: Runtime, original: PyObject, memo: DictObject): PyObject {
  if (isAtomic(rt, original)) return rt.own(original);
  return withLocals(rt, (keep) => {
    const id = keep(newInt(rt, idOf(original)));
    const known = dictGet(rt, memo, id);
    if (known !== null) return rt.own(known);
    const copier: Copier = {
      part: (part) => guardRecursion(rt, '', () => deepCopy(rt, part, memo)),
      remember: (copy) => dictSet(rt, memo, id, copy),
    };
    const hook = keep(optionalAttribute(rt, original, '__deepcopy__'));
    const made = keep(hook === null ? copyParts(rt, original, copier) : call(rt, hook, [memo]));
    // A tuple inside itself has been copied by now, on the way round.
    const copy = (original.type === rt.types.tuple && dictGet(rt, memo, id)) || made;
    if (copy !== original) {
      copier.remember(copy);
      keepOriginal(rt, keep, original, memo);
    }
    return rt.own(copy);
  });
}

function keepOriginal(rt: Runtime, keep: Keep, original: PyObject, memo: DictObject): void {
  const id = keep(newInt(rt, idOf(memo)));
  const originals = dictGet(rt, memo, id);
  if (originals === null) dictSet(rt, memo, id, keep(newList(rt, [original])));
  else keep(callMethod(rt, originals, 'append', [original]));
}

function copyParts(rt: Runtime, original: PyObject, copier: Copier): PyObject {
  const { list, tuple, dict, method } = rt.types;
  const type = typeOf(original);
  return withLocals(rt, (keep) => {
    if (type === method) {
      const { callable, self, owner } = original.body as MethodBody;
      return newMethod(rt, callable, self && keep(copier.part(self)), owner);
    }
    if (type === dict) {
      const copy = keep(newDict(rt));
      copier.remember(copy);
      forEachEntry(rt, original as DictObject, (key, value) => {
        const item = keep(copier.part(value));
        dictSet(rt, copy, keep(copier.part(key)), item);
      });
      return rt.own(copy);
    }
    if (type !== list && type !== tuple) return rebuild(rt, original, copier);

    const items = keep(newList(rt));
    if (type === list) copier.remember(items);
    let changed = false;
    forEach(rt, original, (item) =>
      rt.consume(copier.part(item), (copy) => {
        changed ||= copy !== item;
        rt.drop(callMethod(rt, items, 'append', [copy]));
      }),
    );
    if (type === list) return rt.own(items);
    return changed ? tupleFrom(rt, items) : rt.own(original);
  });
}
