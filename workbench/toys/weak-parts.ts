import {
  HeapError,
  type Container,
  type HeapObject,
  isWeakReference,
  type Iterations,
  type ObjectType,
  type PendingRemovals,
  type WeakContainer,
  type WeakEntry,
  type WeakParts,
  type WeakReference,
  type WeakStore,
} from '#given';
import type { AssembledHeap } from '../heap/assemble';
import { attach } from '../heap/attach';
import type { Toy, Toys } from './toys';

type Tables = AssembledHeap['choice']['09-weak-containers'];

/** One of chapter 9's containers, with toys for its state. */
export function weakTable<Name extends keyof Tables>(
  heap: AssembledHeap,
  toys: Toys,
  name: Name,
): { table: InstanceType<Tables[Name]>; parts: ToyWeakParts } {
  const parts = new ToyWeakParts(heap, toys, (dead) => table.referentDied(dead));
  const Table = heap.choice['09-weak-containers'][name];
  const table: WeakContainer = new Table(heap.profile, heap.counts, heap.weakrefs, parts);
  return { table: table as InstanceType<Tables[Name]>, parts };
}

/** A weak container's state, held by toys called `data` and `pending`. One heap has one at most. */
export class ToyWeakParts implements WeakParts {
  readonly data: ToyStore;
  readonly pending: PendingRemovals;
  readonly iterations: Iterations;
  /** The weak references that exist now, each named after what it was made for: `ref(a)`. */
  readonly references = new Map<HeapObject, string>();

  private readonly keys = new Map<HeapObject, HeapObject>();
  private readonly callbacks = new Map<HeapObject, (dead: WeakReference) => void>();
  private readonly remove: Toy;
  private readonly type: ObjectType;

  constructor(
    private readonly heap: AssembledHeap,
    private readonly toys: Toys,
    referentDied: (dead: WeakReference) => void,
  ) {
    this.data = new ToyStore(heap, toys);
    this.pending = pendingList(toys);
    let running = 0;
    this.iterations = { count: () => running, begin: () => running++, end: () => running-- };
    this.remove = toys.atom('remove');
    this.callbacks.set(this.remove, referentDied);
    attach(heap.host, { call: (callback, dead) => this.callbacks.get(callback)?.(dead) });
    this.type = {
      name: 'weakref',
      size: 80,
      isContainer: true,
      traverse: (reference, visit): void => {
        if (this.keys.has(reference)) visit(this.keys.get(reference)!);
      },
      dealloc: (reference: WeakReference): void => {
        this.references.delete(reference);
        heap.weakrefs.detach(reference);
        if (this.keys.has(reference)) heap.counts.decref(this.keys.get(reference)!);
      },
    };
  }

  refer(object: HeapObject): WeakReference {
    return this.create(object, null);
  }

  watch(object: HeapObject, key?: HeapObject): WeakReference {
    const reference = this.create(object, this.remove);
    if (key !== undefined) {
      this.heap.counts.incref(key);
      this.keys.set(reference, key);
    }
    return reference;
  }

  keyOf(reference: WeakReference): HeapObject {
    const key = this.keys.get(reference);
    if (key === undefined) throw new HeapError(`watch got no key for ${this.nameOf(reference)}.`);
    return key;
  }

  /** Runs `action` when an object dies, before the callbacks of the references that it has now. */
  beforeCallbacks(object: Container, action: () => void): void {
    const callback = this.toys.atom(`callback ${this.callbacks.size}`);
    this.callbacks.set(callback, (dead) => {
      action();
      this.heap.counts.decref(dead);
    });
    this.create(object, callback);
  }

  nameOf(object: HeapObject): string {
    return this.references.get(object) ?? this.toys.nameOf(object);
  }

  /** Entries in words, as `ref(a)` or `k: ref(a)`. */
  describe(entries: Iterable<WeakEntry>): string[] {
    return Array.from(entries, ({ key, value }) =>
      value === null ? this.nameOf(key) : `${this.nameOf(key)}: ${this.nameOf(value)}`,
    );
  }

  private create(object: HeapObject, callback: HeapObject | null): WeakReference {
    const reference = this.heap.weakrefs.create(this.type, 'ref', object as Container, callback);
    this.references.set(reference, `ref(${this.nameOf(object)})`);
    return reference;
  }
}

function pendingList(toys: Toys): PendingRemovals {
  const list = toys.node('pending');
  const { children } = list.body;
  return {
    size: () => children.length,
    push: (key) => toys.link(list, key),
    pop: () => children.pop() ?? null,
  };
}

/** A set or dict, in which toys are equal if their names differ only in case. */
class ToyStore implements WeakStore {
  readonly stored: WeakEntry[] = [];
  /** Called at each search for a key. It may throw, as `__hash__` may. */
  onSearch?: () => void;
  private readonly owner: Toy;

  constructor(
    private readonly heap: AssembledHeap,
    private readonly toys: Toys,
  ) {
    this.owner = toys.node('data');
  }

  size(): number {
    return this.stored.length;
  }

  has(key: HeapObject): boolean {
    return this.indexOf(key) >= 0;
  }

  get(key: HeapObject): HeapObject | null {
    return this.stored[this.indexOf(key)]?.value ?? null;
  }

  put(key: HeapObject, value: HeapObject | null): void {
    const index = this.indexOf(key);
    if (index < 0) {
      this.stored.push({ key, value });
      this.toys.link(this.owner, ...objectsOf({ key, value }));
    } else if (value !== null) {
      const old = this.stored[index];
      this.stored[index] = { key: old.key, value };
      this.toys.link(this.owner, value);
      if (old.value !== null) this.toys.unlink(this.owner, old.value);
    }
  }

  delete(key: HeapObject): boolean {
    const index = this.indexOf(key);
    if (index < 0) return false;
    const [entry] = this.stored.splice(index, 1);
    for (const object of objectsOf(entry)) this.toys.unlink(this.owner, object);
    return true;
  }

  *entries(): Iterable<WeakEntry> {
    const size = this.size();
    for (let index = 0; index < size; index++) {
      yield this.stored[index];
      if (this.size() !== size) throw new HeapError('The store changed size during iteration.');
    }
  }

  *copyOfEntries(): Iterable<WeakEntry> {
    const copy = [...this.stored];
    const held = copy.flatMap(objectsOf);
    for (const object of held) this.heap.counts.incref(object);
    try {
      yield* copy;
    } finally {
      for (const object of held) this.heap.counts.decref(object);
    }
  }

  private indexOf(key: HeapObject): number {
    this.onSearch?.();
    if (key.refcount === 0) throw new HeapError('The store was given a key that has been freed.');
    return this.stored.findIndex((entry) => this.equal(entry.key, key));
  }

  private equal(left: HeapObject | null, right: HeapObject | null): boolean {
    if (left === null || right === null) return false;
    if (left === right) return true;
    const { heap, toys } = this;
    if (isWeakReference(left) && isWeakReference(right)) {
      return this.equal(heap.weakrefs.get(left), heap.weakrefs.get(right));
    }
    return toys.nameOf(left).toLowerCase() === toys.nameOf(right).toLowerCase();
  }
}

function objectsOf({ key, value }: WeakEntry): HeapObject[] {
  return value === null ? [key] : [key, value];
}
