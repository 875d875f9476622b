import type { Version } from '#given';
import type { RealPython } from './interpreters';

export type Pythons = (version: Version) => RealPython;

/** Something to run on real CPython, and the files that keep its results. */
export interface Job {
  /** What is run, for messages. */
  readonly name: string;
  /** The interpreters that it needs. */
  readonly versions: readonly Version[];
  readonly paths: readonly string[];
  /** Returns the text for each of `paths`. */
  record(pythons: Pythons): Promise<string[]>;
  /** What to compare in place of a file's text, if two texts can mean the same. */
  readonly meaningOf?: (text: string) => string;
}

/** What there is to do for one kind of recording. */
export interface Plan {
  readonly jobs: readonly Job[];
  /** Recordings that exist now. Those that no job makes are stale. */
  readonly existing: readonly string[];
}
