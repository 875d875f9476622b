import {
  seededCommand,
  type SeededOptions,
  start,
  versionsIn,
  wholeNumber,
} from '../differential/command';
import { chooser } from '../differential/grammar';
import { loadParser } from '../interpreter';
import { readWasm } from '../interpreter/syntax/wasm-files';
import { readCorpus } from './corpus';
import { stress } from './stress';
import { isFault, summarize } from './trial';

interface Options extends SeededOptions {
  readonly sample?: number;
  readonly only: string;
}

async function main(options: Options): Promise<void> {
  const { seed, sample, only } = options;
  const parser = await loadParser(readWasm());
  const runs = readCorpus()
    .filter(({ path }) => path.includes(only))
    .flatMap((program) => program.versions.map((version) => ({ ...program, version })))
    .filter(({ version }) => versionsIn(options).includes(version));
  if (runs.length === 0) throw new Error(`No recorded program has "${only}" in its path.`);
  const choose = chooser(seed);
  while (runs.length > (sample ?? Infinity)) runs.splice(choose(runs.length), 1);

  const endings = { every: [] as string[], strided: [] as string[] };
  let collections = 0;
  for (const { path, source, version } of runs) {
    const result = stress(source, version, parser, chooser(seed));
    endings[result.stride === 1 ? 'every' : 'strided'].push(result.ending);
    collections += result.collections;
    if (!isFault(result)) continue;
    process.exitCode = 1;
    console.log(`--only ${path} --python ${version} --seed ${seed}\n${result.detail}\n`);
  }
  console.log(`${runs.length} runs and ${collections} collections, with seed ${seed}.`);
  console.log(`At every allocation: ${summarize(endings.every) || 'none'}.`);
  console.log(`At a stride: ${summarize(endings.strided) || 'none'}.`);
}

const command = seededCommand(
  'stress',
  'Runs the recorded programs under the heap checker, with a collection at every allocation.',
)
  .option('--sample <n>', 'only this many runs, chosen by the seed', wholeNumber)
  .option('--only <text>', 'only programs with this text in their path', '');
start(command, main);
