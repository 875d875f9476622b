import type { DictBody, DictObject } from '#given';
import { containerType, type TypeDefinition, type TypeSpec, withAttributes } from '../core/define';
import type { Runtime } from '../core/runtime';
import type { PyType } from '../core/types';

type SubtypeSpec = TypeSpec<DictBody, DictObject> & {
  /** How many references it keeps beside its items. They are reached with `slotOf`. */
  readonly slotCount: number;
};

/** A builtin subclass of `dict`, with a dict's body. */
export function dictSubtype(describe: (rt: Runtime) => SubtypeSpec): TypeDefinition {
  const fill = (rt: Runtime, blank?: PyType): PyType => {
    const { dict } = rt.types;
    const spec = describe(rt);
    const definition = containerType<DictBody>(() => ({
      base: dict,
      subclassable: true,
      ...spec,
    }));
    const type = blank === undefined ? definition(rt) : definition.fill(rt, blank);
    const { traverse = dict.traverse, clear = dict.clear, dealloc = dict.dealloc } = spec;
    return Object.assign(type, withAttributes(rt, { traverse, clear, dealloc }), {
      layout: dict,
      slotCount: spec.slotCount,
    });
  };
  return Object.assign((rt: Runtime) => fill(rt), { fill });
}
