import type { Address, Pool } from '#given';
import { type Drawing, drawing, element, TONES } from '../../drawing';
import { arenaGrid, blocksOf, capacityOf } from '../../drawing/blocks';
import type { Heap } from '../../heap/heap';
import { formatBytes } from '../../plot/wording';
import type { Views } from '../protocol';
import { count } from './narration';
import { pictureOf } from './pictures';

const MOST_ARENAS = 4;
/** Of arenas and pools together. */
const MOST_PICTURES = 8;
/** The side of an arena's or a pool's picture. */
const SIDE = 104;

/** Arenas, pools and blocks. Those that hold one of `addresses` come first, and stand out. */
export function drawAllocator(
  heap: Heap,
  addresses: readonly Address[],
): Pick<Views, 'allocator' | 'arenas' | 'pools'> {
  const { system, profile } = heap;
  if (heap.collector !== 'cpython') {
    const allocator = 'This collector keeps objects in spaces of its own, not in pools.';
    return { allocator, arenas: [], pools: [] };
  }
  const marked = addresses.flatMap((address): Pool | [] => {
    const arena = system.arenaAt(address);
    return arena?.pools[Math.floor((address - arena.address) / profile.poolSize)] ?? [];
  });
  const arenas = firstFew(
    [...marked.map(({ arena }) => arena), ...system.mappedArenas()],
    MOST_ARENAS,
  );
  arenas.sort((a, b) => a.number - b.number);
  const inUse = (pools: Pool[]): Pool[] => pools.filter(({ usedBlocks }) => usedBlocks > 0);
  const pools = firstFew(
    inUse([...marked, ...arenas.flatMap((arena) => arena.pools)]),
    MOST_PICTURES - arenas.length,
  );
  pools.sort((a, b) => a.sizeClass - b.sizeClass || a.address - b.address);

  const drawn = arenas.length < system.arenaCount ? `, of which ${arenas.length} are drawn` : '';
  return {
    allocator:
      `${count(system.arenaCount, 'arena')} of ${formatBytes(profile.arenaSize)}${drawn}, ` +
      `and ${formatBytes(system.mallocBytes)} from malloc.`,
    arenas: arenas.map((arena) =>
      pictureOf(
        arenaGrid(heap, arena, { side: 10, highlight: marked }),
        `Arena ${arena.number}\n${inUse(arena.pools).length} of ${arena.capacity} pools`,
      ),
    ),
    pools: pools.map((pool) =>
      pictureOf(
        blockGrid(heap, pool, new Set(addresses)),
        `${heap.pools.blockSizeOf(pool.sizeClass)}-byte blocks\n` +
          `${pool.usedBlocks} of ${capacityOf(heap, pool)} in use`,
      ),
    ),
  };
}

function firstFew<Item>(items: readonly Item[], most: number): Item[] {
  return [...new Set(items)].slice(0, most);
}

/** A pool has up to a thousand blocks, so all of one colour are a single path. */
function blockGrid(heap: Heap, pool: Pool, marked: ReadonlySet<Address>): Drawing {
  const blocks = blocksOf(heap, pool);
  const columns = Math.ceil(Math.sqrt(blocks.length));
  const pitch = SIDE / columns;
  const side = (pitch * 0.8).toFixed(1);
  const colours = {
    marked: TONES.amber.stroke,
    'in use': TONES.blue.stroke,
    free: TONES.green.stroke,
    untouched: TONES.grey.fill,
  };
  const paths = new Map<string, string>();
  blocks.forEach(({ address, state }, index) => {
    const fill = colours[marked.has(address) ? 'marked' : state];
    const [x, y] = [index % columns, Math.floor(index / columns)].map((at) =>
      (at * pitch).toFixed(1),
    );
    paths.set(fill, `${paths.get(fill) ?? ''}M${x} ${y}h${side}v${side}h-${side}z`);
  });
  return drawing(
    SIDE - 3,
    SIDE - 3,
    [...paths].map(([fill, d]) => element('path', { d, fill })),
  );
}
