import { type GcList, type HeapObject, LinkedList, type WeakReference } from '#given';
import { type AssembledHeap, chapterKit, expectRule, fc, type Version } from '#kit';
import { Toys } from '../../workbench/toys';
import { type WeakToyOptions, WeakToys } from '../../workbench/toys/weak-toys';
import { CHAIN } from './rules';

export const kit = chapterKit('08-weakrefs');

/** Options for a weak reference whose callback is `f`, an atom that every bench has. */
export const CALLING: WeakToyOptions = { callback: 'f' };

/** Any request for a weak reference. */
export const requests: fc.Arbitrary<WeakToyOptions> = fc.record(
  { kind: fc.constantFrom('ref', 'proxy', 'subclass'), callback: fc.constant('f') },
  { requiredKeys: ['kind'], noNullPrototype: true },
);

export interface Cleared {
  readonly freed: number;
  readonly survivors: string[];
  /** What is in the list of garbage afterwards. */
  readonly garbage: string[];
}

export class Bench {
  readonly heap: AssembledHeap;
  readonly toys: Toys;
  readonly refs: WeakToys;

  constructor(version: Version) {
    this.heap = kit.heap(version);
    this.heap.thresholds.enabled = false;
    this.toys = new Toys(this.heap);
    this.refs = new WeakToys(this.heap, this.toys);
  }

  /** The chain of a toy, read from the fields. Every link is checked on the way. */
  chainOf(name: string): string[] {
    const names: string[] = [];
    let previous: WeakReference | null = null;
    for (let each = this.toys.get(name).firstWeakRef; each !== null; each = each.body.nextRef) {
      const { previousRef, referent } = each.body;
      const link = this.refs.nameOf(each);
      expectRule(CHAIN, `${link}.previousRef`, this.nameOf(previousRef), this.nameOf(previous));
      expectRule(CHAIN, `${link}.referent, in the chain of ${name}`, this.nameOf(referent), name);
      names.push(link);
      previous = each;
    }
    return names;
  }

  /** What `get` returns for a weak reference. */
  target(name: string): string | null {
    return this.nameOf(this.heap.weakrefs.get(this.refs.get(name)));
  }

  /** The weak references that still have a referent. */
  hooked(): string[] {
    return [...this.refs.byName].filter(([, { body }]) => body.referent).map(([name]) => name);
  }

  /** Finds the garbage, and has the chapter clear the weak references to it. */
  clearGarbage(): Cleared {
    const { cycles, weakrefs } = this.heap;
    const garbage = cycles.findUnreachable(cycles.young);
    const survivors: GcList = new LinkedList();
    const freed = weakrefs.clearGarbage(garbage, survivors);
    const names = (list: GcList) => Array.from(list, (object) => this.refs.nameOf(object));
    return { freed, survivors: names(survivors), garbage: names(garbage) };
  }

  private nameOf(object: HeapObject | null): string | null {
    return object === null ? null : this.refs.nameOf(object);
  }
}

/** Runs a test on a graph of toys, so that a failure comes with the story of what happened. */
export function onBench(shape: string, check: (bench: Bench) => void, version: Version = '3.14') {
  const bench = new Bench(version);
  bench.toys.build(`${shape}, *'f'`);
  bench.toys.explaining(() => check(bench));
}
