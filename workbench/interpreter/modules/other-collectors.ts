import { type Difference, differenceIn } from '../core/collector-differences';
import { error } from '../core/errors';
import type { ModuleSpec } from '../core/modules';
import type { FixedFunction } from '../core/natives';
import type { Runtime } from '../core/runtime';
import { declaredName } from '../core/signature';
import type { PyObject, Result } from '../core/types';

/** A module as it is under this heap's collector. */
export function underCollector(rt: Runtime, module: string, spec: ModuleSpec): ModuleSpec {
  const functions = Object.entries(spec.functions ?? {}).flatMap(([signature, original]) => {
    const difference = differenceIn(rt, module, declaredName(signature));
    if (difference === 'absent') return [];
    return [[signature, difference ? amend(rt, original, difference) : original] as const];
  });
  return { ...spec, functions: Object.fromEntries(functions) };
}

function amend(
  rt: Runtime,
  original: FixedFunction,
  difference: Exclude<Difference, 'absent'>,
): FixedFunction {
  return (...args: PyObject[]): Result => {
    if (difference === 'waits') {
      const result = original(...args);
      rt.heap.runFinalizers?.();
      return result;
    }
    if ('raises' in difference) throw error(rt, difference.raises, difference.message);
    original(...args);
    return difference.returns;
  };
}
