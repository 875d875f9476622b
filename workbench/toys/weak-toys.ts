import {
  HeapError,
  type HeapObject,
  type ObjectType,
  type WeakReference,
  type WeakRefKind,
} from '#given';
import { attach } from '../heap/attach';
import type { Heap } from '../heap/heap';
import type { Toys } from './toys';

export interface WeakToyOptions {
  readonly kind?: WeakRefKind;
  /** The toy that stands for its callback. */
  readonly callback?: string;
}

/** Named weak references to toys. They take over the heap's `call` hook, to see the callbacks. */
export class WeakToys {
  /** Every reference made so far, freed or not. A shared one keeps its first name. */
  readonly byName = new Map<string, WeakReference>();
  /** The references that have been freed, in that order. */
  readonly freed: string[] = [];
  /** The callbacks that have run, each as `callback(reference)`. */
  readonly calls: string[] = [];
  /** The body of every callback. It is given the name of the reference. */
  onCall?: (name: string) => void;

  private readonly type: ObjectType = {
    name: 'weakref',
    size: 96,
    isContainer: true,
    traverse: ({ body }: WeakReference, visit): void => {
      if (body.callback !== null) visit(body.callback);
    },
    clear: (reference: WeakReference): void => this.heap.weakrefs.detach(reference),
    dealloc: (reference: WeakReference): void => {
      this.freed.push(this.nameOf(reference));
      this.heap.weakrefs.detach(reference);
    },
  };

  constructor(
    private readonly heap: Pick<Heap, 'counts' | 'weakrefs' | 'host'>,
    private readonly toys: Toys,
  ) {
    attach(heap.host, { call: (callback, reference) => this.call(callback, reference) });
  }

  /** Asks for a weak reference to a toy. The caller owns the result. */
  create(name: string, referent: string, options: WeakToyOptions = {}): WeakReference {
    const { kind = 'ref', callback } = options;
    const reference = this.heap.weakrefs.create(
      this.type,
      kind,
      this.toys.get(referent),
      callback === undefined ? null : this.toys.get(callback),
    );
    if (![...this.byName.values()].includes(reference)) this.byName.set(name, reference);
    return reference;
  }

  /** Hands the caller's hold on a weak reference to a toy, as an attribute. */
  giveTo(owner: string, name: string): void {
    this.toys.link(this.toys.get(owner), this.get(name));
    this.drop(name);
  }

  drop(name: string): void {
    this.heap.counts.decref(this.get(name));
  }

  get(name: string): WeakReference {
    const reference = this.byName.get(name);
    if (reference === undefined) throw new RangeError(`There is no weak reference called ${name}.`);
    return reference;
  }

  /** The name of a weak reference, or of a toy. */
  nameOf(object: HeapObject): string {
    return [...this.byName].find(([, each]) => each === object)?.[0] ?? this.toys.nameOf(object);
  }

  private call(callback: HeapObject, reference: WeakReference): void {
    const name = this.nameOf(reference);
    const call = `${this.toys.nameOf(callback)}(${name})`;
    if (this.calls.includes(call)) throw new HeapError(`${call} was called twice.`);
    this.calls.push(call);
    this.toys.history.push(`the callback ${call} is called`);
    this.onCall?.(name);

    const dead = [callback, reference].find((object) => object.refcount <= 0);
    if (dead === undefined) return;
    throw new HeapError(`${this.nameOf(dead)} died before ${call} returned: nothing held it.`);
  }
}
