import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Option } from 'commander';
import { PROFILES, type Version } from '#given';
import {
  seededCommand,
  type SeededOptions,
  start,
  versionsIn,
  wholeNumber,
} from '../differential/command';
import { loadParser } from '../interpreter';
import { readWasm } from '../interpreter/syntax/wasm-files';
import { findPython } from '../recorder/interpreters';
import { readCorpus } from './corpus';
import { Fuzzer, type Kind, ROUND } from './fuzzer';
import { RealCompiler } from './real-compiler';
import { isFault, type Outcome, summarize } from './trial';

interface Options extends SeededOptions {
  readonly count: number;
  readonly kind?: Kind;
  readonly strict: boolean;
}

const KINDS = Object.keys(ROUND) as Kind[];
const LINES_SHOWN = 6;

async function main(options: Options): Promise<void> {
  const parser = await loadParser(readWasm());
  const corpus = readCorpus();
  const folder = mkdtempSync(join(tmpdir(), 'heap-kata-fuzz-'));
  console.log(`The first seed is ${options.seed}. Programs that fail are kept in ${folder}.`);
  for (const version of versionsIn(options)) {
    const real = new RealCompiler(findPython(version));
    try {
      const fuzzer = new Fuzzer(version, parser, corpus);
      for (const kind of options.kind ? [options.kind] : KINDS) {
        await fuzz({ fuzzer, real, version, kind, folder }, options);
      }
    } finally {
      real.close();
    }
  }
  if (readdirSync(folder).length === 0) rmSync(folder, { recursive: true });
}

interface Batch {
  readonly fuzzer: Fuzzer;
  readonly real: RealCompiler;
  readonly version: Version;
  readonly kind: Kind;
  readonly folder: string;
}

async function fuzz(batch: Batch, { seed: first, count, strict }: Options): Promise<void> {
  const { fuzzer, real, version, kind, folder } = batch;
  const endings: string[] = [];
  for (let seed = first; seed < first + count; seed++) {
    for (const [index, source] of fuzzer.write(kind, seed).entries()) {
      // It is saved first, in case it takes the process down.
      const file = join(folder, `${kind}-${version}-${seed}-${index}.py`);
      writeFileSync(file, source);
      const answer = real.objectionTo(source);
      const outcome = fuzzer.run(source);
      const verdict = await answer;
      const objection = differsAsFile(source, version, outcome) ? undefined : verdict;
      const isValid = outcome.ending === 'invalid' && objection === '';
      const fault =
        isValid && strict ? `CPython accepts it: ${outcome.detail}` : faultIn(outcome, objection);
      endings.push(fault ? 'FAULTY' : isValid ? 'rejected though valid' : outcome.ending);
      if (fault === undefined) rmSync(file);
      else report(file, source, outcome.line || Number(/\d+/.exec(objection ?? '')), fault);
    }
  }
  console.log(`${version}, ${endings.length} ${kind}: ${summarize(endings)}.`);
}

/** Older versions run a file that has a NUL, and want a coding line, but not so in `compile()`. */
function differsAsFile(source: Buffer, version: Version, { detail }: Outcome): boolean {
  if (PROFILES[version].syntax.checksEveryByte) return false;
  return source.includes(0) || detail.includes('no encoding declared');
}

function faultIn(outcome: Outcome, objection: string | undefined): string | undefined {
  if (isFault(outcome)) return outcome.detail;
  return objection && outcome.started ? `It ran, but CPython says: ${objection}` : undefined;
}

function report(file: string, source: Buffer, line: number, fault: string): void {
  process.exitCode = 1;
  const quoted = JSON.stringify(source.toString().split('\n')[line - 1] ?? '');
  console.log(`\n${file}, line ${line}: ${quoted}\n${fault.split('\n', LINES_SHOWN).join('\n')}\n`);
}

const command = seededCommand('fuzz', 'Looks for bad programs that crash or hang the interpreter.')
  .option('--count <n>', 'how many seeds for each version', wholeNumber, 50)
  .addOption(new Option('--kind <kind>', 'only this kind of program').choices(KINDS))
  .option('--strict', 'also fail on a valid program that is rejected as invalid', false);
start(command, main);
