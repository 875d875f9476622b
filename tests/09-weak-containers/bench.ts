import type { WeakEntry } from '#given';
import { type AssembledHeap, chapterKit, type Choice, expectRule, type Version } from '#kit';
import { type ToyContainer, Toys } from '../../workbench/toys';
import { type ToyWeakParts, weakTable } from '../../workbench/toys/weak-parts';
import { SPENT } from './rules';

export const kit = chapterKit('09-weak-containers');

type Tables = Choice['09-weak-containers'];
export type TableName = keyof Tables;

export interface Bench<Name extends TableName = TableName> {
  readonly heap: AssembledHeap;
  readonly table: InstanceType<Tables[Name]>;
  readonly parts: ToyWeakParts;
  readonly toys: Toys;
  /** The toy with this name, made on first use. The test owns it. `a` and `A` are equal. */
  readonly the: (name: string) => ToyContainer;
  /** Fails unless the store holds just these entries, written as `ref(a)` or `k: ref(a)`. */
  readonly expectStore: (rule: string, when: string, expected: string[]) => void;
  /** Starts an iteration. `next` gives its next entry in words, or `the end`. */
  readonly loop: () => { next: () => string; abandon: () => void };
}

/** Runs a test on one container of toys, and then checks that no weak reference has leaked. */
export function onBench<Name extends TableName>(
  name: Name,
  version: Version,
  check: (bench: Bench<Name>) => void,
): void {
  const heap = kit.heap(version);
  const toys = new Toys(heap);
  const { table, parts } = weakTable(heap, toys, name);
  const the: Bench['the'] = (toy) => (toys.byName.has(toy) ? toys.get(toy) : toys.node(toy));
  const expectStore: Bench['expectStore'] = (rule, when, expected) =>
    expectRule(rule, `the store ${when}`, parts.describe(parts.data.stored), expected);
  const loop: Bench['loop'] = () => {
    const iterator: Iterator<WeakEntry> = table.entries()[Symbol.iterator]();
    return {
      next: () => {
        const step = iterator.next();
        return step.done ? 'the end' : parts.describe([step.value])[0];
      },
      abandon: () => void iterator.return?.(),
    };
  };

  toys.explaining(() => {
    check({ heap, table, parts, toys, the, expectStore, loop });
    const stored = parts.data.stored.flatMap(({ key, value }) => [key, value]);
    const leaked = [...parts.references.keys()]
      .filter((reference) => reference.refcount > (stored.includes(reference) ? 1 : 0))
      .map((reference) => parts.nameOf(reference));
    expectRule(SPENT, 'weak references still owned outside the store', leaked, []);
  });
}

/** Gives each named object an entry of its own, which goes when it dies. */
export function fill({ table, the }: Bench, kind: TableName, names: Iterable<string>): void {
  for (const name of names) {
    if ('add' in table) table.add(the(name));
    else if (kind === 'WeakKeyTable') table.set(the(name), the(`${name}1`));
    else table.set(the(`${name}1`), the(name));
  }
}

/** What an iteration should show of the entry that `fill` makes. */
export function shown(kind: TableName, name: string): string {
  if (kind === 'WeakSetTable') return name;
  return kind === 'WeakKeyTable' ? `${name}: ${name}1` : `${name}1: ${name}`;
}
