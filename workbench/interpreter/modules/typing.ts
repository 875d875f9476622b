import type { DictObject } from '#given';
import { getAttribute, setAttribute } from '../core/attributes';
import { call } from '../core/calls';
import { dictEntries, getByName } from '../core/dicts';
import { unsupported } from '../core/errors';
import type { ModuleDefinition } from '../core/modules';
import { staticFunction } from '../core/natives';
import { str } from '../core/protocols';
import { isRealName } from '../core/real-names';
import type { Runtime } from '../core/runtime';
import { newList } from '../core/sequences';
import { nameObject } from '../core/strings';
import type { Arguments, PyObject, PyType, TypeObject } from '../core/types';
import {
  classOfMetatype,
  constructorFunction,
  imported,
  requireDict,
  withLocals,
} from './python-written';
import { newAlias } from '../objects/alias';
import { libraryClass } from './weakref/library-class';

const ANNOTATIONS = (
  'Annotated Any Callable ClassVar Collection ContextManager DefaultDict Deque Dict Final ' +
  'FrozenSet Generator Hashable Iterable Iterator List Literal Mapping MutableMapping NoReturn ' +
  'Optional Self Sequence Set TextIO Tuple Type Union'
).split(' ');

export const typingModule: ModuleDefinition = (rt) => {
  const named = (name: PyObject): PyObject => newAlias(rt, name, rt.none);
  const annotations = ANNOTATIONS.filter((name) => isRealName(rt, 'typing', name));
  return {
    types: { Generic: genericType(rt), NamedTuple: namedTupleBase(rt) },
    values: {
      TYPE_CHECKING: false,
      ...Object.fromEntries(annotations.map((name) => [name, named(nameObject(rt, name))])),
    },
    functions: { 'cast(typ!, val!)': (_type, value) => rt.own(value) },
    variadic: { TypeVar: ([name = rt.none]) => named(name) },
  };
};

function genericType(rt: Runtime): PyType {
  const subscript = staticFunction(
    rt,
    '__class_getitem__(cls, parameters)',
    (origin: PyObject, parameters: PyObject) => newAlias(rt, origin, parameters),
  );
  return rt.consume(call(rt, rt.types.classMethod.object, [subscript]), (__class_getitem__) =>
    libraryClass(rt, {
      name: 'Generic',
      module: 'typing',
      base: rt.types.object,
      slots: [],
      values: { __class_getitem__ },
    }),
  );
}

/** A class statement with this base makes a named tuple in place of a subclass. */
function namedTupleBase(rt: Runtime): PyType {
  const metatype = libraryClass(rt, {
    name: 'NamedTupleMeta',
    module: 'typing',
    base: rt.types.type,
    values: {
      __new__: constructorFunction(rt, ([self, ...args]) =>
        (args[1].body as Arguments).length === 0
          ? rt.types.type.construct!((self as TypeObject).body, args, null)
          : namedTupleFrom(rt, args[0], args[2] as DictObject),
      ),
    },
    variadic: {
      __call__(): never {
        throw unsupported('calling NamedTuple');
      },
    },
  });
  return classOfMetatype(rt, metatype, ['typing', 'NamedTuple'], []);
}

function namedTupleFrom(rt: Runtime, name: PyObject, namespace: DictObject): PyObject {
  return withLocals(rt, (keep) => {
    const plain = keep(
      call(rt, rt.types.type.object, [name, keep(call(rt, rt.types.tuple.object)), namespace]),
    );
    const annotations = requireDict(
      rt,
      keep(getAttribute(rt, plain, '__annotations__')),
      '__annotations__',
    );
    const fields = dictEntries(annotations).map(({ key }) => key);
    const defaults = fields.flatMap((field) => getByName(rt, namespace, str(rt, field)) ?? []);
    const args = [name, keep(newList(rt, fields)), keep(newList(rt, defaults))];
    const made = keep(
      call(rt, keep(imported(rt, 'collections', 'namedtuple')), args, ['defaults']),
    );
    for (const { key, value } of dictEntries(namespace)) {
      const isOwn = !fields.includes(key) && !str(rt, key).endsWith('cell__');
      if (isOwn) setAttribute(rt, made, str(rt, key), value);
    }
    return rt.own(made);
  });
}
