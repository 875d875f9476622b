import type { SizeClassStatistics } from '#given';
import type { Heap } from '../../heap/heap';

// The radix tree that finds an address's arena: the bytes in each kind of node.
const MAP_ROOT_BYTES = 256 * 1024;
const MAP_MIDDLE_BYTES = 256 * 1024;
const MAP_BOTTOM_BYTES = 128 * 1024;
const ARENAS_PER_BOTTOM_NODE = 16 * 1024;

/** The allocator's part of what `sys._debugmallocstats()` prints, up to the free lists. */
export function mallocStatistics(heap: Heap): string {
  const { profile, system } = heap;
  const { largestBlock, alignment, poolSize, arenaSize } = profile;
  const statistics = heap.statistics();
  const lines = [
    `Small block threshold = ${largestBlock}, in ${largestBlock / alignment} size classes.`,
    '',
    'class   size   num pools   blocks in use  avail blocks',
    '-----   ----   ---------   -------------  ------------',
    ...statistics.classes.map(classLine),
    '',
    figure('# arenas allocated total', system.arenasEverMapped),
    figure('# arenas reclaimed', system.arenasEverMapped - system.arenaCount),
    figure('# arenas highwater mark', system.peakArenaCount),
    figure('# arenas allocated current', system.arenaCount),
    figure(`${system.arenaCount} arenas * ${arenaSize} bytes/arena`, system.arenaCount * arenaSize),
    '',
    ...withTotal([
      ['# bytes in allocated blocks', statistics.usedBytes],
      ['# bytes in available blocks', statistics.freeBlockBytes],
      [
        `${statistics.freePoolBytes / poolSize} unused pools * ${poolSize} bytes`,
        statistics.freePoolBytes,
      ],
      ['# bytes lost to pool headers', statistics.headerBytes],
      ['# bytes lost to quantization', statistics.leftoverBytes],
      // A modelled arena always begins where a pool can.
      ['# bytes lost to arena alignment', 0],
    ]),
    ...(profile.hasArenaMap ? arenaMapLines(system.peakArenaCount) : []),
  ];
  return `${lines.join('\n')}\n`;
}

function classLine(row: SizeClassStatistics): string {
  const cells = [row.sizeClass, row.blockSize, row.pools, row.usedBlocks, row.freeBlocks];
  const widths = [5, 7, 12, 16, 14];
  return cells.map((cell, column) => String(cell).padStart(widths[column])).join('');
}

/** The tree's nodes are never freed, so their number follows the most arenas ever mapped. */
function arenaMapLines(peakArenaCount: number): string[] {
  const bottomNodes = Math.ceil(peakArenaCount / ARENAS_PER_BOTTOM_NODE);
  const middleNodes = Math.min(bottomNodes, 1);
  return [
    '',
    'arena map counts',
    figure('# arena map mid nodes', middleNodes),
    figure('# arena map bot nodes', bottomNodes),
    '',
    ...withTotal([
      ['# bytes lost to arena map root', MAP_ROOT_BYTES],
      ['# bytes lost to arena map mid', middleNodes * MAP_MIDDLE_BYTES],
      ['# bytes lost to arena map bot', bottomNodes * MAP_BOTTOM_BYTES],
    ]),
  ];
}

function withTotal(rows: [label: string, bytes: number][]): string[] {
  const total = rows.reduce((sum, [, bytes]) => sum + bytes, 0);
  return [...rows.map(([label, bytes]) => figure(label, bytes)), figure('Total', total)];
}

function figure(label: string, value: number): string {
  return `${label.padEnd(35)}=${value.toLocaleString('en-US').padStart(21)}`;
}
