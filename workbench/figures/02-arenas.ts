import type { Address, Arena, Pool } from '#given';
import {
  type Cell,
  cells,
  column,
  type Drawing,
  figure,
  legend,
  note,
  type Panel,
  panels,
  row,
} from '../drawing';
import { arenaGrid, poolLegend } from '../drawing/blocks';
import { numeral } from '../drawing/numeral';
import type { Heap } from '../heap/heap';
import type { Figures } from '../lessons/figures';

const ROW_SIZE = 400;

/** Fills pools with rows, and returns the blocks of each. */
function fillPools({ pools, profile }: Heap, howMany: number): Address[][] {
  const length = Math.floor((profile.poolSize - profile.poolHeaderSize) / ROW_SIZE);
  const fill = (): Address[] => Array.from({ length }, () => pools.allocate(ROW_SIZE));
  return Array.from({ length: howMany }, fill);
}

function free({ pools }: Heap, blocks: Address[]): void {
  for (const block of blocks) pools.free(block);
}

function labelled(heap: Heap, arena: Arena, highlight: Pool[] = []): Drawing {
  const label = `arena ${arena.number}: ${heap.arenas.freePoolsIn(arena)} free`;
  return column([arenaGrid(heap, arena, { highlight }), note(label)], { gap: 6, align: 'middle' });
}

function oneArena(heap: Heap): string {
  const filled = fillPools(heap, 27);
  for (const index of [12, 3, 21]) free(heap, filled[index]);
  for (const index of [5, 9, 14, 18, 26]) free(heap, filled[index].slice(index));
  const [arena] = heap.system.mappedArenas();
  const empty = arena.emptyPools.map((pool) => `pool ${arena.pools.indexOf(pool)}`);
  const facts = [
    `capacity            ${arena.capacity}`,
    `pools.length        ${arena.pools.length}`,
    `emptyPools          [${empty.join(', ')}]`,
    `freePoolsIn(arena)  ${heap.arenas.freePoolsIn(arena)}`,
  ];
  const content = row(
    [arenaGrid(heap, arena, { side: 20 }), note(facts.join('\n'), { style: 'code' })],
    { gap: 36 },
  );
  const caption = `Pools are counted from 0, in reading order. The next to go out is ${empty.at(-1)}.`;
  return figure(
    {
      title: 'One arena (3.14)',
      description: 'An arena with pools in use, empty pools and room that is not yet cut.',
    },
    panels([{ heading: 'After 27 pools were cut and three came back', content, caption }]),
    poolLegend(),
  );
}

function fullestFirst(heap: Heap): string {
  const filled = fillPools(heap, 3 * 64);
  [20, 4, 30].forEach((holes, arena) => {
    // A stride with no factor in common with 64 scatters the holes, and never repeats one.
    for (let hole = 0; hole < holes; hole++)
      free(heap, filled[arena * 64 + ((hole * 27 + 10) % 64)]);
  });
  const state = (heading: string, taken: Pool[]): Panel => {
    const grids = heap.system.mappedArenas().map((arena) => labelled(heap, arena, taken));
    return { heading, content: row(grids, { gap: 48 }) };
  };
  const before = state('1. Three arenas with holes', []);
  const taken = fillPools(heap, 10).map(([block]) => heap.pools.poolOf(block)!);
  const after = state('2. Ten pools later: arena 1 gave four, then arena 0 gave six', taken);
  return figure(
    {
      title: 'The fullest arena serves first (3.14)',
      description: 'New pools fill the fullest arena, then the next. The emptiest is left alone.',
    },
    panels([before, after]),
    legend({ blue: 'pool in use', green: 'empty pool', amber: 'just taken' }),
  );
}

function fragmentation(newHeap: () => Heap): string {
  function keeping(heading: string, survives: (index: number) => boolean): Panel {
    const heap = newHeap();
    const rows = fillPools(heap, 4 * 64).flat();
    free(
      heap,
      rows.filter((_, index) => !survives(index)),
    );
    const { usedBytes } = heap.statistics();
    const grids = heap.system.mappedArenas().map((arena) => labelled(heap, arena));
    const caption = `${usedBytes / ROW_SIZE} rows of ${numeral(rows.length)} are left. They use ${numeral(usedBytes)} bytes, and ${numeral(heap.system.mappedBytes())} are mapped.`;
    return { heading, caption, content: row(grids, { gap: 28 }) };
  }
  return figure(
    {
      title: 'Four arenas of 400-byte rows, after nearly all the rows are freed (3.14)',
      description: 'Scattered survivors keep four arenas mapped. As many neighbours need only one.',
    },
    panels([
      keeping('Keep one row in 300: no arena can go', (index) => index % 300 === 0),
      keeping('Keep the first 35: three arenas go back to the system', (index) => index < 35),
    ]),
    legend({ blue: 'pool in use, solid as far as it is full', green: 'empty pool' }),
  );
}

function resizing({ allocator, pools }: Heap): string {
  const blockSize = 64;
  const outcomes = [32, 48, 49, 64, 65, 512, 513].map((size): Cell => {
    const block = allocator.allocate(blockSize);
    const result = allocator.reallocate(block, size);
    const pool = pools.poolOf(result);
    const home = pool === undefined ? 'malloc' : `a block of ${pools.blockSizeOf(pool.sizeClass)}`;
    if (result === block) return { above: `${size}`, text: 'stays', tone: 'blue' };
    return { above: `${size}`, text: 'moves', detail: `to ${home}`, tone: 'amber' };
  });
  const spans = [
    { from: 0, to: 1, text: 'three quarters full, or less' },
    { from: 2, to: 3, text: 'a good fit' },
    { from: 4, to: 6, text: 'does not fit' },
  ];
  return figure(
    {
      title: `Resizing a block of ${blockSize} bytes (3.14)`,
      description: 'The block stays for new sizes of 49 to 64 bytes, and moves for all others.',
    },
    panels([
      {
        heading: 'The new size, and the result',
        content: cells(outcomes, { cellWidth: 94, spans }),
      },
    ]),
  );
}

export const figures: Figures = {
  'one-arena': ({ heap }) => oneArena(heap('3.14')),
  'fullest-first': ({ heap }) => fullestFirst(heap('3.14')),
  fragmentation: ({ heap }) => fragmentation(() => heap('3.14')),
  resizing: ({ heap }) => resizing(heap('3.14')),
};
