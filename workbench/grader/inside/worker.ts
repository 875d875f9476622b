// The process inside the sandbox. It runs the chapters' own tests on one student's code.
import { readFileSync, writeSync } from 'node:fs';
import * as given from '#given';
import type { Chapter } from '../../course/chapter';
import { chapterById } from '../../course/lookup';
import { choiceForTests, learnersChapters, type ReadSource } from '../../course/ownership';
import { taskOf } from '../../course/titles';
import { Workbook } from '../../course/workbook';
import { type Choice, REFERENCE } from '../../heap/reference';
import { loadParser } from '../../interpreter';
import { nodeHost } from '../../kit/node-host';
import { type CollectedTest, collectTests } from '../../runner/collect';
import { type Job, type Message, MESSAGES, PREPARE } from '../protocol';
import { harden } from './harden';
import { precompile, precompiledRunner } from './precompiled';
import { Realm } from './realm';
import { keepFieldsUnboxed } from './unbox';

const LONGEST_FAILURE = 2000;

/** For each chapter, a function that loads its test files. */
export type Suites = Readonly<Record<string, () => void>>;

export async function work(suites: Suites): Promise<void> {
  const exam = new Workbook(__dirname);
  const parser = await loadParser({
    runtime: readFileSync(exam.path('runtime.wasm')),
    python: readFileSync(exam.path('python.wasm')),
  });
  if (process.argv.includes(PREPARE)) return precompile(exam, Object.keys(suites), parser);

  const job: Job = JSON.parse(readFileSync(0, 'utf8'));
  const files = new Map(job.files);
  let choice: Choice;
  const read: ReadSource = (chapter, file) => files.get(`${chapter.id}/${file}`)?.text;
  const python = { runProgram: precompiledRunner(exam), parser };
  const host = nodeHost(
    exam,
    () => choice,
    () => python,
    read,
  );
  const kitHost = { ...host, reducesSize: true };
  keepFieldsUnboxed();
  const shared = { ...given };
  harden([shared, REFERENCE]);
  send({ kind: 'ready' });

  for (const [position, id] of job.chapters.entries()) {
    const chapter = chapterById(id);
    const realm = new Realm(files, shared);
    let tests: CollectedTest[];
    try {
      choice = choiceForTests(withoutNeighbours(read, chapter), chapter, realm.load);
      tests = collectTests((globals) => {
        Object.assign(globalThis, globals, { kitHost });
        suites[id]();
      });
    } catch (error) {
      send({ kind: 'unusable', reason: explain(error, realm) });
      continue;
    }
    runTests(tests, position === 0 ? job.skip : [], realm);
  }
  // Nothing that a student's code has left for later gets its turn.
  process.exit();
}

/** Hides the chapters that the reference can stand in for, so that a mistake costs only once. */
function withoutNeighbours(read: ReadSource, underTest: Chapter): ReadSource {
  const needed = learnersChapters(() => undefined, underTest);
  return (chapter, file) => (needed.includes(chapter) ? read(chapter, file) : undefined);
}

function runTests(tests: readonly CollectedTest[], skip: readonly number[], realm: Realm): void {
  const planned = tests.map(({ blocks, title }) => ({
    task: taskOf(blocks),
    title: [...blocks.slice(1), title].join(' › '),
  }));
  send({ kind: 'plan', tests: planned });
  for (const [position, { body }] of tests.entries()) {
    if (skip.includes(position)) continue;
    let failure: string | undefined;
    try {
      body();
    } catch (error) {
      failure = explain(error, realm);
    }
    send({ kind: 'result', failure });
  }
}

/** A student's code can throw anything, even something that throws again when it is read. */
function explain(thrown: unknown, realm: Realm): string {
  try {
    const { message = thrown, stack = '' } = Object(thrown);
    const place = realm.placeIn(`${stack}`);
    // The seed may be the instructor's secret.
    const text = `${message}`
      .slice(0, LONGEST_FAILURE)
      .replace(/ \(seed -?\d*\)?|seed: -?\d+/g, '');
    return place === undefined ? text : `${text}\nAt ${place}`;
  } catch {
    return 'The code threw something that cannot be shown.';
  }
}

function send(message: Message): void {
  const line = Buffer.from(`${JSON.stringify(message)}\n`);
  for (let sent = 0; sent < line.length;) sent += writeSync(MESSAGES, line, sent);
}
