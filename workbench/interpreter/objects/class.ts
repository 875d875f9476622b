import type { DictObject, Holder, TupleObject } from '#given';
import { newContainer } from '../core/allocation';
import { callSpecial, getAttribute } from '../core/attributes';
import { call } from '../core/calls';
import { dictDelete, dictEntries, getByName, giveByName, newDict, setByName } from '../core/dicts';
import { typeError } from '../core/errors';
import { repr } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { newTuple } from '../core/sequences';
import { isStr, nameObject } from '../core/strings';
import {
  type Arguments,
  emptyType,
  isSubtype,
  type Keywords,
  type PyObject,
  type PyType,
  type TypeObject,
  typeOf,
} from '../core/types';
import { superType } from './super';
import { claimDict } from './class-dict';
import { joinBases } from './class-family';
import { bestBase, layOut } from './class-layout';
import { orderAsTuple, resolutionOrder } from './class-order';
import { updateSlots } from './class-slots';
import { copyDict, updateDict } from './dict-merge';

/** What a class statement passes on beside the name, the bases and the namespace. */
export interface ClassExtras {
  /** The tuple that the bases came in, which becomes `__bases__`. */
  readonly basesTuple?: TupleObject;
  /** For `__init_subclass__`. */
  readonly args?: Arguments;
  readonly keywords?: Keywords;
}

/** `type(name, bases, namespace)`, owned. */
export function createClass(
  rt: Runtime,
  metatype: PyType,
  name: string,
  given: PyType[],
  namespace: DictObject,
  extras: ClassExtras = {},
): TypeObject {
  const type = emptyType();
  type.name = type.qualifiedName = name;
  type.subclassable = true;
  type.isClassic = metatype === rt.types.classicClass;
  type.bases = given.length > 0 || type.isClassic ? given : [rt.types.object];
  if (!type.isClassic && type.bases.every((base) => base.isClassic))
    throw typeError(rt, "a new-style class can't have only classic bases");
  type.mro = resolutionOrder(rt, type);
  const base = type.isClassic ? rt.types.classicInstance : bestBase(rt, type.bases);

  const reusesTuple = extras.basesTuple !== undefined && type.bases === given;
  type.basesTuple = reusesTuple
    ? rt.own(extras.basesTuple)
    : newTuple(
        rt,
        type.bases.map(({ object }) => object),
      );
  type.dict = type.isClassic ? rt.own(namespace) : newDict(rt);
  if (!type.isClassic) updateDict(rt, type.dict, namespace);
  claimDict(rt, type);
  type.object = newContainer(rt, metatype, type);

  return rt.consume(type.object, (object) => {
    adaptNamespace(rt, type);
    layOut(rt, type, base);
    if (getByName(rt, type.dict!, '__doc__') === null)
      setByName(rt, type.dict!, '__doc__', rt.none);
    if (!type.isClassic) type.mroTuple = orderAsTuple(rt, type);
    joinBases(rt, type);
    updateSlots(rt, type);
    if (rt.profile.machine.python3Objects) announce(rt, type, extras);
    return rt.own(object);
  });
}

/** The most derived among a metaclass and the classes of the bases. */
export function winningMetatype(rt: Runtime, metatype: PyType, bases: readonly PyObject[]): PyType {
  let winner = metatype;
  for (const candidate of bases.map(typeOf)) {
    if (candidate === rt.types.classicClass || isSubtype(winner, candidate)) continue;
    if (winner !== rt.types.classicClass && !isSubtype(candidate, winner)) {
      const rule =
        'the metaclass of a derived class must be a (non-strict) subclass of the metaclasses of all its bases';
      throw typeError(rt, `metaclass conflict: ${rule}`);
    }
    winner = candidate;
  }
  return winner;
}

/** Takes out of the namespace what was only a message to `type`, and adds what `type` implies. */
function adaptNamespace(rt: Runtime, type: PyType): void {
  const dict = type.dict!;
  const take = (name: string, use: (value: PyObject) => void): void => {
    const value = getByName(rt, dict, name);
    if (value === null) return;
    use(value);
    dictDelete(rt, dict, nameObject(rt, name));
  };
  const wrap = (name: string, wrapper: PyType): void => {
    const member = getByName(rt, dict, name);
    if (member?.type === rt.types.function)
      giveByName(rt, dict, name, newContainer(rt, wrapper, { callable: rt.own(member) }));
  };

  const module = rt.frame && getByName(rt, rt.frame.globals, '__name__');
  if (module !== null && getByName(rt, dict, '__module__') === null)
    setByName(rt, dict, '__module__', module);
  if (!type.isClassic) wrap('__new__', rt.types.staticMethod);
  if (!rt.profile.machine.python3Objects) return;

  take(
    '__qualname__',
    (value) => void (isStr(rt, value) && (type.qualifiedName = value.body.value)),
  );
  const fillCell = (name: string, value: PyObject): void =>
    take(name, (cell) => {
      if (cell.type !== rt.types.cell)
        throw typeError(
          rt,
          `${name} must be a nonlocal cell, not ${repr(rt, typeOf(cell).object)}`,
        );
      rt.counts.assign(cell.body as Holder, value);
    });
  fillCell('__classcell__', type.object);
  fillCell('__classdictcell__', dict);
  wrap('__init_subclass__', rt.types.classMethod);
  wrap('__class_getitem__', rt.types.classMethod);
  if (getByName(rt, dict, '__eq__') !== null && getByName(rt, dict, '__hash__') === null)
    setByName(rt, dict, '__hash__', rt.none);
}

/** Calls `__set_name__` of the members, and `__init_subclass__` of the bases. */
function announce(rt: Runtime, type: PyType, { args = [], keywords = null }: ClassExtras): void {
  rt.consume(copyDict(rt, type.dict!), (members) => {
    for (const { key, value } of dictEntries(members)) {
      if (typeOf(value).dict !== null)
        rt.drop(callSpecial(rt, value, '__set_name__', [type.object, key]));
    }
  });
  const parent = call(rt, rt.once(superType).object, [type.object, type.object]);
  const hook = rt.consume(parent, () => getAttribute(rt, parent, '__init_subclass__'));
  rt.consume(hook, () => rt.drop(call(rt, hook, args, keywords)));
}

/** Tells a class and those derived from it that an attribute has changed. */
export function classChanged(rt: Runtime, type: PyType, name: string): void {
  rt.classEpoch += 1;
  type.version += 1;
  type.lookups.delete(name);
  if (name.startsWith('__') || name === rt.profile.machine.nextMethod) updateSlots(rt, type);
  for (const subclass of type.subclasses) classChanged(rt, subclass, name);
}
