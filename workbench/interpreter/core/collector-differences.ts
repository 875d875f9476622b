import type { Collector } from '../../heap/collectors';
import type { Runtime } from './runtime';

/** How a function of a module differs from CPython's. */
export type Difference =
  | 'absent'
  | { readonly raises: 'TypeError' | 'NotImplementedError'; readonly message: string }
  /** It does its work, and then returns this. */
  | { readonly returns: number | undefined }
  /** Queued finalizers get their turn while it runs. */
  | 'waits';

/** As observed on PyPy 7.3.11 and Jython 2.7.3. The messages are the model's own. */
const DIFFERENCES: Readonly<Record<Collector, ReadonlyMap<string, Difference>>> = {
  cpython: new Map(),
  nursery: new Map<string, Difference>([
    ['sys.getrefcount', 'absent'],
    ['sys.getsizeof', { raises: 'TypeError', message: 'this collector does not report sizes' }],
    ['gc.get_threshold', 'absent'],
    ['gc.collect', { returns: undefined }],
  ]),
  compacting: new Map<string, Difference>([
    ['sys.getrefcount', 'absent'],
    ['sys.getsizeof', 'absent'],
    [
      'gc.get_threshold',
      { raises: 'NotImplementedError', message: 'this collector has no thresholds' },
    ],
    ['gc.collect', { returns: -2 }],
    ['time.sleep', 'waits'],
  ]),
};

/** How a module's function differs under this heap's collector, if it does. */
export function differenceIn(rt: Runtime, module: string, name: string): Difference | undefined {
  return DIFFERENCES[rt.heap.collector].get(`${module}.${name}`);
}
