import type { DictObject, Entry } from '#given';
import { findAttribute, getAttribute, setAttribute } from '../core/attributes';
import { call } from '../core/calls';
import { dictEntries, giveByName, isDict, newDict } from '../core/dicts';
import { typeError, unsupported } from '../core/errors';
import { staticFunction, type VariadicFunction } from '../core/natives';
import { isTrue } from '../core/operators';
import { refuseIfReal } from '../core/real-names';
import type { Runtime } from '../core/runtime';
import { newTuple } from '../core/sequences';
import { newStr } from '../core/strings';
import { isTypeObject, type PyObject, type PyType, typeName, type TypeObject } from '../core/types';
import { libraryClass } from './weakref/library-class';

// What the modules that CPython writes in Python have in common.

/** Takes over an owned object, and lends it back. */
export type Keep = <Kept extends PyObject | null>(owned: Kept) => Kept;

export type Pair = Pick<Entry, 'key' | 'value'>;

/** Runs code that keeps objects as a Python function keeps its locals: until it ends. */
export function withLocals<Value>(rt: Runtime, run: (keep: Keep) => Value): Value {
  const locals: (PyObject | null)[] = [];
  try {
    return run((owned) => {
      locals.push(owned);
      return owned;
    });
  } finally {
    rt.dropAll(locals);
  }
}

/** A dict's entries as they are now. They stay alive even if Python code changes the dict. */
export function keptEntries(rt: Runtime, keep: Keep, dict: DictObject): Pair[] {
  return dictEntries(dict).map(({ key, value }) => ({
    key: keep(rt.own(key)),
    value: keep(rt.own(value)),
  }));
}

/** Python would try its luck with any object here, but the model reads a dict's own entries. */
export function requireDict(rt: Runtime, object: PyObject, role: string): DictObject {
  if (isDict(rt, object)) return object;
  throw unsupported(`a ${typeName(object)} as ${role}`);
}

/** `getattr(object, name, None)`, owned or null. It refuses a name that only the model lacks. */
export function optionalAttribute(rt: Runtime, object: PyObject, name: string): PyObject | null {
  const value = findAttribute(rt, object, name);
  if (value === null) refuseIfReal(rt, object, name);
  return value;
}

/** Whether an attribute is there and is true. */
export function hasFlag(rt: Runtime, object: PyObject, name: string): boolean {
  const value = findAttribute(rt, object, name);
  return value !== null && rt.consume(value, () => isTrue(rt, value));
}

/** Sets attributes to borrowed values, in order. */
export function setAttributes(rt: Runtime, self: PyObject, values: Record<string, PyObject>): void {
  for (const [name, value] of Object.entries(values)) setAttribute(rt, self, name, value);
}

/** `from module import name`, owned. */
export function imported(rt: Runtime, module: string, name: string): PyObject {
  return getAttribute(rt, rt.services.importModule(module), name);
}

/** Refuses the arguments that CPython takes and the model does not, if they were given. */
export function refuseOptions(title: string, options: Record<string, PyObject | undefined>): void {
  const given = Object.keys(options).find((name) => options[name] !== undefined);
  if (given !== undefined) throw unsupported(`the argument ${given} of ${title}`);
}

/** A `__new__` for a library class, borrowed. Its first argument is the class. */
export function constructorFunction(rt: Runtime, body: VariadicFunction): PyObject {
  const construct: VariadicFunction = (args, keywords) => {
    if (args.length > 0 && isTypeObject(args[0])) return body(args, keywords);
    throw typeError(rt, '__new__(X): X is not a type object');
  };
  return staticFunction(rt, '__new__', construct);
}

/** `metatype(name, bases, {'__module__': module, …})`, which the runtime owns for good. */
export function classOfMetatype(
  rt: Runtime,
  metatype: PyType,
  [module, name]: readonly [string, string],
  bases: readonly PyType[],
  fill?: (namespace: DictObject) => void,
): PyType {
  return withLocals(rt, (keep) => {
    const namespace = keep(newDict(rt));
    giveByName(rt, namespace, '__module__', newStr(rt, module));
    fill?.(namespace);
    const objects = bases.map(({ object }) => object);
    const args = [keep(newStr(rt, name)), keep(newTuple(rt, objects)), namespace];
    return (call(rt, metatype.object, args) as TypeObject).body;
  });
}

/** A class whose one instance marks something, such as a missing default. It is borrowed. */
export function newMarker(rt: Runtime, module: string, name: string): PyObject {
  return call(rt, libraryClass(rt, { name, module, base: rt.types.object }).object);
}
