import { seededCommand, start } from '../differential/command';
import { chooser } from '../differential/grammar';
import { loadParser } from '../interpreter';
import { readWasm } from '../interpreter/syntax/wasm-files';
import { chooseRuns, type CorpusOptions, withCorpusOptions } from './runs';
import { stress } from './stress';
import { isFault, summarize } from './trial';

async function main(options: CorpusOptions): Promise<void> {
  const { seed } = options;
  const parser = await loadParser(readWasm());
  const runs = chooseRuns(options);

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
);
start(withCorpusOptions(command), main);
