export interface BenchOptions {
  readonly chapter?: string;
  readonly workload?: string;
  readonly runs: number;
}
