import type { DictObject } from '#given';
import { getAttribute, setAttribute } from '../core/attributes';
import { dictEntries, dictGet, dictSet, newDict } from '../core/dicts';
import { error, unsupported, valueError } from '../core/errors';
import { iterate } from '../core/iteration';
import type { ModuleDefinition } from '../core/modules';
import { newInt } from '../core/numbers';
import { equal } from '../core/operators';
import { format, hashOf, repr, str, toIndex } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { newList } from '../core/sequences';
import { newStr } from '../core/strings';
import { type PyObject, type PyType, type TypeObject, typeOf } from '../core/types';
import { newMappingProxy } from '../objects/dict-proxy';
import { classOfMetatype, requireDict, setAttributes, withLocals } from './python-written';
import { libraryClass, withAttribute } from './weakref/library-class';

export const enumModule: ModuleDefinition = (rt) => ({
  types: {
    auto: rt.once(autoType),
    Enum: classOfMetatype(rt, enumMetaType(rt), ['enum', 'Enum'], [memberBehaviour(rt)]),
  },
});

const autoType = (rt: Runtime): PyType =>
  libraryClass(rt, { name: 'auto', module: 'enum', base: rt.types.object });

function memberBehaviour(rt: Runtime): PyType {
  const title = (self: PyObject): string =>
    `${typeOf(self).name}.${withAttribute(rt, self, '_name_', (name) => str(rt, name))}`;
  return libraryClass(rt, {
    name: 'Enum',
    module: 'enum',
    base: rt.types.object,
    properties: {
      name: { get: (self) => getAttribute(rt, self, '_name_') },
      value: { get: (self) => getAttribute(rt, self, '_value_') },
    },
    methods: {
      '__str__()': title,
      '__repr__()': (self) =>
        `<${title(self)}: ${withAttribute(rt, self, '_value_', (it) => repr(rt, it))}>`,
      '__format__(spec)': (self, spec) =>
        rt.consume(newStr(rt, str(rt, self)), (text) => format(rt, text, str(rt, spec))),
      '__hash__()': (self) => withAttribute(rt, self, '_name_', (name) => hashOf(rt, name)),
      '__copy__()': (self) => rt.own(self),
      '__deepcopy__(memo)': (self) => rt.own(self),
    },
  });
}

/** The members of an enumeration by name, with their aliases, borrowed. */
function memberMap(rt: Runtime, enumeration: PyObject): DictObject {
  return withAttribute(rt, enumeration, '_member_map_', (map) =>
    requireDict(rt, map, '_member_map_'),
  );
}

function membersOf(rt: Runtime, enumeration: PyObject): PyObject[] {
  return [...new Set(dictEntries(memberMap(rt, enumeration)).map(({ value }) => value))];
}

function memberWith(rt: Runtime, enumeration: PyObject, value: PyObject): PyObject | undefined {
  return membersOf(rt, enumeration).find(
    (member) =>
      member === value || withAttribute(rt, member, '_value_', (own) => equal(rt, own, value)),
  );
}

function enumMetaType(rt: Runtime): PyType {
  return libraryClass(rt, {
    name: rt.profile.library.classes.enumMetaclass,
    module: 'enum',
    base: rt.types.type,
    properties: { __members__: { get: (self) => newMappingProxy(rt, memberMap(rt, self)) } },
    methods: {
      '__init__(name, bases, namespace)': (self, _name, _bases, namespace) =>
        makeMembers(
          rt,
          self as TypeObject,
          requireDict(rt, namespace, 'the namespace of an enumeration'),
        ),
      '__repr__()': (self) => `<enum '${(self as TypeObject).body.name}'>`,
      '__bool__()': () => true,
      '__len__()': (self) => membersOf(rt, self).length,
      '__iter__()': (self) =>
        rt.consume(newList(rt, membersOf(rt, self)), (list) => iterate(rt, list)),
      '__getitem__(name)'(self, name): PyObject {
        const member = dictGet(rt, memberMap(rt, self), name);
        if (member === null) throw error(rt, 'KeyError', name);
        return rt.own(member);
      },
      '__call__(value!, names=)'(self, value, names?: PyObject): PyObject {
        if (names !== undefined) throw unsupported('making an Enum by calling it');
        const member = memberWith(rt, self, value);
        if (member !== undefined) return rt.own(member);
        throw valueError(rt, `${repr(rt, value)} is not a valid ${(self as TypeObject).body.name}`);
      },
    },
  });
}

function makeMembers(rt: Runtime, self: TypeObject, namespace: DictObject): void {
  if (
    self.body.construct !== rt.types.object.construct ||
    self.body.initialize !== rt.types.object.initialize
  )
    throw unsupported('an Enum with a mixed-in type, __new__ or __init__');
  withLocals(rt, (keep) => {
    const map = keep(newDict(rt));
    setAttribute(rt, self, '_member_map_', map);
    let last: PyObject = keep(newInt(rt, 0));
    for (const { key, value: given } of dictEntries(namespace)) {
      if (/^_.*_$/.test(str(rt, key)) || typeOf(given).get !== undefined) continue;
      last = given.type === rt.once(autoType) ? keep(newInt(rt, toIndex(rt, last) + 1)) : given;
      let member = memberWith(rt, self, last);
      if (member === undefined) {
        member = keep(rt.types.type.call!(self, [], null));
        setAttributes(rt, member, { _value_: last, _name_: key, __objclass__: self });
      }
      dictSet(rt, map, key, member);
      setAttribute(rt, self, str(rt, key), member);
    }
  });
}
