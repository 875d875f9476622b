// Choosing among the recorded programs from a command line.
import type { Command } from 'commander';
import type { Version } from '#given';
import { type SeededOptions, versionsIn, wholeNumber } from '../differential/command';
import { chooser } from '../differential/grammar';
import { readCorpus } from './corpus';

export interface CorpusOptions extends SeededOptions {
  readonly sample?: number;
  readonly only: string;
}

export interface Run {
  readonly path: string;
  readonly source: Buffer | string;
  readonly version: Version;
}

export function withCorpusOptions(command: Command): Command {
  return command
    .option('--sample <n>', 'only this many runs, chosen by the seed', wholeNumber)
    .option('--only <text>', 'only programs with this text in their path', '');
}

/** Each chosen program, on each of its chosen versions. */
export function chooseRuns(options: CorpusOptions): Run[] {
  const { seed, sample, only } = options;
  const runs = readCorpus()
    .filter(({ path }) => path.includes(only))
    .flatMap(({ path, source, versions }) => versions.map((version) => ({ path, source, version })))
    .filter(({ version }) => versionsIn(options).includes(version));
  if (runs.length === 0) throw new Error(`No recorded program has "${only}" in its path.`);
  const choose = chooser(seed);
  while (runs.length > (sample ?? Infinity)) runs.splice(choose(runs.length), 1);
  return runs;
}
