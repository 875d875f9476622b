import { callMethod, findAttribute, getAttribute, lookup, setAttribute } from '../core/attributes';
import { call } from '../core/calls';
import { dictEntries, getByName, isDict, newDict, setByName } from '../core/dicts';
import { unsupported } from '../core/errors';
import { instanceDict } from '../core/instances';
import { forEach, withItems } from '../core/iteration';
import { isTrue } from '../core/operators';
import { getItem, setItem, str } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { isUserClass, type PyObject, type PyType, typeName, typeOf } from '../core/types';
import { isBytearray } from '../objects/bytes-buffer';
import { updateFromAny } from '../objects/dict-merge';
import { listFrom } from '../objects/list-extend';
import { defaultDictType } from './collections-defaultdict';
import { dequeType } from './collections-deque';
import { type Keep, withLocals } from './python-written';
import { namespaceType } from './types-namespace';

// CPython copies an instance as `pickle` would: it makes a blank one, and then fills it.

/** The difference between a shallow and a deep copy. */
export interface Copier {
  /** What the copy holds in place of a part of the original, owned. */
  part(part: PyObject): PyObject;
  /** Notes the copy before it is filled, so that a cycle leads back to it. */
  remember(copy: PyObject): void;
}

const PICKLING_HOOKS = ['__reduce__', '__reduce_ex__', '__getnewargs__', '__getinitargs__'];

export function rebuild(rt: Runtime, original: PyObject, copier: Copier): PyObject {
  const type = typeOf(original);
  const hook = PICKLING_HOOKS.find((name) => lookup(rt, type, name) !== null);
  if (hook !== undefined) throw unsupported(`copying an object with ${hook}`);
  return withLocals(rt, (keep) => {
    const part = (object: PyObject): PyObject => keep(copier.part(object));
    const copy = keep(newBlank(rt, keep, original, part));
    copier.remember(copy);
    copyState(rt, keep, original, copy, part);
    if (isDict(rt, original)) {
      forEach(rt, original, (key) =>
        setItem(rt, copy, part(key), part(keep(getItem(rt, original, key)))),
      );
    } else if (type.layout === rt.types.list || type.layout === rt.once(dequeType)) {
      forEach(rt, original, (item) => rt.drop(callMethod(rt, copy, 'append', [part(item)])));
    }
    return rt.own(copy);
  });
}

type Part = (object: PyObject) => PyObject;

function newBlank(rt: Runtime, keep: Keep, original: PyObject, part: Part): PyObject {
  const type = typeOf(original);
  const { object, list, dict, set, frozenset, tuple } = rt.types;
  const attribute = (name: string): PyObject => keep(getAttribute(rt, original, name));
  const construct = (args: PyObject[]): PyObject => type.construct!(type, args, null);
  if (type.mro.includes(rt.once(defaultDictType)))
    return call(rt, type.object, [attribute('default_factory')]);
  if (type.isClassic || [object, list, dict, rt.once(namespaceType)].includes(type.layout))
    return construct([]);
  if (type.layout === set || type.layout === frozenset)
    return call(rt, type.object, [part(keep(listFrom(rt, original)))]);
  if (type.layout === rt.once(dequeType))
    return call(rt, type.object, [attribute('maxlen')], ['maxlen']);
  if (isBytearray(original)) return call(rt, type.object, [original]);
  if (type.layout === tuple && lookup(rt, type, '_fields') !== null)
    return withItems(rt, original, (items) => construct(items.map(part)));
  throw unsupported(`copying a ${typeName(original)}`);
}

function copyState(rt: Runtime, keep: Keep, original: PyObject, copy: PyObject, part: Part): void {
  const type = typeOf(original);
  const hasGetter = lookup(rt, type, '__getstate__') !== null;
  const state = hasGetter
    ? keep(callMethod(rt, original, '__getstate__'))
    : type.hasDict
      ? instanceDict(rt, original)
      : rt.none;
  const slots = keep(newDict(rt));
  for (const name of hasGetter ? [] : slotNames(rt, type)) {
    const value = keep(findAttribute(rt, original, name));
    if (value !== null) setByName(rt, slots, name, value);
  }
  if (hasGetter ? state !== rt.none : isTrue(rt, state)) {
    const copied = part(state);
    if (keep(findAttribute(rt, copy, '__setstate__')) !== null)
      keep(callMethod(rt, copy, '__setstate__', [copied]));
    else if (isDict(rt, copied) && type.hasDict) updateFromAny(rt, instanceDict(rt, copy), copied);
    else throw unsupported('copying a state that is not a dict, without __setstate__');
  }
  for (const { key, value } of dictEntries(slots))
    setAttribute(rt, copy, str(rt, key), part(value));
}

function slotNames(rt: Runtime, type: PyType): string[] {
  return type.mro
    .filter((base) => isUserClass(base) && getByName(rt, base.dict!, '__slots__') !== null)
    .flatMap((base) => dictEntries(base.dict!))
    .filter(({ value }) => value.type.name === 'member_descriptor')
    .map(({ key }) => str(rt, key));
}
