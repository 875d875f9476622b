import {
  Container,
  type HeapObject,
  type RefCounts,
  type WeakReference,
  type WeakRefHooks,
  type WeakRefs,
} from '#given';
import type { Managed } from './managed';

interface Callback {
  readonly reference: WeakReference;
  readonly referent: HeapObject;
}

/**
 * Deals with the objects that a trace did not reach. No Python code runs during a collection:
 * finalizers and callbacks are queued, and the next collection sees what they have revived.
 */
export class Undertaker {
  /** How many objects it has destroyed. */
  destroyed = 0;

  // Each queue owns a reference to what is in it, which makes that a root.
  private finalizable: HeapObject[] = [];
  private ready: Callback[] = [];
  /** The callbacks whose referents have been condemned, but not yet destroyed. */
  private waiting: Callback[] = [];
  private running = false;

  constructor(
    private readonly counts: RefCounts,
    private readonly weakrefs: WeakRefs,
    private readonly host: WeakRefHooks,
  ) {}

  condemn(unreachable: readonly HeapObject[]): HeapObject[] {
    let doomed: Set<HeapObject> | undefined;
    for (const referent of unreachable) {
      if (!(referent instanceof Container) || referent.firstWeakRef === null) continue;
      for (const reference of this.weakrefs.referencesTo(referent)) {
        if (reference.body.callback === null) continue;
        if ((doomed ??= new Set(unreachable)).has(reference)) continue;
        this.counts.incref(reference);
        this.waiting.push({ reference, referent });
      }
      this.weakrefs.clearSilently(referent);
    }

    const spared = (unreachable as readonly Managed[]).filter(awaitsFinalizer);
    for (const object of spared) {
      object.finalized = true;
      this.counts.incref(object);
      this.finalizable.push(object);
    }
    return spared;
  }

  /** Drops the collector's references and cuts the cycles, so each type's `dealloc` runs in turn. */
  destroy(dead: readonly HeapObject[]): void {
    const { counts } = this;
    for (const object of dead) counts.decref(object);
    for (const object of dead) {
      if (object.refcount === 0) continue;
      counts.incref(object);
      object.type.clear?.(object);
      counts.decref(object);
    }
    this.destroyed += dead.length;
  }

  /** How many callbacks are waiting. Those that a collection adds come after them. */
  waitingCount(): number {
    return this.waiting.length;
  }

  /** Makes the waiting callbacks from an index onwards ready to run, if they pass a test. */
  release(from: number, test: (referent: HeapObject) => boolean): void {
    for (const callback of this.waiting.splice(from)) {
      (test(callback.referent) ? this.ready : this.waiting).push(callback);
    }
  }

  hasWork(): boolean {
    return !this.running && this.finalizable.length + this.ready.length > 0;
  }

  /** Runs the queued finalizers and callbacks, and any that are queued meanwhile. */
  work(): void {
    while (this.hasWork()) {
      const { finalizable, ready } = this;
      this.finalizable = [];
      this.ready = [];
      this.running = true;
      for (const object of finalizable) {
        object.type.finalize?.(object);
        this.counts.decref(object);
      }
      for (const { reference } of ready) {
        const { callback } = reference.body;
        if (callback !== null) this.host.call(callback, reference);
        this.weakrefs.detach(reference);
        this.counts.decref(reference);
      }
      this.running = false;
    }
  }
}

function awaitsFinalizer(object: Managed): boolean {
  const { type } = object;
  return (
    type.finalize !== undefined && !object.finalized && (type.needsFinalizing?.(object) ?? true)
  );
}
