// Runs the tests on one student's files. One process does it all, unless it has to be stopped.
import type { Chapter } from '../../course/chapter';
import type { ChapterId } from '../../heap/reference';
import type { Job, PlannedTest } from '../protocol';
import { compile } from './compile';
import { type Room, WorkerProcess } from './worker-process';

export interface TestOutcome extends PlannedTest {
  status: 'passed' | 'failed' | 'not run';
  failure?: string;
}

export interface ChapterOutcome {
  readonly id: ChapterId;
  /** Why the tests could not start, or could not all run. */
  fault?: string;
  tests: TestOutcome[];
}

/** A chapter's tests together may take as long as this many tests' limits. */
const LIMITS_PER_CHAPTER = 10;

/** Yields the outcome of each chosen chapter. `texts` is by path from `chapters/`. */
export async function* examine(
  room: Room,
  texts: ReadonlyMap<string, string>,
): AsyncGenerator<ChapterOutcome> {
  const files: Job['files'] = [];
  for (const [path, text] of texts) files.push([path, await compile(room.jail, path, text)]);
  const sitting = new Sitting(room, files);
  try {
    for (const chapter of room.settings.chapters) yield await sitting.take(chapter);
  } finally {
    await sitting.stop();
  }
}

class Sitting {
  private worker: WorkerProcess | undefined;

  constructor(
    private readonly room: Room,
    private readonly files: Job['files'],
  ) {}

  async take(chapter: Chapter): Promise<ChapterOutcome> {
    const budget = this.room.settings.seconds * LIMITS_PER_CHAPTER;
    let spent = 0;
    let tests: TestOutcome[] | undefined;
    const settled = new Set<number>();
    do {
      const worker = (this.worker ??= await this.start(chapter, [...settled]));
      const allowed = worker.secondsUsed() + budget - spent;
      const plan = await worker.next();
      if (plan.kind === 'stopped') await this.stop();
      if ('reason' in plan) return { id: chapter.id, fault: plan.reason, tests: tests ?? [] };
      if (plan.kind !== 'plan') throw new Error(`The tests sent "${plan.kind}" out of turn.`);
      tests ??= plan.tests.map((test) => ({ ...test, status: 'not run' }));

      await this.follow(worker, tests, settled, allowed);
      spent = budget - (allowed - worker.secondsUsed());
      if (spent > budget && settled.size < tests.length) {
        const fault = `The chapter's tests used up their ${budget} s of processor time.`;
        return { id: chapter.id, fault, tests };
      }
    } while (settled.size < tests.length);
    return { id: chapter.id, tests };
  }

  async stop(): Promise<void> {
    await this.worker?.stop();
    this.worker = undefined;
  }

  /** Takes down results until there are no more, or the worker is stopped. */
  private async follow(
    worker: WorkerProcess,
    tests: readonly TestOutcome[],
    settled: Set<number>,
    allowedSeconds: number,
  ): Promise<void> {
    for (const [position, test] of tests.entries()) {
      if (settled.has(position)) continue;
      if (worker.secondsUsed() > allowedSeconds) return this.stop();
      const message = await worker.next();
      settled.add(position);
      if (message.kind === 'result') {
        test.status = message.failure === undefined ? 'passed' : 'failed';
        test.failure = message.failure;
        continue;
      }
      test.status = 'failed';
      test.failure = 'reason' in message ? message.reason : 'The test gave no result.';
      // The task is lost, and its other tests would most likely be stopped too.
      tests.forEach(({ task }, other) => task === test.task && settled.add(other));
      return this.stop();
    }
  }

  private async start(first: Chapter, skip: readonly number[]): Promise<WorkerProcess> {
    const all = this.room.settings.chapters;
    const chapters = all.slice(all.indexOf(first)).map(({ id }) => id);
    const worker = new WorkerProcess(this.room, { files: this.files, chapters, skip });
    await worker.ready();
    return worker;
  }
}
