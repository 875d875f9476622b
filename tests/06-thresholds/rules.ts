// The lesson's invariants, and the rules of its tasks, as failure messages quote them.
export const YOUNG_COUNT =
  'Invariant 1: Count 0 is containers allocated less containers freed, and is never negative';
export const OLDER_COUNTS =
  'Invariant 2: A collection zeroes the counts of what it examines, and adds 1 to the next';
export const CHOICE =
  'Invariant 3: An automatic collection takes the oldest generation that is above its threshold';
export const QUARTER =
  'Invariant 4: An automatic full collection waits until the oldest generation has grown by a quarter';
export const NO_NESTING = 'Invariant 5: No collection starts inside another';
export const REPORTED = 'Invariant 6: Every collection is reported once, whoever asked for it';

export const RESULT = 'collect runs one collection, and returns collected plus uncollectable';
export const COUNTS_FIRST = 'The counts change before the objects are examined';
export const FREE_LISTS = 'Only a full collection clears the free lists, after its work';
export const TRIGGER = 'Only an allocation that leaves count 0 above its threshold triggers';
export const SWITCHES = 'Disabling, or a first threshold of 0, stops automatic collections alone';
export const REPORT_ORDER = 'The order is callbacks, log, the work, log, statistics, callbacks';
export const LOG = 'The log is written only while the DEBUG_STATS bit is set';
export const SAFE_POINT = 'On 3.14 an allocation only sets due, and the safe point decides';
