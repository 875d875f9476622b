import { attach } from '../../heap/attach';
import { getAttribute, lookup } from '../core/attributes';
import { getByName, newDict, setByName } from '../core/dicts';
import { Raised, typeError } from '../core/errors';
import { type FixedMethod, Native } from '../core/natives';
import { richCompare } from '../core/operators';
import { hashOf, repr, showOnce, str } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { tupleOfOwned } from '../core/sequences';
import { COMPARISON_METHODS } from '../core/special-methods';
import { newStr } from '../core/strings';
import { type PyObject, type PyType, type TypeObject, typeOf } from '../core/types';
import type { FunctionObject } from '../machine/bodies';
import { type Field, missing, requireFields } from './dataclasses-fields';
import { withLocals } from './python-written';
import { libraryClass, withAttribute } from './weakref/library-class';

// The methods that `@dataclass` adds to a class.

export const frozenError = (rt: Runtime): PyType =>
  libraryClass(rt, {
    name: 'FrozenInstanceError',
    module: 'dataclasses',
    base: rt.services.errorType('AttributeError'),
  });

/** As in CPython, `__init__` is written out and compiled, so that calls of it behave as any other's. */
export function newInitializer(rt: Runtime, target: TypeObject, isFrozen: boolean): PyObject {
  const fields = requireFields(rt, target);
  checkOrder(rt, fields);
  const parameters = fields
    .filter(({ inInit }) => inInit)
    .map(
      ({ name, fallback, factory }) =>
        name + (factory ? '=_MISSING' : fallback ? `=_default_${name}` : ''),
    );
  const lines = fields.flatMap((field) => {
    const value = initialValue(field);
    if (value === null) return [];
    return isFrozen
      ? `object.__setattr__(self, '${field.name}', ${value})`
      : `self.${field.name} = ${value}`;
  });
  if (lookup(rt, target.body, '__post_init__') !== null) lines.push('self.__post_init__()');
  const source = `def __init__(${['self', ...parameters].join(', ')}):\n ${lines.join('\n ') || 'pass'}\n`;

  return withLocals(rt, (keep) => {
    const [globals, locals] = [keep(newDict(rt)), keep(newDict(rt))];
    setByName(rt, globals, '_MISSING', rt.once(missing));
    for (const { name, fallback, factory } of fields)
      setByName(rt, globals, `_default_${name}`, factory ?? fallback ?? rt.none);
    keep(rt.services.evaluate('exec', keep(newStr(rt, source)), globals, locals));
    const made = getByName(rt, locals, '__init__') as FunctionObject;
    made.body.qualifiedName = `${target.body.qualifiedName}.__init__`;
    return rt.own(made);
  });
}

function initialValue({ name, fallback, factory, inInit }: Field): string | null {
  if (factory !== null)
    return `_default_${name}()${inInit ? ` if ${name} is _MISSING else ${name}` : ''}`;
  return inInit ? name : fallback && `_default_${name}`;
}

function checkOrder(rt: Runtime, fields: readonly Field[]): void {
  let optional: string | null = null;
  for (const { name, fallback, factory } of fields.filter(({ inInit }) => inInit)) {
    if (fallback !== null || factory !== null) optional = name;
    else if (optional !== null)
      throw typeError(rt, rt.profile.library.classes.followsDefault(name, optional));
  }
}

/** The other methods, by name, borrowed. They find an instance's fields through its class. */
export function sharedMethods(rt: Runtime): Map<string, PyObject> {
  const compared = (self: PyObject): PyObject =>
    tupleOfOwned(
      rt,
      requireFields(rt, self).flatMap((field) =>
        field.compared ? getAttribute(rt, self, field.name) : [],
      ),
    );
  const refuse = (verb: string, name: PyObject): never => {
    throw new Raised(rt.once(frozenError), `cannot ${verb} field '${str(rt, name)}'`);
  };
  const methods: Record<string, FixedMethod<PyObject>> = {
    '__repr__()': (self) => showOnce(rt, self, '...', () => show(rt, self)),
    '__hash__()': (self) => rt.consume(compared(self), (values) => hashOf(rt, values)),
    '__setattr__(name, value)': (_self, name) => refuse('assign to', name),
    '__delattr__(name)': (_self, name) => refuse('delete', name),
  };
  for (const operator of ['==', '<', '<=', '>', '>='] as const) {
    attach(methods, {
      [`${COMPARISON_METHODS[operator]}(other)`]: (self, other) =>
        other.type === self.type
          ? withLocals(rt, (keep) =>
              richCompare(rt, keep(compared(self)), keep(compared(other)), operator),
            )
          : rt.own(rt.notImplemented),
    });
  }
  return new Map(
    Object.entries(methods).map(([declaration, body]) => {
      const native = new Native(rt, declaration, body, rt.types.object);
      return [native.name, rt.staticContainer(rt.types.methodDescriptor, native)];
    }),
  );
}

function show(rt: Runtime, self: PyObject): string {
  const shown = requireFields(rt, self)
    .filter(({ inRepr }) => inRepr)
    .map(({ name }) => `${name}=${withAttribute(rt, self, name, (value) => repr(rt, value))}`);
  return `${typeOf(self).qualifiedName}(${shown.join(', ')})`;
}
