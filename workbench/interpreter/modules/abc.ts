import { filled } from '../core/allocation';
import { findAttribute, getAttribute, lookup, setAttribute } from '../core/attributes';
import { call } from '../core/calls';
import { dictEntries, giveByName } from '../core/dicts';
import { typeError } from '../core/errors';
import { withItems } from '../core/iteration';
import type { ModuleDefinition } from '../core/modules';
import { isTrue } from '../core/operators';
import { str } from '../core/protocols';
import { isRealName } from '../core/real-names';
import type { Runtime } from '../core/runtime';
import { newTuple } from '../core/sequences';
import { nameObject } from '../core/strings';
import {
  isSubtype,
  isTypeObject,
  type PyObject,
  type PyType,
  type TypeObject,
} from '../core/types';
import { newSet } from '../objects/set-operations';
import { classOfMetatype, constructorFunction, hasFlag, withLocals } from './python-written';
import { giveAttribute, libraryClass, withAttribute } from './weakref/library-class';

const FLAG = '__isabstractmethod__';

export const abcModule: ModuleDefinition = (rt) => {
  const metatype = rt.once(abcMetaType);
  const types: Record<string, PyType> = { ABCMeta: metatype };
  if (isRealName(rt, 'abc', 'ABC')) {
    types.ABC = classOfMetatype(rt, metatype, ['abc', 'ABC'], [], (namespace) =>
      giveByName(rt, namespace, '__slots__', newTuple(rt, [])),
    );
  }
  return {
    types,
    functions: {
      'abstractmethod(funcobj)'(method): PyObject {
        markAbstract(rt, method);
        return rt.own(method);
      },
    },
  };
};

export function markAbstract(rt: Runtime, method: PyObject): void {
  setAttribute(rt, method, FLAG, rt.true);
}

/** The classes registered with each abstract class. As in CPython, they are not owned. */
const registries = (): WeakMap<PyType, PyType[]> => new WeakMap();

export function abcMetaType(rt: Runtime): PyType {
  const { type } = rt.types;
  return libraryClass(rt, {
    name: 'ABCMeta',
    module: 'abc',
    base: type,
    values: {
      __new__: constructorFunction(rt, ([metatype, ...args], keywords) =>
        filled(rt, type.construct!((metatype as TypeObject).body, args, keywords), (made) =>
          noteAbstractMethods(rt, made as TypeObject),
        ),
      ),
    },
    variadic: {
      __call__(self, args, keywords): PyObject {
        checkConcrete(rt, self as TypeObject);
        return type.call!(self, args, keywords);
      },
    },
    methods: {
      'register(subclass)'(self, subclass): PyObject | void {
        if (!isTypeObject(subclass)) throw typeError(rt, 'Can only register classes');
        const owner = self.body as PyType;
        rt.once(registries).set(owner, [...(rt.once(registries).get(owner) ?? []), subclass.body]);
        if (rt.profile.machine.python3Objects) return rt.own(subclass);
      },
      '__instancecheck__(instance)': (self, instance) =>
        withAttribute(rt, instance, '__class__', (claimed) =>
          includes(rt, self.body as PyType, claimed),
        ),
      '__subclasscheck__(subclass)': (self, subclass) =>
        includes(rt, self.body as PyType, subclass),
    },
  });
}

function includes(rt: Runtime, abstract: PyType, candidate: PyObject): boolean {
  if (!isTypeObject(candidate)) throw typeError(rt, 'issubclass() arg 1 must be a class');
  const verdict = withLocals(rt, (keep) => {
    const hook = keep(findAttribute(rt, abstract.object, '__subclasshook__'));
    const answer = hook === null ? rt.notImplemented : keep(call(rt, hook, [candidate]));
    return answer === rt.notImplemented ? null : isTrue(rt, answer);
  });
  const relatives = [...(rt.once(registries).get(abstract) ?? []), ...abstract.subclasses];
  return (
    verdict ??
    (isSubtype(candidate.body, abstract) ||
      relatives.some((relative) => includes(rt, relative, candidate)))
  );
}

/** A property, static method or class method is abstract if the function in it is. */
function isAbstract(rt: Runtime, member: PyObject | null): boolean {
  if (member === null) return false;
  if (member.type.name === 'function') return hasFlag(rt, member, FLAG);
  const wrapped = ['fget', 'fset', '__func__'].filter(
    (name) => lookup(rt, member.type as PyType, name) !== null,
  );
  return wrapped.some((name) =>
    rt.consume(getAttribute(rt, member, name), (inner) => hasFlag(rt, inner, FLAG)),
  );
}

export function noteAbstractMethods(rt: Runtime, made: TypeObject): void {
  const names = made.body.mro.flatMap(({ dict }) =>
    dict === null ? [] : dictEntries(dict).map(({ key }) => str(rt, key)),
  );
  const abstract = [...new Set(names)].filter((name) =>
    isAbstract(rt, lookup(rt, made.body, name)),
  );
  const members = abstract.map((name) => nameObject(rt, name));
  giveAttribute(rt, made, '__abstractmethods__', newSet(rt, rt.types.frozenset, members));
}

function checkConcrete(rt: Runtime, self: TypeObject): void {
  // The check is in `object.__new__`, so a subclass of `dict`, say, escapes it.
  if (self.body.layout !== rt.types.object) return;
  const names = withAttribute(rt, self, '__abstractmethods__', (members) =>
    withItems(rt, members, (items) => items.map((item) => str(rt, item)).sort()),
  );
  if (names.length === 0) return;
  const lack = rt.profile.library.classes.lacksMethods(names);
  throw typeError(rt, `Can't instantiate abstract class ${self.body.name} ${lack}`);
}
