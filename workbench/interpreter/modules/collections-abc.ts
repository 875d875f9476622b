import { lookup } from '../core/attributes';
import { call } from '../core/calls';
import { unsupported } from '../core/errors';
import type { ModuleDefinition } from '../core/modules';
import { staticFunction } from '../core/natives';
import { isRealName } from '../core/real-names';
import type { Runtime } from '../core/runtime';
import { isUserClass, type PyObject, type PyType } from '../core/types';
import { abcMetaType, markAbstract, noteAbstractMethods } from './abc';
import {
  mappingMixins,
  type Mixins,
  mutableMappingMixins,
  userDictMixins,
} from './collections-mappings';
import { libraryClass } from './weakref/library-class';

type Test = (rt: Runtime, type: PyType) => boolean;

const having =
  (...names: string[]): Test =>
  (rt, type) =>
    names.every((name) => ![null, rt.none].includes(lookup(rt, type, name)));

/** Matches the library's classes of these names, and whatever derives from them. */
const among =
  (...names: string[]): Test =>
  (_rt, type) =>
    type.mro.some(
      (base) => names.includes(base.name) && (!isUserClass(base) || base.isFromLibrary),
    );

interface AbstractSpec {
  /** Which classes count as subclasses without deriving from it. */
  readonly test: Test;
  readonly base?: string;
  /** The special methods that a subclass must define. */
  readonly abstract?: string;
  /** The special methods that it gives a subclass in CPython, and the model refuses. */
  readonly refused?: string;
  readonly mixins?: (rt: Runtime) => Mixins;
}

const MUTABLE_MAPPINGS = ['dict', 'WeakKeyDictionary', 'WeakValueDictionary'];
const MUTABLE_SEQUENCES = ['list', 'bytearray', 'deque'];
const SEQUENCES = ['tuple', 'str', 'unicode', 'bytes', 'range', 'xrange', 'memoryview'];

/** A base comes before the classes that derive from it. */
const SPECS: Record<string, AbstractSpec> = {
  Callable: { test: (_rt, type) => type.call !== undefined, abstract: 'call' },
  Container: { test: having('__contains__'), abstract: 'contains' },
  Hashable: { test: (_rt, type) => type.hash !== null, abstract: 'hash' },
  Sized: { test: (_rt, type) => type.length !== undefined, abstract: 'len' },
  Iterable: { test: having('__iter__'), abstract: 'iter' },
  Iterator: {
    test: (rt, type) => having('__iter__', rt.profile.machine.nextMethod)(rt, type),
    mixins: (rt) => ({ methods: { '__iter__()': (self) => rt.own(self) } }),
  },
  Generator: {
    test: having('__iter__', '__next__', 'send', 'throw', 'close'),
    refused: 'iter next',
  },
  Collection: {
    test: having('__len__', '__iter__', '__contains__'),
    abstract: 'len iter contains',
  },
  Mapping: {
    test: among(...MUTABLE_MAPPINGS, 'mappingproxy'),
    abstract: 'getitem iter len',
    mixins: mappingMixins,
  },
  MutableMapping: {
    test: among(...MUTABLE_MAPPINGS),
    base: 'Mapping',
    abstract: 'setitem delitem',
    mixins: mutableMappingMixins,
  },
  Sequence: { test: among(...SEQUENCES, ...MUTABLE_SEQUENCES), abstract: 'getitem len' },
  MutableSequence: {
    test: among(...MUTABLE_SEQUENCES),
    base: 'Sequence',
    abstract: 'setitem delitem',
    refused: 'iadd',
  },
  Set: {
    test: among('set', 'frozenset', 'WeakSet', 'dict_keys', 'dict_items'),
    abstract: 'contains iter len',
    refused: 'eq lt le gt ge and or sub xor',
  },
  MutableSet: { test: among('set', 'WeakSet'), base: 'Set' },
};

const specialNames = (stems = ''): string[] =>
  stems.split(' ').flatMap((stem) => (stem ? `__${stem}__` : []));

function abstractClass(rt: Runtime, name: string, spec: AbstractSpec, base: PyType): PyType {
  const { methods, variadic } = spec.mixins?.(rt) ?? {};
  const refusals = specialNames(`${spec.abstract ?? ''} ${spec.refused ?? ''}`).map((method) => [
    method,
    (): never => {
      throw unsupported(`${name}.${method}`);
    },
  ]);
  const hook = staticFunction(
    rt,
    '__subclasshook__(cls, subclass)',
    (asked: PyObject, candidate: PyObject) =>
      asked === type.object && spec.test(rt, candidate.body as PyType)
        ? true
        : rt.own(rt.notImplemented),
  );
  const type: PyType = rt.consume(
    call(rt, rt.types.classMethod.object, [hook]),
    (__subclasshook__) =>
      libraryClass(rt, {
        name,
        module: isRealName(rt, 'modules', 'collections.abc') ? 'collections.abc' : '_abcoll',
        metatype: rt.once(abcMetaType),
        base,
        slots: [],
        methods,
        variadic: { ...variadic, ...(Object.fromEntries(refusals) as Mixins['variadic']) },
        values: { __subclasshook__ },
      }),
  );
  for (const method of specialNames(spec.abstract)) markAbstract(rt, lookup(rt, type, method)!);
  noteAbstractMethods(rt, type.object);
  return type;
}

/** The abstract classes, by name. */
export function abstractCollections(rt: Runtime): Record<string, PyType> {
  const made: Record<string, PyType> = {};
  for (const [name, spec] of Object.entries(SPECS))
    made[name] = abstractClass(rt, name, spec, spec.base ? made[spec.base] : rt.types.object);
  return made;
}

export function userDictType(rt: Runtime): PyType {
  const base = rt.once(abstractCollections).MutableMapping;
  const metatype = rt.once(abcMetaType);
  const type = libraryClass(rt, {
    name: 'UserDict',
    module: 'collections',
    metatype,
    base,
    ...userDictMixins(rt),
  });
  noteAbstractMethods(rt, type.object);
  return type;
}

export const collectionsAbcModule: ModuleDefinition = (rt) => ({
  types: rt.once(abstractCollections),
});
