import { callMethod, findAttribute, getAttribute, setAttribute } from '../core/attributes';
import { forEach } from '../core/iteration';
import { staticFunction } from '../core/natives';
import { str } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { newTuple } from '../core/sequences';
import { nameObject } from '../core/strings';
import type { PyObject } from '../core/types';
import type { MethodObject } from '../core/methods';
import { offers } from '../objects/library';

/** The attributes that a wrapper copies, and the dicts that it merges, unless told otherwise. */
export function wrapperDefaults(rt: Runtime): { assigned: PyObject; updated: PyObject } {
  const names = (list: readonly string[]): PyObject =>
    newTuple(
      rt,
      list.map((name) => nameObject(rt, name)),
    );
  return { assigned: names(rt.profile.library.wrapperAssignments), updated: names(['__dict__']) };
}

/** Makes a wrapper look like the function that it wraps. */
export function updateWrapper(
  rt: Runtime,
  wrapper: PyObject,
  wrapped: PyObject,
  assigned = rt.once(wrapperDefaults).assigned,
  updated = rt.once(wrapperDefaults).updated,
): void {
  // A method shows its function's attributes.
  const source =
    wrapped.type === rt.types.method ? (wrapped as MethodObject).body.callable : wrapped;
  const forEachPresent = (names: PyObject, use: (name: string, value: PyObject) => void): void =>
    void forEach(rt, names, (name) => {
      const value = findAttribute(rt, source, str(rt, name));
      if (value !== null) rt.consume(value, () => use(str(rt, name), value));
    });
  forEachPresent(assigned, (name, value) => setAttribute(rt, wrapper, name, value));
  forEachPresent(updated, (name, value) =>
    rt.consume(getAttribute(rt, wrapper, name), (dict) =>
      rt.drop(callMethod(rt, dict, 'update', [value])),
    ),
  );
  if (offers(rt, 'update_wrapper.__wrapped__')) setAttribute(rt, wrapper, '__wrapped__', wrapped);
}

export function updateWrapperFunction(rt: Runtime): PyObject {
  const run = (
    wrapper: PyObject,
    wrapped: PyObject,
    assigned?: PyObject,
    updated?: PyObject,
  ): PyObject => {
    updateWrapper(rt, wrapper, wrapped, assigned, updated);
    return rt.own(wrapper);
  };
  return staticFunction(
    rt,
    'update_wrapper(wrapper!, wrapped!, assigned=, updated=)',
    run,
    'functools',
  );
}
