import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { diffLinesUnified } from 'jest-diff';
import { PROFILES, type Version } from '#given';
import { loadParser } from '../interpreter';
import { readWasm } from '../interpreter/syntax/wasm-files';
import { findPython } from '../recorder/interpreters';
import { seededCommand, type SeededOptions, start, versionsIn, wholeNumber } from './command';
import { compare, type Comparison } from './compare';
import { generateProgram } from './generate';
import { CLEAN_SLATE, ENDING } from './prelude';
import { shrink } from './shrink';

interface Options extends SeededOptions {
  readonly count: number;
  readonly shrink: number;
}

type Run = (source: string) => Promise<Comparison>;

/** Without these lines a program's output would depend on start-up, or on its own printing. */
const FRAME = new Set([...CLEAN_SLATE.split('\n'), 'gc.set_threshold(0)', ENDING]);

async function main(options: Options): Promise<void> {
  const parser = await loadParser(readWasm());
  const folder = mkdtempSync(join(tmpdir(), 'heap-kata-'));
  try {
    for (const version of versionsIn(options)) {
      const python = findPython(version);
      await testVersion(version, (source) => compare(source, python, parser, folder), options);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function testVersion(version: Version, run: Run, options: Options): Promise<void> {
  const { seed: first, count } = options;
  const failed: number[] = [];
  let completed = 0;
  for (let seed = first; seed < first + count; seed++) {
    const source = generateProgram(seed, PROFILES[version]);
    const result = await run(source);
    if (result.completed) completed += 1;
    if (result.real === result.model) continue;
    process.exitCode = 1;
    if (failed.push(seed) > options.shrink) continue;
    console.log(`Mismatch: --python ${version} --seed ${seed} --count 1\n`);
    console.log(await explain(source, result, run));
  }
  console.log(
    `${version}: ${count - failed.length} of ${count} programs match, from seed ${first}.`,
    `${completed} end without an exception.`,
  );
  if (failed.length > 0) console.log(`Seeds that do not match: ${failed.join(' ')}`);
}

/** The smallest program found that still mismatches, and how its two outputs differ. */
async function explain(source: string, original: Comparison, run: Run): Promise<string> {
  const small = await shrink(source, FRAME, async (candidate) => {
    const { real, model, completed } = await run(candidate);
    return real !== model && completed === original.completed;
  });
  const { real, model } = await run(small);
  const labels = { aAnnotation: 'CPython', bAnnotation: 'Model', contextLines: 2, expand: false };
  return `${small}\n${diffLinesUnified(real.split('\n'), model.split('\n'), labels)}\n`;
}

const command = seededCommand(
  'differential',
  'Runs generated programs on the reference and on real CPython, and compares them.',
)
  .option('--count <n>', 'how many programs for each version', wholeNumber, 25)
  .option('--shrink <n>', 'how many mismatches to shrink for each version', wholeNumber, 1);
start(command, main);
