import { lookup } from '../core/attributes';
import { unsupported } from '../core/errors';
import type { ModuleDefinition } from '../core/modules';
import { isRealName } from '../core/real-names';
import type { Runtime } from '../core/runtime';
import { isTypeObject, isUserClass, type PyObject, type PyType, type TypeObject, typeOf } from '../core/types';
import { moduleOf } from '../objects/class-names';
import { classOfMetatype, constructorFunction } from './python-written';
import { newAlias } from '../objects/alias';
import { libraryClass } from './weakref/library-class';

// These classes serve `isinstance` and annotations. They have none of their mixin methods.

type Test = (rt: Runtime, type: PyType) => boolean;

const having =
  (...names: string[]): Test =>
  (rt, type) =>
    names.every((name) => ![null, rt.none].includes(lookup(rt, type, name)));

/** Matches the library's classes of these names, and whatever derives from them. */
const among =
  (...names: string[]): Test =>
  (rt, type) =>
    type.mro.some((base) => names.includes(base.name) && (!isUserClass(base) || moduleOf(rt, base) !== '__main__'));

const MUTABLE_MAPPINGS = ['dict', 'WeakKeyDictionary', 'WeakValueDictionary'];
const SEQUENCES = ['list', 'tuple', 'str', 'unicode', 'bytes', 'range', 'xrange'];
const isIterable: Test = (rt, type) => type.iterate !== undefined && having('__iter__')(rt, type);

const TESTS: Record<string, Test> = {
  Callable: (_rt, type) => type.call !== undefined,
  Collection: having('__len__', '__iter__', '__contains__'),
  Container: having('__contains__'),
  Generator: having('__iter__', '__next__', 'send', 'throw', 'close'),
  Hashable: (_rt, type) => type.hash !== null,
  Iterable: isIterable,
  Iterator: (rt, type) => isIterable(rt, type) && type.next !== undefined,
  Mapping: among(...MUTABLE_MAPPINGS, 'mappingproxy'),
  MutableMapping: among(...MUTABLE_MAPPINGS),
  MutableSequence: among('list', 'bytearray', 'deque'),
  MutableSet: among('set', 'WeakSet'),
  Sequence: among(...SEQUENCES, 'bytearray', 'deque', 'memoryview'),
  Set: among('set', 'frozenset', 'WeakSet', 'dict_keys', 'dict_items'),
  Sized: (_rt, type) => type.length !== undefined,
};

/** The abstract classes, by name. */
export function abstractCollections(rt: Runtime): Record<string, PyType> {
  const module = isRealName(rt, 'modules', 'collections.abc') ? 'collections.abc' : '_abcoll';
  const matches = (self: PyObject, type: PyType): boolean => TESTS[(self as TypeObject).body.name](rt, type);
  const metatype = libraryClass(rt, {
    name: 'ABCMeta',
    module: 'abc',
    base: rt.types.type,
    values: {
      __new__: constructorFunction(rt, ([self, ...args], keywords) => {
        const [base] = args[1].body as PyObject[];
        if (base !== undefined) throw unsupported(`a subclass of a class in ${module}`);
        return rt.types.type.construct!((self as TypeObject).body, args, keywords);
      }),
    },
    methods: {
      '__instancecheck__(instance)': (self, instance) => matches(self, typeOf(instance)),
      '__subclasscheck__(subclass)': (self, other) => isTypeObject(other) && matches(self, other.body),
      '__getitem__(parameters)': (self, parameters) => newAlias(rt, self, parameters),
    },
  });
  return Object.fromEntries(Object.keys(TESTS).map((name) => [name, classOfMetatype(rt, metatype, [module, name], [])]));
}

export const collectionsAbcModule: ModuleDefinition = (rt) => ({ types: rt.once(abstractCollections) });
