import { PROFILES, type Version } from '#given';
import { seededCommand, start, versionsIn, wholeNumber } from '../differential/command';
import { generateProgram } from '../differential/generate';
import { chooser, pickFrom } from '../differential/grammar';
import { COLLECTORS } from '../heap/collectors';
import { loadParser } from '../interpreter';
import { readWasm } from '../interpreter/syntax/wasm-files';
import { chooseRuns, type CorpusOptions, type Run, withCorpusOptions } from './runs';
import { findDifference } from './twins';

interface Options extends CorpusOptions {
  readonly generated: number;
}

/** At 1 nearly all is translated, but before the machine has learned anything to go by. */
const HEATS = [1, 1, 2, 3, 10];
/** One run in so many has a collector of any kind, and the rest have CPython's. */
const ANY_COLLECTOR = 5;

function generatedRuns({ seed, generated }: Options, version: Version): Run[] {
  return Array.from({ length: generated }, (_, index) => ({
    path: `the generated program ${seed + index}`,
    source: generateProgram(seed + index, PROFILES[version]),
    version,
  }));
}

async function main(options: Options): Promise<void> {
  const parser = await loadParser(readWasm());
  const generated = versionsIn(options).flatMap((version) => generatedRuns(options, version));
  const runs = [...chooseRuns(options), ...generated];
  const choose = chooser(options.seed);
  let differing = 0;
  for (const run of runs) {
    const heat = pickFrom(HEATS, choose);
    const collector = choose(ANY_COLLECTOR) === 0 ? pickFrom(COLLECTORS, choose) : 'cpython';
    const difference = findDifference({ ...run, collector }, parser, heat);
    if (difference === undefined) continue;
    differing += 1;
    console.log(`${run.path} on ${run.version}, ${collector}, heat ${heat}\n${difference}\n`);
  }
  console.log(`${differing} of ${runs.length} runs differ, with seed ${options.seed}.`);
  if (differing > 0) process.exitCode = 1;
}

const command = withCorpusOptions(
  seededCommand('twins', 'Checks that translating a program changes nothing that it does.'),
).option('--generated <n>', 'how many generated programs for each version', wholeNumber, 50);
start(command, main);
