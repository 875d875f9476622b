export interface BenchOptions {
  /** A filter for the chapters to time. */
  readonly chapter?: string;
  /** The sizes of the classes to grade, as in `100,1000`. */
  readonly students?: string;
  readonly workload?: string;
  readonly runs: number;
}
