import { type DeathHooks, type HeapObject, isTracked } from '#given';
import type { HeapEvent, HeapListener } from './events';
import type { Heap } from './heap';

/** A heap, or some of its parts. `hooks` is for a chapter 3 that was built on stand-ins. */
export type Observable = Partial<Heap> & { readonly hooks?: DeathHooks };

export interface ObserveOptions {
  /** Report nothing but the start and finish of collections, and leave all else at full speed. */
  readonly only?: 'collections';
}

/**
 * Tells a listener of all that happens on a heap, until the function that it returns is called.
 * It wraps the parts' methods in place, so chapters emit nothing, their calls through `this` are
 * seen too, and a heap that nobody observes pays nothing.
 */
export function observe(
  heap: Observable,
  listener: HeapListener,
  { only }: ObserveOptions = {},
): () => void {
  const tap = new Tap(listener);
  if (only === undefined) {
    watchAllocator(tap, heap);
    watchObjects(tap, heap);
    watchCycles(tap, heap);
  }
  watchCollections(tap, heap);
  return () => tap.close();
}

type Method = (...args: never[]) => unknown;

class Tap {
  private open = true;
  private readonly restorers: (() => void)[] = [];
  /** A count that is being changed. The news must go out before that of the deaths it causes. */
  private changing: { object: HeapObject; from: number } | null = null;

  constructor(private readonly listener: HeapListener) {}

  emit(event: HeapEvent): void {
    this.reportCount();
    if (this.open) this.listener(event);
  }

  /** Runs something that may change an object's count. */
  counting(object: HeapObject, change: (object: HeapObject) => void): void {
    this.reportCount();
    this.changing = { object, from: object.refcount };
    change(object);
    this.reportCount();
  }

  reportCount(): void {
    if (this.changing === null) return;
    const { object, from } = this.changing;
    this.changing = null;
    const to = object.refcount;
    if (to !== from) this.emit({ kind: 'count-changed', object, from, to });
  }

  /** Replaces a method with what `wrapper` makes of it. */
  wrap<Name extends string, Part extends Record<Name, Method>>(
    part: Part | undefined,
    name: Name,
    wrapper: (original: Part[Name]) => Part[Name],
  ): void {
    if (part === undefined) return;
    const original = part[name];
    const wrapped = (part[name] = wrapper(original.bind(part) as Part[Name]));
    this.restorers.push(() => {
      // Under a later observer's wrapper ours has to stay, and merely falls silent.
      if (part[name] === wrapped) part[name] = original;
    });
  }

  /** Emits an event, if `eventOf` gives one, each time that a method returns. */
  after<Name extends string, Part extends Record<Name, Method>>(
    part: Part | undefined,
    name: Name,
    eventOf: (result: ReturnType<Part[Name]>, ...args: Parameters<Part[Name]>) => HeapEvent | null,
  ): void {
    this.wrap(part, name, (original) => {
      const wrapped = (...args: Parameters<Part[Name]>): unknown => {
        this.reportCount();
        const result = original(...args) as ReturnType<Part[Name]>;
        const event = eventOf(result, ...args);
        if (event !== null) this.emit(event);
        return result;
      };
      return wrapped as Part[Name];
    });
  }

  onClose(restore: () => void): void {
    this.restorers.push(restore);
  }

  close(): void {
    this.open = false;
    for (const restore of this.restorers.splice(0)) restore();
  }
}

function watchAllocator(tap: Tap, { system, arenas, pools, runs }: Observable): void {
  if (runs !== undefined) {
    // A run would hide its blocks and objects from the listener.
    const { shortest } = runs;
    runs.shortest = Infinity;
    tap.onClose(() => (runs.shortest = shortest));
  }
  if (system === undefined) return;
  tap.after(system, 'mapArena', (arena) => ({ kind: 'arena-mapped', arena }));
  tap.after(system, 'unmapArena', (_, arena) => ({ kind: 'arena-unmapped', arena }));
  tap.after(arenas, 'takePool', (pool) => ({ kind: 'pool-taken', pool }));
  tap.after(arenas, 'returnPool', (_, pool) => ({ kind: 'pool-returned', pool }));

  // A request that the pools pass on to malloc is reported once, by malloc.
  tap.after(pools, 'allocate', (address, size) =>
    system.arenaAt(address) ? { kind: 'block-taken', address, size, source: 'pool' } : null,
  );
  tap.wrap(pools, 'free', (free) => (address) => {
    const wasInPool = system.arenaAt(address) !== undefined;
    free(address);
    if (wasInPool) tap.emit({ kind: 'block-freed', address, source: 'pool' });
  });
  const source = 'malloc';
  tap.after(system, 'malloc', (address, size) => ({ kind: 'block-taken', address, size, source }));
  tap.after(system, 'realloc', (address, _, size) => ({
    kind: 'block-resized',
    address,
    size,
    source,
  }));
  tap.after(system, 'free', (_, address) => ({ kind: 'block-freed', address, source }));
}

function watchObjects(tap: Tap, { counts, memory, hooks, finalizers }: Observable): void {
  tap.after(counts, 'create', (object) => ({ kind: 'object-created', object }));
  tap.after(counts, 'createContainer', (object) => ({ kind: 'object-created', object }));
  for (const name of ['incref', 'decref', 'makeImmortal'] as const) {
    tap.wrap(counts, name, (change) => (object) => tap.counting(object, change));
  }
  tap.wrap(hooks, 'reachedZero', (reachedZero) => (object) => {
    tap.reportCount();
    reachedZero(object);
  });
  tap.wrap(hooks ?? finalizers, 'revives', (revives) => (object) => {
    tap.emit({ kind: 'object-dying', object });
    return revives(object);
  });
  tap.after(memory, 'free', (_, object) => ({ kind: 'object-destroyed', object }));
}

function watchCycles(tap: Tap, { cycles }: Observable): void {
  for (const name of ['track', 'untrack'] as const) {
    tap.wrap(cycles, name, (change) => (object) => {
      const was = isTracked(object);
      change(object);
      if (isTracked(object) !== was) tap.emit({ kind: was ? 'untracked' : 'tracked', object });
    });
  }

  const kind = 'collection-phase';
  tap.after(cycles, 'copyCounts', (_, objects) => ({ kind, phase: 'counts-copied', objects }));
  tap.after(cycles, 'subtractInternalReferences', (_, objects) => ({
    kind,
    phase: 'references-subtracted',
    objects,
  }));
  tap.after(cycles, 'moveUnreachable', (unreachable, objects) => ({
    kind,
    phase: 'unreachable-moved',
    objects,
    unreachable,
  }));
  tap.after(cycles, 'clearGarbage', (_, _garbage, objects) => ({
    kind,
    phase: 'cleared',
    objects,
  }));
}

function watchCollections(tap: Tap, { generations }: Observable): void {
  tap.wrap(generations, 'collect', (collect) => (generation) => {
    tap.emit({ kind: 'collection-started', generation });
    const tally = collect(generation);
    tap.emit({ kind: 'collection-finished', generation, tally });
    return tally;
  });
}
