import { filled } from '../core/allocation';
import { findAttribute, getAttribute, lookup, setAttribute } from '../core/attributes';
import { call } from '../core/calls';
import { dictEntries, dictSet, getByName, newDict } from '../core/dicts';
import { typeError, valueError } from '../core/errors';
import { repr, str } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { isStr } from '../core/strings';
import { isTypeObject, type PyObject, type PyType, type TypeObject, typeOf } from '../core/types';
import { updateDict } from '../objects/dict-merge';
import { hasFlag, newMarker, requireDict, setAttributes, withLocals } from './python-written';
import { originOf } from '../objects/alias';
import { libraryClass, withAttribute } from './weakref/library-class';

const FIELDS = '__dataclass_fields__';

/** What a `Field` object says. Its objects are borrowed, and null stands for `MISSING`. */
export interface Field {
  readonly object: PyObject;
  readonly name: string;
  readonly fallback: PyObject | null;
  readonly factory: PyObject | null;
  readonly inInit: boolean;
  readonly inRepr: boolean;
  readonly compared: boolean;
}

export const missing = (rt: Runtime): PyObject => newMarker(rt, 'dataclasses', '_MISSING_TYPE');

const fieldType = (rt: Runtime): PyType =>
  libraryClass(rt, { name: 'Field', module: 'dataclasses', base: rt.types.object });

/** `dataclasses.field`. */
export function newField(
  rt: Runtime,
  fallback = rt.once(missing),
  factory = rt.once(missing),
  init: PyObject = rt.true,
  shown: PyObject = rt.true,
  compare: PyObject = rt.true,
): PyObject {
  return filled(rt, call(rt, rt.once(fieldType).object), (field) =>
    setAttributes(rt, field, {
      default: fallback,
      default_factory: factory,
      init,
      repr: shown,
      compare,
    }),
  );
}

/** The fields of a dataclass or of an instance of one, or null for anything else. */
export function fieldsOf(rt: Runtime, object: PyObject): Field[] | null {
  const table = lookup(rt, isTypeObject(object) ? object.body : typeOf(object), FIELDS);
  return (
    table && dictEntries(requireDict(rt, table, FIELDS)).map(({ value }) => readField(rt, value))
  );
}

function readField(rt: Runtime, object: PyObject): Field {
  const optional = (name: string): PyObject | null =>
    withAttribute(rt, object, name, (value) => (value === rt.once(missing) ? null : value));
  return {
    object,
    name: withAttribute(rt, object, 'name', (name) => str(rt, name)),
    fallback: optional('default'),
    factory: optional('default_factory'),
    inInit: hasFlag(rt, object, 'init'),
    inRepr: hasFlag(rt, object, 'repr'),
    compared: hasFlag(rt, object, 'compare'),
  };
}

/** Reads a class's annotations into its table of fields, after those of its bases. */
export function collectFields(rt: Runtime, target: TypeObject): void {
  withLocals(rt, (keep) => {
    const table = keep(newDict(rt));
    for (const base of target.body.mro.slice(1).reverse()) {
      const inherited = base.dict && getByName(rt, base.dict, FIELDS);
      if (inherited !== null) updateDict(rt, table, inherited);
    }
    const annotations = rt.profile.syntax.lazyAnnotations
      ? keep(getAttribute(rt, target, '__annotations__'))
      : getByName(rt, target.body.dict!, '__annotations__');
    for (const { key, value } of annotations === null
      ? []
      : dictEntries(requireDict(rt, annotations, '__annotations__'))) {
      const origin = originOf(rt, value);
      if (isStr(rt, origin) && /^(typing\.)?ClassVar\b/.test(origin.body.value)) continue;
      const field = keep(declaredField(rt, target, str(rt, key)));
      setAttributes(rt, field, { name: key, type: value });
      checkDefault(rt, readField(rt, field));
      dictSet(rt, table, key, field);
    }
    setAttribute(rt, target, FIELDS, table);
  });
}

/** A `field()` in the class body gives way to its default, as a class attribute. */
function declaredField(rt: Runtime, target: TypeObject, name: string): PyObject {
  return withLocals(rt, (keep) => {
    const given = keep(findAttribute(rt, target, name));
    if (given === null || given.type.name === 'member_descriptor') return newField(rt);
    if (given.type !== rt.once(fieldType)) return newField(rt, given);
    const fallback = keep(getAttribute(rt, given, 'default'));
    setAttribute(rt, target, name, fallback === rt.once(missing) ? null : fallback);
    return rt.own(given);
  });
}

function checkDefault(rt: Runtime, { name, fallback }: Field): void {
  const { list, dict, set } = rt.types;
  if (fallback === null || ![list, dict, set].includes(typeOf(fallback).layout)) return;
  const kind = repr(rt, typeOf(fallback).object);
  throw valueError(
    rt,
    `mutable default ${kind} for field ${name} is not allowed: use default_factory`,
  );
}

export function requireFields(rt: Runtime, object: PyObject): Field[] {
  const fields = fieldsOf(rt, object);
  if (fields === null) throw typeError(rt, 'must be called with a dataclass type or instance');
  return fields;
}
