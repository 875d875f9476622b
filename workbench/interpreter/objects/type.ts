import type { Container, DictObject, Visit } from '#given';
import { bind, isDataDescriptor, lookup, missingAttribute, ownMember } from '../core/attributes';
import { call, slotCall, splitArguments } from '../core/calls';
import { containerType, type TypeSpec } from '../core/define';
import {
  dictClear,
  dictDelete,
  getByName,
  giveByName,
  isDict,
  newDict,
  setByName,
} from '../core/dicts';
import { replaceField, typeError, unsupported } from '../core/errors';
import type { Accessor } from '../core/natives';
import { isRealName } from '../core/real-names';
import { type Runtime, shownAddress } from '../core/runtime';
import { isTuple, newList, newTuple } from '../core/sequences';
import { sharedKeysSize } from '../core/shared-keys';
import { isStr, nameObject } from '../core/strings';
import {
  type Arguments,
  isInstance,
  isSubtype,
  isTypeObject,
  isUserClass,
  type Keywords,
  type PyObject,
  type PyType,
  typeName,
  type TypeObject,
  typeOf,
} from '../core/types';
import { newInt } from '../core/numbers';
import { newAlias, unionSlot } from './alias';
import { classChanged, createClass, winningMetatype } from './class';
import { exposed, forgetLookups } from './class-dict';
import { leaveBases } from './class-family';
import { itemSizeOf } from './class-layout';
import { fullName, moduleOf } from './class-names';
import { newMappingProxy } from './dict-proxy';

type ClassSpec = TypeSpec<PyType, Container<PyType>>;

/** What `type(object)` gives, which for every old-style instance is the one type `instance`. */
function visibleType(rt: Runtime, object: PyObject): PyType {
  return typeOf(object).isClassic ? rt.types.classicInstance : typeOf(object);
}

export const typeType = containerType<PyType>((rt) => ({
  ...classBehaviour(rt),
  name: 'type',
  size: rt.profile.machine.sizes.type,
  subclassable: true,
  weakReferenceable: true,
  initialize: () => undefined,
  sizeOf(self): number {
    const { size, headerSize } = typeOf(self);
    // A builtin type lies outside the heap, with no header in front.
    if (!isUserClass(self.body)) return rt.profile.machine.sizes.staticType - headerSize;
    return size - headerSize + sharedKeysSize(rt, self.body);
  },
  repr({ body }): string {
    const word = !rt.profile.machine.python3Objects && !isUserClass(body) ? 'type' : 'class';
    return `<${word} '${fullName(rt, body)}'>`;
  },
  binary: unionSlot(rt),
  getItem(self, key): PyObject {
    const hook = lookup(rt, self.body, '__class_getitem__');
    if (hook !== null)
      return rt.consume(bind(rt, hook, null, self.body), (bound) => call(rt, bound, [key]));
    const isGeneric = self.body.mro.some(
      (base) =>
        (!isUserClass(base) || base.isFromLibrary) &&
        isRealName(rt, base.name, '__class_getitem__'),
    );
    if (isGeneric || (self.body === rt.types.type && rt.profile.library.classes.subscriptsBuiltins))
      return newAlias(rt, self, key);
    throw typeError(rt, rt.profile.machine.messages.notSubscriptable(typeName(self)));
  },
  members: () => ({
    methods: {
      'mro()': ({ body }) => newList(rt, objectsOf(body.mro)),
      '__subclasses__()': ({ body }) =>
        newList(rt, objectsOf([...body.subclasses].filter(({ object }) => object.refcount > 0))),
      '__instancecheck__(instance)': ({ body }, instance) => isInstance(instance, body),
      '__subclasscheck__(subclass)': ({ body }, subclass) =>
        isTypeObject(subclass) && isSubtype(subclass.body, body),
    },
    // `class` calls this by name, so the bound method is counted. It takes any arguments.
    classMethods: rt.profile.machine.python3Objects
      ? { __prepare__: (): PyObject => newDict(rt) }
      : undefined,
    attributes: {
      ...classAttributes(rt),
      ...(rt.profile.machine.qualifiedNames && { __qualname__: nameAccessor(rt, 'qualifiedName') }),
      __mro__: ({ body }) =>
        body.mroTuple === null ? newTuple(rt, objectsOf(body.mro)) : rt.own(body.mroTuple),
      __base__: ({ body }) => rt.own(body.bases.at(0)?.object ?? rt.none),
      __basicsize__: ({ body }) => body.size - body.headerSize,
      __itemsize__: ({ body }) => itemSizeOf(rt, body),
      __dict__({ body }): PyObject {
        if (body.dict === null) throw unsupported(`${body.name}.__dict__`);
        return newMappingProxy(rt, body.dict);
      },
    },
  }),
}));

export const classicClassType = containerType<PyType>((rt) => ({
  ...classBehaviour(rt),
  name: 'classobj',
  size: 72,
  weakReferenceable: true,
  repr: (self) => `<class ${fullName(rt, self.body)} at ${shownAddress(self)}>`,
  str: ({ body }) => fullName(rt, body),
  members: () => ({
    attributes: { ...classAttributes(rt), __dict__: ({ body }) => rt.own(exposed(rt, body.dict!)) },
  }),
}));

function objectsOf(types: readonly PyType[]): TypeObject[] {
  return types.map(({ object }) => object);
}

