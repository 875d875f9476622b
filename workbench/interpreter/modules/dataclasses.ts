import { getAttribute, ownMember, setAttribute } from '../core/attributes';
import { call, splitArguments } from '../core/calls';
import { dictDelete, giveByName, isDict, newDict } from '../core/dicts';
import { typeError, unsupported } from '../core/errors';
import { withItems } from '../core/iteration';
import type { ModuleDefinition } from '../core/modules';
import { isTrue } from '../core/operators';
import { guardRecursion } from '../core/recursion';
import type { Runtime } from '../core/runtime';
import { newList, newTuple } from '../core/sequences';
import { nameObject, newStr } from '../core/strings';
import {
  type Arguments,
  isTypeObject,
  isUserClass,
  type Keywords,
  type PyObject,
  type TypeObject,
  typeOf,
} from '../core/types';
import { copyDict, dictOfPairs } from '../objects/dict-merge';
import { offers } from '../objects/library';
import { deepCopy } from './copy';
import { collectFields, fieldsOf, missing, newField, requireFields } from './dataclasses-fields';
import { frozenError, newInitializer, sharedMethods } from './dataclasses-methods';
import { keptEntries, refuseOptions, withLocals } from './python-written';
import { giveAttribute, newClosure } from './weakref/library-class';

const USUAL = {
  init: true,
  repr: true,
  eq: true,
  order: false,
  unsafe_hash: false,
  frozen: false,
  slots: false,
  weakref_slot: false,
};
type Options = typeof USUAL;

export const dataclassesModule: ModuleDefinition = (rt) => ({
  types: { FrozenInstanceError: rt.once(frozenError) },
  values: { MISSING: rt.own(rt.once(missing)) },
  functions: {
    'field(*, default=, default_factory=, init=, repr=, compare=, hash=, metadata=, kw_only=)'(
      ...args
    ): PyObject {
      const [fallback, factory, init, shown, compare, hash, metadata, kw_only] = args;
      refuseOptions('field', { hash, metadata, kw_only });
      return newField(rt, fallback, factory, init, shown, compare);
    },
    'fields(class_or_instance)': (object) =>
      newTuple(
        rt,
        requireFields(rt, object).map((field) => field.object),
      ),
    'is_dataclass(obj)': (object) => fieldsOf(rt, object) !== null,
    'asdict(obj)': (object) => asPlainData(rt, object),
  },
  variadic: {
    dataclass(args, keywords): PyObject {
      const { positional, named } = splitArguments(args, keywords);
      const options = readOptions(rt, named);
      const wrap = ([target]: Arguments): PyObject => makeDataclass(rt, target, options);
      return positional.length > 0 ? wrap(positional) : newClosure(rt, 'wrap', rt.none, wrap);
    },
    replace: (args, keywords) => replace(rt, args, keywords),
  },
});

function readOptions(rt: Runtime, named: Map<string, PyObject>): Options {
  const options = { ...USUAL };
  for (const [name, value] of named) {
    if (!Object.hasOwn(USUAL, name)) throw unsupported(`the argument ${name} of dataclass`);
    if (!offers(rt, `dataclass(${name})`))
      throw typeError(rt, `dataclass() got an unexpected keyword argument '${name}'`);
    options[name as keyof Options] = isTrue(rt, value);
  }
  return options;
}

function makeDataclass(rt: Runtime, target: PyObject, options: Options): PyObject {
  if (!isTypeObject(target) || !isUserClass(target.body))
    throw unsupported("dataclass on anything but a program's class");
  const lacks = (name: string): boolean => ownMember(rt, target.body, name) === null;
  const add = (...names: string[]): void =>
    names
      .filter(lacks)
      .forEach((name) => setAttribute(rt, target, name, rt.once(sharedMethods).get(name)!));
  collectFields(rt, target);
  if (options.init && lacks('__init__'))
    giveAttribute(rt, target, '__init__', newInitializer(rt, target, options.frozen));
  if (options.repr) add('__repr__');
  if (options.eq) add('__eq__');
  if (options.order) add('__lt__', '__le__', '__gt__', '__ge__');
  if (options.frozen) add('__setattr__', '__delattr__');
  if (options.unsafe_hash || (options.eq && options.frozen)) add('__hash__');
  else if (options.eq && lacks('__hash__')) setAttribute(rt, target, '__hash__', rt.none);
  return options.slots ? withSlots(rt, target, options.weakref_slot) : rt.own(target);
}

/** Slots cannot be added to a class, so it is made again, and the first becomes garbage. */
function withSlots(rt: Runtime, target: TypeObject, isWeak: boolean): PyObject {
  const { name, qualifiedName, dict, basesTuple, mro } = target.body;
  const names = requireFields(rt, target).map((field) => field.name);
  const isInherited = (slot: string): boolean =>
    mro.slice(1).some((base) => ownMember(rt, base, slot)?.type.name === 'member_descriptor');
  const slots = [...names.filter((slot) => !isInherited(slot)), ...(isWeak ? ['__weakref__'] : [])];
  return withLocals(rt, (keep) => {
    const namespace = keep(copyDict(rt, dict!));
    for (const key of [...names, '__dict__', '__weakref__'])
      dictDelete(rt, namespace, nameObject(rt, key));
    giveByName(
      rt,
      namespace,
      '__slots__',
      newTuple(
        rt,
        slots.map((slot) => nameObject(rt, slot)),
      ),
    );
    giveByName(rt, namespace, '__qualname__', newStr(rt, qualifiedName));
    return call(rt, typeOf(target).object, [keep(newStr(rt, name)), basesTuple!, namespace]);
  });
}

function replace(rt: Runtime, args: Arguments, keywords: Keywords): PyObject {
  const { positional, named } = splitArguments(args, keywords);
  const [original = rt.none] = positional;
  return withLocals(rt, (keep) => {
    for (const { name, inInit } of requireFields(rt, original))
      if (inInit && !named.has(name)) named.set(name, keep(getAttribute(rt, original, name)));
    return call(rt, typeOf(original).object, [...named.values()], [...named.keys()]);
  });
}

function asPlainData(rt: Runtime, object: PyObject): PyObject {
  const { list, tuple } = rt.types;
  return withLocals(rt, (keep) => {
    const plain = (part: PyObject): PyObject =>
      keep(guardRecursion(rt, '', () => asPlainData(rt, part)));
    const fields = isTypeObject(object) ? null : fieldsOf(rt, object);
    if (fields !== null)
      return dictOfPairs(
        rt,
        fields.flatMap(({ name }) => [
          nameObject(rt, name),
          plain(keep(getAttribute(rt, object, name))),
        ]),
      );
    if (object.type === rt.types.dict && isDict(rt, object))
      return dictOfPairs(
        rt,
        keptEntries(rt, keep, object).flatMap(({ key, value }) => [plain(key), plain(value)]),
      );
    if (object.type === list || object.type === tuple)
      return withItems(rt, object, (items) =>
        (object.type === list ? newList : newTuple)(rt, items.map(plain)),
      );
    return deepCopy(rt, object, keep(newDict(rt)));
  });
}
