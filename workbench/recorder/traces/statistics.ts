import type { ArenaStatistics, SizeClassStatistics } from '#given';

/** What a workload added to the statistics, from the reports printed before and after it. */
export function statisticsBetween(before: string, after: string): ArenaStatistics {
  const growth = (label: string): number => figure(after, label) - figure(before, label);
  const earlier = new Map(rows(before).map((row) => [row.sizeClass, row]));
  return {
    classes: rows(after)
      .map((row) => subtract(row, earlier.get(row.sizeClass)))
      .filter((row) => row.pools > 0),
    usedBytes: growth('bytes in allocated blocks'),
    freeBlockBytes: growth('bytes in available blocks'),
    freePoolBytes: growth('unused pools'),
    headerBytes: growth('bytes lost to pool headers'),
    leftoverBytes: growth('bytes lost to quantization'),
  };
}

function figure(report: string, label: string): number {
  const line = report.split('\n').find((text) => text.includes(label));
  if (line === undefined) throw new Error(`The report has no line about ${label}.`);
  return Number(line.split('=')[1].replaceAll(',', ''));
}

function rows(report: string): SizeClassStatistics[] {
  return (report.match(/^( +\d+){5}$/gm) ?? []).map((line) => {
    const [sizeClass, blockSize, pools, usedBlocks, freeBlocks] = line.match(/\d+/g)!.map(Number);
    return { sizeClass, blockSize, pools, usedBlocks, freeBlocks };
  });
}

function subtract(row: SizeClassStatistics, earlier?: SizeClassStatistics): SizeClassStatistics {
  if (earlier === undefined) return row;
  return {
    ...row,
    pools: row.pools - earlier.pools,
    usedBlocks: row.usedBlocks - earlier.usedBlocks,
    freeBlocks: row.freeBlocks - earlier.freeBlocks,
  };
}
