import type { HeapObject, Pools, Space, TracingHooks } from '#given';

/** The candidates that the roots lead to, by way of candidates alone. A root leads to itself. */
export function trace(
  roots: readonly HeapObject[],
  candidates: ReadonlySet<HeapObject>,
): Set<HeapObject> {
  // #region task 1
  const reached = new Set<HeapObject>();
  const waiting: HeapObject[] = [];
  const reach = (object: HeapObject): void => {
    if (!candidates.has(object) || reached.has(object)) return;
    // Marked when first seen, not when traversed, so that nothing waits twice.
    reached.add(object);
    waiting.push(object);
  };

  for (const root of roots) reach(root);
  for (let object = waiting.pop(); object !== undefined; object = waiting.pop()) {
    object.type.traverse?.(object, reach);
  }
  return reached;
  // #endregion
}

/** Destroys the dead among some objects. Both lists that it returns keep the order of `objects`. */
export function reap(
  objects: readonly HeapObject[],
  hooks: TracingHooks,
): { survivors: HeapObject[]; dead: HeapObject[] } {
  // #region task 2
  const reached = trace(hooks.rootsAmong(objects), new Set(objects));
  const unreachable = objects.filter((object) => !reached.has(object));
  // A finalizer will run after the collection, and may use anything that its object holds.
  const spared = trace(hooks.condemn(unreachable), new Set(unreachable));

  const dead = unreachable.filter((object) => !spared.has(object));
  hooks.destroy(dead);
  return { survivors: objects.filter((object) => reached.has(object) || spared.has(object)), dead };
  // #endregion
}

/** Mark and sweep: objects sit in the pools of chapter 1, and never move. */
export class SweptSpace implements Space {
  /** Its objects, dead or alive, in the order in which they arrived. */
  objects: HeapObject[] = [];

  constructor(
    private readonly pools: Pools,
    private readonly hooks: TracingHooks,
  ) {}

  /** Gives an object a block from the pools. */
  add(object: HeapObject): void {
    // #region task 3
    object.address = this.pools.allocate(object.size);
    this.objects.push(object);
    // #endregion
  }

  /** Frees the blocks of the dead, and leaves the survivors where they are. */
  collect(): void {
    // #region task 3
    const { survivors, dead } = reap(this.objects, this.hooks);
    for (const object of dead) this.pools.free(object.address);
    this.objects = survivors;
    // #endregion
  }
}
