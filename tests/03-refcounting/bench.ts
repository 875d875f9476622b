import {
  type Address,
  type DeathHooks,
  type ObjectMemory,
  type Profile,
  PROFILES,
  type RefCounts,
} from '#given';
import { chapterKit, expectRule } from '#kit';
import { attach } from '../../workbench/heap/attach';
import { Toys } from '../../workbench/toys';
import { COUNT } from './rules';

export const kit = chapterKit('03-refcounting');

/** Stands in for the allocator. It never gives the same address twice. */
export class CountingMemory implements ObjectMemory {
  lastAddress: Address = 0x1000;
  allocatedBytes = 0;
  freedBlocks = 0;

  allocate(_type: unknown, size: number): Address {
    this.allocatedBytes += size;
    return (this.lastAddress += size);
  }

  free(): void {
    this.freedBlocks += 1;
  }
}

export interface BareBench {
  readonly counts: RefCounts;
  readonly memory: CountingMemory;
  readonly hooks: DeathHooks;
}

/** Chapter 3 alone, on stand-ins for the chapters before and after it. */
export function bareBench(profile: Profile = PROFILES['3.14']): BareBench {
  const memory = new CountingMemory();
  const hooks: DeathHooks = { reachedZero: () => {}, revives: () => false };
  const counts = new kit.choice['03-refcounting'].ReferenceCounter(profile, memory, hooks);
  return { counts, memory, hooks };
}

export interface Bench extends BareBench {
  readonly toys: Toys;
  /** The steps of every death so far, as `dealloc a`. */
  readonly steps: string[];
  /** The toys that a finalizer will bring back to life, once each. */
  readonly revivable: Set<string>;
}

/** Runs a test on toys, so that a failure comes with the story of what happened to them. */
export function onBench(check: (bench: Bench) => void, rules: Partial<Profile> = {}): void {
  const { counts, memory, hooks } = bareBench({ ...PROFILES['3.14'], ...rules });
  const steps: string[] = [];
  const revivable = new Set<string>();

  const note = (hook: string, name: string): void => {
    steps.push(`${hook} ${name}`);
    toys.history.push(`hooks.${hook}(${name}) is called`);
  };
  attach(hooks, {
    reachedZero: (object) => note('reachedZero', toys.nameOf(object)),
    revives(object) {
      note('revives', toys.nameOf(object));
      if (!revivable.delete(toys.nameOf(object))) return false;
      counts.incref(object);
      return true;
    },
  });

  const toys: Toys = new Toys({ counts, memory, hooks });
  attach(toys, { onStep: (step, name) => steps.push(`${step} ${name}`) });
  toys.explaining(() => check({ counts, memory, hooks, toys, steps, revivable }));
}

/** Checks each living toy's count against the references from other toys and from `roots`. */
export function expectTrueCounts(toys: Toys, roots: readonly string[], operation: string): void {
  for (const name of toys.alive()) {
    const expected = toys.referencesTo(name) + roots.filter((root) => root === name).length;
    expectRule(COUNT, `the count of ${name} after ${operation}`, toys.get(name).refcount, expected);
  }
}
