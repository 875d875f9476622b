// Blocks, pools and arenas as pictures. Each reads the records as they are when it is called.
import type { Address, Arena, Pool, Pools, Profile } from '#given';
import { type Cell, type CellRange, cells } from './cells';
import { column, legend, note } from './layout';
import { box } from './shapes';
import { type Drawing, drawing, element } from './svg';
import { type Tone, TONES } from './theme';

/** As much of a heap as these pictures need. */
export interface PooledHeap {
  readonly profile: Profile;
  readonly pools: Pools;
}

type BlockState = 'in use' | 'free' | 'untouched';

const BLOCK_TONES: Record<BlockState, Tone> = {
  'in use': 'blue',
  free: 'green',
  untouched: 'ghost',
};

interface Block {
  readonly address: Address;
  readonly state: BlockState;
}

export function capacityOf({ profile, pools }: PooledHeap, pool: Pool): number {
  const room = profile.poolSize - profile.poolHeaderSize;
  return Math.floor(room / pools.blockSizeOf(pool.sizeClass));
}

export function blocksOf(heap: PooledHeap, pool: Pool): Block[] {
  const free = new Set(pool.freeBlocks.toArray());
  const blockSize = heap.pools.blockSizeOf(pool.sizeClass);
  return Array.from({ length: capacityOf(heap, pool) }, (_, index): Block => {
    const offset = heap.profile.poolHeaderSize + index * blockSize;
    const address = pool.address + offset;
    if (offset >= pool.nextOffset) return { address, state: 'untouched' };
    return { address, state: free.has(address) ? 'free' : 'in use' };
  });
}

export interface PoolOptions {
  /** How many blocks to draw. One more cell stands for the rest. */
  readonly shown?: number;
  /** What to write in a block that is in use. */
  readonly names?: ReadonlyMap<Address, string>;
  readonly highlight?: readonly Address[];
}

/** The start of a pool: its header, its blocks with their offsets, and its free list as arrows. */
export function poolLayout(heap: PooledHeap, pool: Pool, options: PoolOptions = {}): Drawing {
  const { shown = 6, names, highlight = [] } = options;
  const blocks = blocksOf(heap, pool);
  const visible = blocks.slice(0, shown);
  const row: Cell[] = [
    { text: 'header', below: '0', tone: 'grey' },
    ...visible.map(({ address, state }) => ({
      text: (state === 'in use' && names?.get(address)) || state,
      below: `${address - pool.address}`,
      tone: BLOCK_TONES[state],
      highlight: highlight.includes(address),
    })),
  ];
  if (blocks.length > shown) row.push({ text: `${blocks.length - shown} more`, tone: 'ghost' });

  const links: CellRange[] = [];
  for (const address of pool.freeBlocks.toArray()) {
    const to = visible.findIndex((block) => block.address === address) + 1;
    if (to === 0) break;
    links.push({ from: links.at(-1)?.to ?? 0, to, tone: 'green' });
  }
  return cells(row, { cellWidth: 80, links });
}

/** A whole pool in small, a square to a block. It suits pools of a few large blocks. */
export function poolStrip(heap: PooledHeap, pool: Pool, name: string): Drawing {
  const marks: Record<BlockState, string> = { 'in use': '•', free: '', untouched: '' };
  const squares = blocksOf(heap, pool).map(({ state }) => ({
    text: marks[state],
    tone: BLOCK_TONES[state],
  }));
  const strip = cells(squares, { cellWidth: 16, cellHeight: 20 });
  return column([note(name, { style: 'small' }), strip], { gap: 2, align: 'middle' });
}

export interface ArenaOptions {
  /** The side of a pool's square. */
  readonly side?: number;
  readonly highlight?: readonly Pool[];
}

/** An arena as a grid of pools, in reading order. A pool is filled as far as it is in use. */
export function arenaGrid(heap: PooledHeap, arena: Arena, options: ArenaOptions = {}): Drawing {
  const { side = 14, highlight = [] } = options;
  const columns = Math.ceil(Math.sqrt(arena.capacity));
  const pitch = side + 3;
  const squares = Array.from({ length: arena.capacity }, (_, index) => {
    const [x, y] = [(index % columns) * pitch, Math.floor(index / columns) * pitch];
    const square = { x, y, width: side, height: side };
    const pool = arena.pools.at(index);
    if (pool === undefined) return box(square, { tone: 'ghost' });
    if (pool.usedBlocks === 0) return box(square, { tone: 'green' });

    const tone = highlight.includes(pool) ? 'amber' : 'blue';
    // A single block must show, as it is all that keeps the pool.
    const height = Math.max(2, (side * pool.usedBlocks) / capacityOf(heap, pool));
    const level = { ...square, y: y + side - height, height, fill: TONES[tone].stroke };
    return box(square, { tone }) + element('rect', level);
  });
  return drawing(columns * pitch - 3, Math.ceil(arena.capacity / columns) * pitch - 3, squares);
}

export function blockLegend(): Drawing {
  return legend({ blue: 'in use', green: 'free', ghost: 'untouched' });
}

export function poolLegend(): Drawing {
  return legend({
    blue: 'pool in use, solid as far as it is full',
    green: 'empty pool',
    ghost: 'not yet cut',
  });
}
