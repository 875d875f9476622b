import { lookup } from '../core/attributes';
import { type BuiltinBody, Native } from '../core/natives';
import type { Runtime } from '../core/runtime';
import type { Keywords, PyObject, PyType } from '../core/types';
import type { FunctionObject } from './bodies';
import type { CodeBody } from './code-objects';
import type { Frame } from './frame';

// From 3.14, an instruction's second run replaces it with a form that suits its operands. Some of
// those forms spare a tuple, an iterator or a bound method, which `gc.get_count` shows.

/** How many times a special form's guess may be wrong before it is chosen again. */
const MISSES_ALLOWED = 52;

/** What one instruction has learned. */
export class Specialization {
  runsToWait = 1;
  /** The class that a call expects, as it was at `version`. */
  type: PyType | null = null;
  version = 0;
}

/** That of the instruction before `pc`. */
export function specializationOf({ specializations }: CodeBody, pc: number): Specialization {
  return (specializations[pc] ??= new Specialization());
}

/** Counts a run of an instruction, and says whether it now has its special form. */
export function countRun(site: Specialization): boolean {
  return site.runsToWait-- <= 0;
}

/** The same for the current instruction, in versions that have such forms. */
export function isSpecialized(rt: Runtime, frame: Frame): boolean {
  return (
    rt.profile.machine.specializes && countRun(specializationOf(frame.codeObject.body, frame.pc))
  );
}

/** Counts a call of a class. Returns its `__init__`, borrowed, if the call goes straight there. */
export function directInitializer(rt: Runtime, frame: Frame, type: PyType): FunctionObject | null {
  if (!rt.profile.machine.specializes) return null;
  const site = specializationOf(frame.codeObject.body, frame.pc);
  if (site.type !== type || site.version !== type.version) {
    if (!countRun(site)) return null;
    // The form for any other class accepts them all, so it is never chosen again.
    const suits = hasSimpleInitializer(rt, type);
    site.runsToWait = suits ? MISSES_ALLOWED : Infinity;
    site.type = suits ? type : null;
    site.version = type.version;
    if (!suits) return null;
  }
  // A change made straight to the class's dict leaves its version as it was.
  const initializer = lookup(rt, type, '__init__');
  return initializer?.type === rt.types.function ? (initializer as FunctionObject) : null;
}

function hasSimpleInitializer(rt: Runtime, type: PyType): boolean {
  const initializer = lookup(rt, type, '__init__');
  if (type.construct !== rt.types.object.construct || initializer?.type !== rt.types.function)
    return false;
  const { plainParameters, code } = (initializer as FunctionObject).body.code.body;
  return plainParameters > 0 && !code.isGenerator;
}

/** Counts a call of something written in C, and says whether a collection may follow it. */
export function endsAtSafePoint(
  rt: Runtime,
  frame: Frame,
  callable: PyObject,
  keywords: Keywords,
): boolean {
  if (keywords !== null) return isSpecialized(rt, frame);
  return !isInlined(rt, callable) || !isSpecialized(rt, frame);
}

/** Whether calls of something have a special form that is no safe point. */
export function isInlined(rt: Runtime, callable: PyObject): boolean {
  const native =
    callable.type === rt.types.builtin ? (callable.body as BuiltinBody).native : callable.body;
  return (
    native === rt.types.type ||
    (native instanceof Native &&
      native.convention.isInlined &&
      (native.owner === null || callable.type === rt.types.methodDescriptor))
  );
}