function classBehaviour(rt: Runtime): Omit<ClassSpec, 'name' | 'size'> {
  return {
    traverse({ body }, visit: Visit): void {
      for (const part of [body.dict, body.mroTuple, body.basesTuple])
        if (part !== null) visit(part);
    },
    clear({ body }): void {
      forgetLookups(rt, body);
      if (!body.isClassic) dictClear(rt, body.dict!);
      forgetLookups(rt, body);
      replaceField(rt, body, 'mroTuple', null);
    },
    dealloc({ body }): void {
      leaveBases(rt, body);
      forgetLookups(rt, body);
      for (const part of ['selfReference', 'dict', 'basesTuple', 'mroTuple'] as const)
        replaceField(rt, body, part, null);
      rt.dropAll(body.subclassRegister);
    },
    construct: (metatype, args, keywords) => constructClass(rt, metatype, args, keywords),
    call({ body: type }, args, keywords): PyObject {
      if (type === rt.types.type && args.length === 1)
        return rt.own(visibleType(rt, args[0]).object);
      const direct =
        !isUserClass(type) && rt.profile.machine.constructsWithoutTuple.includes(type.name);
      if (direct) return instantiate(rt, type, args, keywords);
      return slotCall(rt, args, keywords, () => instantiate(rt, type, args, keywords));
    },
    getAttribute: (self, name) => getClassAttribute(rt, self, name),
    setAttribute: (self, name, value) => setClassAttribute(rt, self, name, value),
  };
}

function instantiate(rt: Runtime, type: PyType, args: Arguments, keywords: Keywords): PyObject {
  if (type.construct === undefined) {
    const { function: callable, code, cell, traceback, classicInstance } = rt.types;
    // CPython can make these from their parts, in some versions at least.
    if ([callable, code, cell, traceback, classicInstance].includes(type))
      throw unsupported(`calling the type ${type.name}`);
    throw typeError(rt, `cannot create '${type.name}' instances`);
  }
  const object = type.construct(type, args, keywords);
  try {
    if (isInstance(object, type)) typeOf(object).initialize?.(object, args, keywords);
    return object;
  } catch (thrown) {
    rt.drop(object);
    throw thrown;
  }
}

function constructClass(
  rt: Runtime,
  metatype: PyType,
  args: Arguments,
  keywords: Keywords,
): PyObject {
  const { positional, named } = splitArguments(args, keywords);
  const [name, bases, namespace] = positional;
  if (positional.length !== 3) throw typeError(rt, 'type() takes 1 or 3 arguments');
  if (!isStr(rt, name) || !isTuple(rt, bases) || !isDict(rt, namespace))
    throw typeError(rt, 'type() takes a name, a tuple and a dict');
  if (!bases.body.every(isTypeObject)) throw typeError(rt, 'bases must be types');

  const winner = winningMetatype(rt, metatype, bases.body);
  if (winner !== metatype && winner.construct !== rt.types.type.construct)
    return winner.construct!(winner, args, keywords);
  const types = bases.body.map((base) => base.body as PyType);
  return createClass(rt, winner, name.body.value, types, namespace, {
    basesTuple: bases,
    args: [...named.values()],
    keywords,
  });
}

function getClassAttribute(rt: Runtime, self: TypeObject, name: string): PyObject | null {
  const metatype = typeOf(self);
  const metaMember = lookup(rt, metatype, name);
  if (metaMember !== null && isDataDescriptor(metaMember))
    return bind(rt, metaMember, self, metatype);
  const member = lookup(rt, self.body, name);
  if (member !== null) return bind(rt, member, null, self.body);
  return metaMember && bind(rt, metaMember, self, metatype);
}

function setClassAttribute(
  rt: Runtime,
  self: TypeObject,
  name: string,
  value: PyObject | null,
): void {
  const type = self.body;
  if (type.dict === null)
    throw typeError(rt, rt.profile.machine.messages.immutableType(type.name, name));
  const metaMember = name === '__module__' ? null : lookup(rt, typeOf(self), name);
  if (metaMember !== null && isDataDescriptor(metaMember))
    return typeOf(metaMember).set!(metaMember, self, value);

  // The old value must not die while a remembered lookup still points at it.
  const old = getByName(rt, type.dict, name);
  if (old === null && value === null) throw missingAttribute(rt, self, name);
  if (old !== null) rt.own(old);
  if (value === null) dictDelete(rt, type.dict, nameObject(rt, name));
  else setByName(rt, type.dict, name, value);
  classChanged(rt, type, name);
  rt.drop(old);
}

function nameAccessor(rt: Runtime, field: 'name' | 'qualifiedName'): Accessor<TypeObject> {
  return {
    get: ({ body }) => body[field],
    set({ body }, value): void {
      if (value === null || !isStr(rt, value))
        throw typeError(rt, `can only assign string to ${body.name}.__name__`);
      body[field] = value.body.value;
      if (!rt.profile.machine.qualifiedNames) body.qualifiedName = body.name;
    },
  };
}

function classAttributes(rt: Runtime): Record<string, Accessor<TypeObject>> {
  return {
    __name__: nameAccessor(rt, 'name'),
    __module__: { get: ({ body }) => moduleOf(rt, body) ?? rt.profile.machine.builtinsModule },
    __bases__: {
      get: ({ body }) =>
        body.basesTuple === null ? newTuple(rt, objectsOf(body.bases)) : rt.own(body.basesTuple),
    },
    ...(rt.profile.syntax.lazyAnnotations && {
      __annotations__: { get: ({ body }: TypeObject) => rt.own(lazyAnnotations(rt, body)) },
    }),
  };
}

function lazyAnnotations(rt: Runtime, type: PyType): PyObject {
  const dict = type.dict as DictObject;
  const known =
    ownMember(rt, type, '__annotations__') ?? ownMember(rt, type, '__annotations_cache__');
  if (known !== null) return known;
  const annotate = ownMember(rt, type, '__annotate_func__');
  const made =
    annotate === null
      ? newDict(rt)
      : rt.consume(newInt(rt, 1), (format) => call(rt, annotate, [format]));
  giveByName(rt, dict, '__annotations_cache__', made);
  return made;
}
