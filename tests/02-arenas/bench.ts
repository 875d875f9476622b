import { type Address, type Arenas, type Pool, PROFILES, System, type Version } from '#given';
import { expectRule } from '#kit';
import type { AllocatorParts } from '../../workbench/heap/heap';
import type { Choice } from '../../workbench/heap/reference';
import { wireAllocator } from '../../workbench/heap/wire-allocator';
import { RULES } from './rules';

interface WholeAllocator extends AllocatorParts {
  allocateMany(count: number, size: number): Address[];
}

/** Chapters 1 and 2 together, with nothing allocated yet. */
export function wholeAllocator(choice: Choice, version: Version): WholeAllocator {
  const parts = wireAllocator(choice, PROFILES[version]);
  const allocateMany = (count: number, size: number): Address[] =>
    Array.from({ length: count }, () => parts.allocator.allocate(size));
  return { ...parts, allocateMany };
}

/** Chapter 2's arenas without chapter 1: the tests take pools and return them by hand. */
export class Bench {
  readonly system: System;
  readonly arenas: Arenas;
  /** The pools that are out, by arena number. */
  readonly out: Pool[][] = [];

  /** A small `capacity` keeps examples short. Every real arena holds 64 pools. */
  constructor(
    choice: Choice,
    readonly version: Version,
    readonly capacity = PROFILES[version].arenaSize / PROFILES[version].poolSize,
  ) {
    const profile = { ...PROFILES[version], arenaSize: capacity * PROFILES[version].poolSize };
    this.system = new System(profile);
    this.arenas = new choice['02-arenas'].ArenaAllocator(profile, this.system);
  }

  /** Takes pools, and returns the number of the arena that gave each. */
  take(count: number): number[] {
    return Array.from({ length: count }, () => {
      const pool = this.arenas.takePool();
      (this.out[pool.arena.number] ??= []).push(pool);
      return pool.arena.number;
    });
  }

  /** Returns some of one arena's pools. */
  giveBack(arena: number, count: number): void {
    for (const pool of this.out[arena].splice(0, count)) this.arenas.returnPool(pool);
  }

  mapped(): number[] {
    const numbers = this.system.mappedArenas().map((arena) => arena.number);
    return numbers.sort((a, b) => a - b);
  }
}

/** Take a pool, or return one of those that are out. */
export type Step = 'take' | { readonly giveBack: number };

interface Waiting {
  readonly number: number;
  free: number;
}

/** Follows the steps, beside the lesson's line of arenas kept as a plain array. */
export function expectLine(bench: Bench, steps: readonly Step[], mayEmpty: boolean): void {
  const { capacity } = bench;
  const history: string[] = [];
  const out: Waiting[] = [];
  let line: Waiting[] = [];
  let everMapped = 0;

  const story = (): string => `${history.join(', ')} (${capacity} pools to an arena)`;
  const without = (arena: Waiting): Waiting[] => line.filter((other) => other !== arena);
  // The sort is stable, so the arena that has changed comes before its equals.
  const lineWith = (arena: Waiting): Waiting[] =>
    [arena, ...without(arena)].sort((a, b) => a.free - b.free);

  function take(): void {
    const usable = line.filter((arena) => arena.free > 0);
    const arena = usable[0] ?? { number: everMapped++, free: capacity };
    const [actual] = bench.take(1);
    const tied = usable.some(({ number, free }) => number === actual && free === arena.free);
    const rule = actual >= everMapped ? RULES.map : tied ? RULES.tie : RULES.fullest;
    history.push('take');
    expectRule(rule, `the arena that served last in: ${story()}`, actual, arena.number);
    arena.free -= 1;
    line = lineWith(arena);
    out.push(arena);
  }

  function giveBack(index: number): void {
    const arena = out[index];
    const empties = arena.free === capacity - 1;
    if (empties && !mayEmpty) return;
    const keepsSpare = empties && PROFILES[bench.version].keepsLastEmptyArena;
    const stays = !empties || (keepsSpare && line.at(-1) === arena);
    out.splice(index, 1);
    arena.free += 1;
    line = stays ? lineWith(arena) : without(arena);
    bench.giveBack(arena.number, 1);
    history.push(`return to ${arena.number}`);
    const mapped = line.map(({ number }) => number).sort((a, b) => a - b);
    const rule = keepsSpare ? RULES.spare : RULES.unmap;
    expectRule(rule, `the arenas mapped after: ${story()}`, bench.mapped(), mapped);
  }

  for (const step of steps) {
    if (step === 'take') take();
    else if (out.length > 0) giveBack(step.giveBack % out.length);
  }
}
