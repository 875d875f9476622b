import type { Version } from '#given';
import type { RealPython } from './interpreters';

/** One run of one real interpreter. */
export interface Job {
  /** What is run, for messages. */
  readonly name: string;
  readonly version: Version;
  /** The files that hold the results. */
  readonly paths: readonly string[];
  /** Returns the text for each of `paths`. */
  record(python: RealPython): Promise<string[]>;
}

/** What there is to do for one kind of recording. */
export interface Plan {
  readonly jobs: readonly Job[];
  /** Recordings that exist now. Those that no job makes are stale. */
  readonly existing: readonly string[];
}
