/** The ways in which a heap can reclaim memory. The last two model PyPy's and the JVM's. */
export const COLLECTORS = ['cpython', 'nursery', 'compacting'] as const;

export type Collector = (typeof COLLECTORS)[number];

/** What to call each collector in front of a reader. */
export const COLLECTOR_LABELS: Readonly<Record<Collector, string>> = {
  cpython: "CPython's reference counting",
  nursery: "nursery (a model of PyPy's way)",
  compacting: "compacting (a model of the JVM's way)",
};
