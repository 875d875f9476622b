import { unsupported } from './errors';
import REAL_NAMES from './real-names.json';
import type { Runtime } from './runtime';
import { isTypeObject, isUserClass, type PyObject, typeOf } from './types';

/** For each version: the names that CPython has in a module or type, separated by spaces. */
const names: Record<string, Record<string, string | undefined> | undefined> = REAL_NAMES;

/** Whether real CPython has a name in a module, in a builtin type, or among its `modules`. */
export function isRealName(rt: Runtime, owner: string, name: string): boolean {
  const owners = names[rt.profile.version];
  if (owners === undefined || !Object.hasOwn(owners, owner)) return false;
  return ` ${owners[owner]} `.includes(` ${name} `);
}

/** An attribute that CPython has and the model lacks must not pass for an AttributeError. */
export function refuseIfReal(rt: Runtime, object: PyObject, name: string): void {
  const types = [...(isTypeObject(object) ? object.body.mro : []), ...typeOf(object).mro];
  const owners = types.filter((type) => !isUserClass(type)).map((type) => type.name);
  if (object.type === rt.types.module) owners.push(object.body as string);
  const owner = owners.find((candidate) => isRealName(rt, candidate, name));
  if (owner !== undefined) throw unsupported(`${owner}.${name}`);
}
