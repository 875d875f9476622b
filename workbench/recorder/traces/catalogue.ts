import { PROFILES, type Version, VERSIONS } from '#given';
import { type Operation, Script } from './operations';
import * as workloads from './workloads';

/**
 * What a recording keeps: a line for each operation, the same compressed, the statistics at the
 * end, or the text in which CPython reports them.
 */
export type Form = 'listing' | 'packed' | 'statistics' | 'report';

export interface Trace {
  /** The folder in `tests/` whose `traces/` holds the recording. */
  readonly folder: string;
  readonly workload: workloads.Workload;
  readonly form: Form;
  readonly versions: readonly Version[];
}

function trace(
  folder: string,
  workload: workloads.Workload,
  form: Form,
  versions: readonly Version[] = VERSIONS,
): Trace {
  return { folder, workload, form, versions };
}

/** Every trace, by the name of its recording. */
export const TRACES = {
  classes: trace('01-pools', workloads.classes, 'listing'),
  overflow: trace('01-pools', workloads.overflow, 'listing'),
  growth: trace('01-pools', workloads.growth, 'packed'),
  reuse: trace('01-pools', workloads.reuse, 'listing'),
  'full-pools': trace('01-pools', workloads.fullPools, 'listing'),
  churn: trace('01-pools', workloads.churn, 'packed'),
  holes: trace('02-arenas', workloads.holes, 'packed'),
  tides: trace('02-arenas', workloads.tides, 'packed'),
  resize: trace('02-arenas', workloads.resize, 'listing'),
  mixed: trace('02-arenas', workloads.mixed, 'packed'),
  // 2.7 keeps no statistics, and the report of 3.14 includes what its start-up allocated.
  scatter: trace('02-arenas', workloads.scatter, 'statistics', ['3.7', '3.9', '3.14']),
  report: trace('workbench', workloads.scatter, 'report', ['3.7', '3.9']),
};

export type TraceName = keyof typeof TRACES;

export function operationsOf({ workload }: Trace, version: Version): Operation[] {
  const script = new Script();
  workload(script, PROFILES[version]);
  return script.operations;
}
