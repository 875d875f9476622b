import {
  Container,
  DEBUG_COLLECTABLE,
  DEBUG_INSTANCES,
  DEBUG_OBJECTS,
  DEBUG_SAVEALL,
  DEBUG_STATS,
  DEBUG_UNCOLLECTABLE,
  type Generation,
  isTracked,
  type ListObject,
  OLDEST,
} from '#given';
import { withArgumentTuple } from '../core/calls';
import { valueError } from '../core/errors';
import { inThisVersion, type ModuleDefinition, type ModuleSpec } from '../core/modules';
import type { VariadicFunction } from '../core/natives';
import { newInt } from '../core/numbers';
import { toIndex } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { isList, newList } from '../core/sequences';
import { refuseKeywords, unlessNone } from '../core/signature';
import { type Arguments, isTypeObject, isUserClass, type PyObject } from '../core/types';
import { exposed } from '../objects/class-dict';
import { buildTuple } from '../objects/iterators-tuples';
import { offers } from '../objects/library';
import { collectorLists, dictOfInts } from './gc-host';

export { connectCollector } from './gc-host';

export const gcModule: ModuleDefinition = (rt) => {
  const { garbage, callbacks } = rt.once(collectorLists);
  const kinds = rt.profile.library.debugsByKind ? DEBUG_INSTANCES | DEBUG_OBJECTS : 0;
  return inThisVersion(rt, 'gc', {
    functions: { ...scheduling(rt), ...inspection(rt) },
    variadic: {
      get_referrers: inTuple(rt, 'get_referrers', referrers),
      get_referents: inTuple(rt, 'get_referents', referents),
    },
    values: {
      garbage: rt.own(garbage),
      callbacks: rt.own(callbacks),
      DEBUG_STATS,
      DEBUG_COLLECTABLE,
      DEBUG_UNCOLLECTABLE,
      DEBUG_INSTANCES,
      DEBUG_OBJECTS,
      DEBUG_SAVEALL,
      DEBUG_LEAK: DEBUG_COLLECTABLE | DEBUG_UNCOLLECTABLE | DEBUG_SAVEALL | kinds,
    },
  });
};

/** Every version passes these two functions their arguments in a tuple. */
function inTuple(
  rt: Runtime,
  name: string,
  run: (rt: Runtime, args: Arguments) => PyObject,
): VariadicFunction {
  const hasOne = rt.profile.machine.takesArgumentTuple(`gc.${name}`);
  return (args, keywords) => {
    refuseKeywords(rt, name, keywords);
    return hasOne ? run(rt, args) : withArgumentTuple(rt, args, () => run(rt, args));
  };
}

function scheduling(rt: Runtime): ModuleSpec['functions'] {
  const { thresholds, freezer, debug } = rt.heap;
  // The numbers are read before the tuple is made, which may itself be counted.
  const tupleOfInts = ([...values]: readonly number[]): PyObject =>
    buildTuple(rt, values.length, (index) => newInt(rt, values[index]))!;
  return {
    'collect(generation=)'(given?: PyObject): number {
      const generation = given === undefined ? OLDEST : toIndex(rt, given);
      if (generation < 0 || generation > OLDEST) throw valueError(rt, 'invalid generation');
      return thresholds.collect(generation as Generation);
    },
    'enable()': () => void (thresholds.enabled = true),
    'disable()': () => void (thresholds.enabled = false),
    'isenabled()': () => thresholds.enabled,
    'get_count()': () => tupleOfInts(thresholds.counts),
    'get_threshold()': () => tupleOfInts(thresholds.thresholds),
    'set_threshold(threshold0, threshold1?, threshold2?)': (...values) =>
      values.forEach((value, index) => (thresholds.thresholds[index] = toIndex(rt, value))),
    'get_stats()': () => statistics(rt),
    'get_debug()': () => debug.flags,
    'set_debug(flags)': (flags) => void (debug.flags = toIndex(rt, flags)),
    'freeze()': () => freezer.freeze(),
    'unfreeze()': () => freezer.unfreeze(),
    'get_freeze_count()': () => freezer.frozenCount(),
  };
}

function inspection(rt: Runtime): ModuleSpec['functions'] {
  const parameter = offers(rt, 'get_objects(generation)') ? 'generation=' : '';
  return {
    [`get_objects(${parameter})`]: (generation?: PyObject) =>
      trackedObjects(rt, parseGeneration(rt, unlessNone(rt, generation)), () => true),
    // CPython tracks every builtin function. The model keeps those of modules outside the heap.
    'is_tracked(object)': (object) => isTracked(object) || object.type === rt.types.builtin,
    'is_finalized(object)': (object) => object instanceof Container && object.finalized,
  };
}

/** Undefined stands for all generations. */
function parseGeneration(rt: Runtime, given: PyObject | null): Generation | undefined {
  const generation = given === null ? -1 : toIndex(rt, given);
  if (generation > OLDEST) {
    const limit = `less than the number of available generations (${OLDEST + 1})`;
    throw valueError(rt, `generation parameter must be ${limit}`);
  }
  if (generation < -1) throw valueError(rt, 'generation parameter cannot be negative');
  return generation === -1 ? undefined : (generation as Generation);
}

function statistics(rt: Runtime): ListObject {
  // Making the result may start a collection, which must not show in it.
  const snapshot = rt.heap.thresholds.statistics.map((entry) => ({ ...entry }));
  const result = newList(rt);
  for (const { collections, collected, uncollectable } of snapshot) {
    const entry = dictOfInts(rt, { collections, collected, uncollectable });
    rt.heap.lists.append(result, entry);
    rt.drop(entry);
  }
  return result;
}

function trackedObjects(
  rt: Runtime,
  generation: Generation | undefined,
  wanted: (object: Container) => boolean,
): ListObject {
  const result = newList(rt);
  for (const object of rt.heap.generations.objects(generation)) {
    if (object !== result && wanted(object)) rt.heap.lists.append(result, exposed(rt, object));
  }
  return result;
}

function referrers(rt: Runtime, targets: Arguments): ListObject {
  const wanted = new Set(targets);
  return trackedObjects(rt, undefined, (object) => {
    let refers = false;
    object.type.traverse?.(object, (child) => (refers ||= wanted.has(child)));
    // The tuple that carries this call's own arguments does not count.
    return refers && object.body !== targets;
  });
}

function referents(rt: Runtime, owners: Arguments): ListObject {
  const result = newList(rt);
  for (const owner of owners) {
    const isBuiltinType = isTypeObject(owner) && !isUserClass(owner.body);
    if (!(owner instanceof Container) || isBuiltinType) continue;
    // A list does not visit its unread ints.
    if (isList(rt, owner)) owner.body.slots.toArray();
    owner.type.traverse?.(owner, (child) => rt.heap.lists.append(result, exposed(rt, child)));
  }
  return result;
}
