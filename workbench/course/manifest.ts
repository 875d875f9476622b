import type { Chapter } from './chapter';

/** The chapters in working order. The CLI, jest, the grader and the site all read this. */
export const MANIFEST: readonly Chapter[] = [
  {
    id: '01-pools',
    title: 'Pools',
    tasks: [
      { title: 'Size classes', file: 'pools.ts', points: 1 },
      { title: 'Blocks from one pool', file: 'pools.ts', points: 2 },
      { title: 'Allocate', file: 'pools.ts', points: 3 },
      { title: 'From an address to its pool', file: 'pools.ts', points: 1 },
      { title: 'Free', file: 'pools.ts', points: 3 },
    ],
  },
  {
    id: '02-arenas',
    title: 'Arenas',
    tasks: [
      { title: 'Pools from one arena', file: 'arenas.ts', points: 1 },
      { title: 'Fullest first', file: 'arenas.ts', points: 2 },
      { title: 'Back to the system', file: 'arenas.ts', points: 2 },
      { title: 'Reallocate', file: 'reallocate.ts', points: 2 },
      { title: 'Where the bytes are', file: 'statistics.ts', points: 2 },
      { title: 'Keep a spare', file: 'arenas.ts', points: 1 },
    ],
  },
  {
    id: '03-refcounting',
    title: 'Reference counts',
    tasks: [
      { title: 'Create and count', file: 'refcounts.ts', points: 1 },
      { title: 'Die at zero', file: 'refcounts.ts', points: 3 },
      { title: 'Assign safely', file: 'refcounts.ts', points: 2 },
      { title: 'The trashcan', file: 'refcounts.ts', points: 3 },
      { title: 'Immortal objects', file: 'refcounts.ts', points: 1 },
    ],
  },
  {
    id: '04-cycles',
    title: 'Cycles',
    tasks: [
      { title: 'Track containers', file: 'cycles.ts', points: 1 },
      { title: 'Subtract internal references', file: 'cycles.ts', points: 2 },
      { title: 'Move the unreachable', file: 'cycles.ts', points: 4 },
      { title: 'Clear the garbage', file: 'cycles.ts', points: 3 },
    ],
  },
  {
    id: '05-generations',
    title: 'Generations',
    tasks: [
      { title: 'List the objects', file: 'generations.ts', points: 1 },
      { title: 'Merge the younger generations', file: 'generations.ts', points: 2 },
      { title: 'Promote the survivors', file: 'generations.ts', points: 2 },
      { title: 'Collect a generation', file: 'generations.ts', points: 5 },
    ],
  },
  {
    id: '06-thresholds',
    title: 'Thresholds',
    tasks: [
      { title: 'Count containers', file: 'thresholds.ts', points: 1 },
      { title: 'Collect on request', file: 'thresholds.ts', points: 2 },
      { title: 'Collect automatically', file: 'thresholds.ts', points: 2 },
      { title: 'Ration full collections', file: 'thresholds.ts', points: 2 },
      { title: 'Report each collection', file: 'thresholds.ts', points: 2 },
      { title: 'Wait for a safe point', file: 'thresholds.ts', points: 1 },
    ],
  },
  {
    id: '07-finalizers',
    title: 'Finalizers',
    tasks: [
      { title: 'Finalize at zero', file: 'finalizers.ts', points: 2 },
      { title: 'Finalize the garbage', file: 'finalizers.ts', points: 2 },
      { title: 'Rescue the revived', file: 'finalizers.ts', points: 2 },
      { title: 'Show the garbage', file: 'finalizers.ts', points: 1 },
      { title: 'Give up, as 2.7 does', file: 'finalizers.ts', points: 2 },
      { title: 'Save everything, as 3.7 does', file: 'finalizers.ts', points: 1 },
    ],
  },
  {
    id: '08-weakrefs',
    title: 'Weak references',
    tasks: [
      { title: 'Point without owning', file: 'weakrefs.ts', points: 3 },
      { title: 'Share the plain ones', file: 'weakrefs.ts', points: 2 },
      { title: 'Clear at zero', file: 'weakrefs.ts', points: 2 },
      { title: 'Clear for the collector', file: 'weakrefs.ts', points: 3 },
    ],
  },
  {
    id: '09-weak-containers',
    title: 'Weak containers',
    tasks: [
      { title: 'A weak set', file: 'weak-containers.ts', points: 2 },
      { title: 'Weak keys', file: 'weak-containers.ts', points: 1 },
      { title: 'Weak values', file: 'weak-containers.ts', points: 3 },
      { title: 'Loop over a copy', file: 'weak-containers.ts', points: 2 },
      { title: 'Put removals off', file: 'weak-containers.ts', points: 2 },
    ],
  },
  {
    id: '10-freeze',
    title: 'Freeze',
    tasks: [
      { title: 'Freeze', file: 'freeze.ts', points: 3 },
      { title: 'Unfreeze', file: 'freeze.ts', points: 2 },
      { title: 'Pages', file: 'freeze.ts', points: 1 },
      { title: 'The cost of collecting', file: 'freeze.ts', points: 2 },
      { title: 'The cost of reading', file: 'freeze.ts', points: 2 },
    ],
  },
  {
    id: '11-lists',
    title: 'Lists',
    tasks: [
      { title: 'A head and a block', file: 'lists.ts', points: 2 },
      { title: 'Own the items', file: 'lists.ts', points: 2 },
      { title: 'Grow', file: 'lists.ts', points: 3 },
      { title: 'Shrink and splice', file: 'lists.ts', points: 2 },
      { title: 'Two savings in 3.14', file: 'lists.ts', points: 1 },
    ],
  },
  {
    id: '12-tuples',
    title: 'Tuples',
    tasks: [
      { title: 'One block', file: 'tuples.ts', points: 2 },
      { title: 'The empty tuple', file: 'tuples.ts', points: 1 },
      { title: 'Free lists', file: 'free-lists.ts', points: 3 },
      { title: 'Untrack', file: 'tuples.ts', points: 3 },
      { title: 'Born untracked', file: 'tuples.ts', points: 1 },
    ],
  },
  {
    id: '13-dicts',
    title: 'Dicts',
    tasks: [
      { title: 'The block', file: 'dicts.ts', points: 2 },
      { title: 'Find', file: 'dicts.ts', points: 2 },
      { title: 'Set', file: 'dicts.ts', points: 3 },
      { title: 'Remove', file: 'dicts.ts', points: 1 },
      { title: 'Clear and traverse', file: 'dicts.ts', points: 1 },
      { title: 'Older versions', file: 'dicts.ts', points: 1 },
    ],
  },
  {
    id: '14-leaks',
    title: 'Leaks',
    tasks: [
      { title: 'Find the knots', file: 'cycles.ts', points: 3 },
      { title: 'Find a retaining path', file: 'paths.ts', points: 2 },
      { title: 'Cure two callbacks', file: 'callbacks.py', points: 2 },
      { title: 'Cure a stored traceback', file: 'tracebacks.py', points: 1 },
      { title: 'Cure two generators', file: 'generators.py', points: 1 },
      { title: 'Cure a weak-key cache', file: 'weak_keys.py', points: 1 },
    ],
  },
  {
    id: '15-other-collectors',
    title: 'Other collectors',
    tasks: [
      { title: 'Trace from the roots', file: 'tracing.ts', points: 2 },
      { title: 'Reap the dead', file: 'tracing.ts', points: 2 },
      { title: 'Sweep', file: 'tracing.ts', points: 1 },
      { title: 'Add a nursery', file: 'nursery.ts', points: 3 },
      { title: 'Compact', file: 'compaction.ts', points: 2 },
    ],
  },
  {
    id: '16-whole-heap',
    title: 'The whole heap',
    tasks: [
      { title: 'A run from one pool', file: 'runs.ts', points: 2 },
      { title: 'Allocate in runs', file: 'runs.ts', points: 2 },
      { title: 'A run back to its pool', file: 'runs.ts', points: 2 },
      { title: 'Free any run', file: 'runs.ts', points: 2 },
      { title: 'Forecast, then measure', file: 'runs.ts', points: 2 },
    ],
  },
];
