import { ownMember } from '../core/attributes';
import type { Runtime } from '../core/runtime';
import { isStr } from '../core/strings';
import { isUserClass, type PyType } from '../core/types';

/** A class's `__module__`, or null if that is `builtins` or is no string. */
export function moduleOf(rt: Runtime, type: PyType): string | null {
  if (!isUserClass(type)) return type.module;
  const module = ownMember(rt, type, '__module__');
  return module !== null && isStr(rt, module) && module.body.value !== 'builtins'
    ? module.body.value
    : null;
}

/** A class's name as reprs give it, such as `__main__.Outer.Inner`. */
export function fullName(rt: Runtime, type: PyType): string {
  const module = moduleOf(rt, type);
  return module === null ? type.qualifiedName : `${module}.${type.qualifiedName}`;
}
