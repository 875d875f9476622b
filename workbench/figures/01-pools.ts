import type { Address, Pool } from '#given';
import {
  arrow,
  cells,
  chart,
  column,
  type Drawing,
  drawing,
  figure,
  note,
  type Panel,
  panels,
  row,
  type Series,
} from '../drawing';
import { arenaGrid, blockLegend, poolLayout, poolStrip } from '../drawing/blocks';
import { numeral } from '../drawing/numeral';
import type { Heap } from '../heap/heap';
import type { Figures } from '../lessons/figures';

const bytes = (count: number): string => `${numeral(count)} bytes`;

function allocateMany({ pools }: Heap, count: number, size: number): Address[] {
  return Array.from({ length: count }, () => pools.allocate(size));
}

function layers(heap: Heap): string {
  const { profile, pools } = heap;
  for (const size of [48, 64, 160, 400, 512]) allocateMany(heap, 150, size);
  const request = 24;
  const [, , block] = allocateMany(heap, 4, request);
  const pool = pools.poolOf(block)!;
  const blockSize = pools.blockSizeOf(pool.sizeClass);

  const arena = row(
    [
      arenaGrid(heap, pool.arena, { highlight: [pool] }),
      note(
        `Each square is a pool, solid as far as it is full. This arena has room for ${pool.arena.capacity}, and ${pool.arena.pools.length} are in use. The last of those, in amber, is opened up below.`,
        { width: 300 },
      ),
    ],
    { gap: 28 },
  );
  const inside = cells([
    { text: `${request} asked for`, tone: 'blue', width: request * 10 },
    { text: `${blockSize - request} spare`, tone: 'grey', width: (blockSize - request) * 10 },
  ]);
  return figure(
    {
      title: 'Arenas hold pools, and pools hold blocks (3.14)',
      description: 'An arena of 64 pools, one of its pools, and one block of that pool.',
    },
    panels([
      {
        heading: `An arena: ${bytes(profile.arenaSize)} from the operating system`,
        content: arena,
      },
      {
        heading: `A pool: ${bytes(profile.poolSize)}, for blocks of one size`,
        content: poolLayout(heap, pool, { highlight: [block] }),
        caption: 'The numbers are offsets: bytes from the start of the pool.',
      },
      { heading: `A block: ${bytes(blockSize)}, for one object`, content: inside },
    ]),
  );
}

function sizeClasses(newer: Heap, older: Heap): string {
  const steps = ({ pools, profile }: Heap): Series => ({
    name: `${profile.version}: steps of ${profile.alignment}`,
    step: true,
    points: Array.from({ length: 65 }, (_, below) => [
      below,
      pools.blockSizeOf(pools.sizeClassOf(Math.min(below + 1, 64))),
    ]),
  });
  const ticks = [0, 16, 32, 48, 64];
  const content = chart({
    x: { label: 'bytes asked for', ticks },
    y: { label: 'bytes in the block', ticks },
    series: [steps(newer), { ...steps(older), tone: 'amber', dashed: true }],
    height: 220,
  });
  return figure(
    {
      title: 'A request is rounded up to its size class',
      description: 'Block size against request size: a staircase, with smaller steps on 3.7.',
    },
    panels([{ heading: 'The first 64 bytes. The stairs go on to 512.', content }]),
  );
}

function freeList(heap: Heap): string {
  const names = new Map<Address, string>();
  const steps: Panel[] = [];
  function allocate(name: string): Address {
    const block = heap.pools.allocate(32);
    names.set(block, name);
    return block;
  }
  const [a, , c] = ['a', 'b', 'c', 'd'].map(allocate);
  const pool = heap.pools.poolOf(a)!;
  function show(heading: string, highlight: Address[]): void {
    const free = pool.freeBlocks.toArray().map((block) => block - pool.address);
    const caption = `usedBlocks is ${pool.usedBlocks}, nextOffset is ${pool.nextOffset}, and the free list ${free.length === 0 ? 'is empty' : `gives ${free.join(', then ')}`}.`;
    steps.push({ heading, caption, content: poolLayout(heap, pool, { names, highlight }) });
  }

  show('1. Allocate a, b, c and d', []);
  heap.pools.free(a);
  heap.pools.free(c);
  show('2. Free a, then c', [a, c]);
  show('3. Allocate e: it takes the block freed last', [allocate('e')]);
  show('4. Allocate f and g: only g needs an untouched block', ['f', 'g'].map(allocate));
  return figure(
    {
      title: 'The free list of a pool of 32-byte blocks (3.14)',
      description: 'Two blocks are freed, and then reused in the opposite order.',
    },
    panels(steps),
  );
}

function usablePools(heap: Heap): string {
  const blocks = allocateMany(heap, 16, 512);
  const all = [0, 7, 14].map((index) => heap.pools.poolOf(blocks[index])!);
  const list = heap.pools.usablePools[all[0].sizeClass];
  const strip = (pool: Pool): Drawing => poolStrip(heap, pool, `pool ${all.indexOf(pool)}`);
  const points = [0, 20].map((x) => ({ x, y: 27 }));
  const link = drawing(20, 37, [arrow(points)]);
  const group = (name: string, parts: Drawing[], width: number): Drawing => {
    const content = column([note(name, { style: 'code' }), row(parts, { gap: 8 })], { gap: 4 });
    return { ...content, width };
  };

  function state(heading: string): Panel {
    const listed = [...list];
    const full = all.filter((pool) => heap.pools.isFull(pool));
    const content = row([
      group(
        `usablePools[${all[0].sizeClass}]`,
        listed.flatMap((pool) => [link, strip(pool)]),
        380,
      ),
      group('full, and in no list', full.map(strip), 240),
    ]);
    return { heading, content };
  }

  const steps = [state('1. Allocate 16 blocks: two pools fill up and leave the list')];
  heap.pools.free(blocks[3]);
  steps.push(state('2. Free a block of pool 0: it is usable again, and joins at the front'));
  for (const block of blocks.slice(14)) heap.pools.free(block);
  steps.push(state('3. Free both blocks of pool 2: it is empty, and goes back to its arena'));
  return figure(
    {
      title: 'The usable pools of 512-byte blocks (3.9, where a pool holds seven)',
      description: 'Pools leave their list when they are full or empty, and rejoin at the front.',
    },
    panels(steps),
    blockLegend(),
  );
}

export const figures: Figures = {
  layers: ({ heap }) => layers(heap('3.14')),
  'size-classes': ({ heap }) => sizeClasses(heap('3.14'), heap('3.7')),
  'free-list': ({ heap }) => freeList(heap('3.14')),
  'usable-pools': ({ heap }) => usablePools(heap('3.9')),
};
