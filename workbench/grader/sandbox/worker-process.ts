import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { type Job, type Message, MESSAGES, WORKER } from '../protocol';
import type { Settings } from '../settings';
import { feed, type Jail, type Prisoner } from './jail';
import { memoryFor } from './memory';

/** Where and how students' code runs. */
export interface Room {
  readonly jail: Jail;
  /** The folder that `writeExam` filled. */
  readonly exam: string;
  readonly settings: Settings;
  /** What Node is started with besides its limits, for speed alone. */
  readonly tuning: readonly string[];
}

export interface Stopped {
  readonly kind: 'stopped';
  readonly reason: string;
}

const POLL_MS = 100;
const TICKS_PER_SECOND = 100;
const START_UP_SECONDS = 30;
/** A process that merely waits uses no processor time. It gets this many times its limit. */
const PATIENCE = 60;
/** The kernel's limit on a whole process, as so many tests' limits. It is there in case we die. */
const TESTS_PER_PROCESS = 200;

/** One run of the worker, watched from outside, where a student's code cannot stop the clock. */
export class WorkerProcess {
  private readonly prisoner: Prisoner;
  private readonly lines: AsyncIterator<string>;
  private readonly closed: Promise<unknown>;
  private pid: number | undefined;
  private errorOutput = '';
  private cpuSeconds = 0;

  constructor(
    private readonly room: Room,
    job: Job,
  ) {
    const { seed, seconds, megabytes } = room.settings;
    const memory = memoryFor(megabytes);
    const isStable = process.allowedNodeEnvironmentFlags.has('--permission');
    this.prisoner = room.jail({
      program: process.execPath,
      args: [
        isStable ? '--permission' : '--experimental-permission',
        `--allow-fs-read=${room.exam}/*`,
        // Otherwise the `constructor` of any function of the tests' would lead to `process`.
        '--disallow-code-generation-from-strings',
        '--no-warnings',
        ...room.tuning,
        // These come last, as they may override the tuning's size of the young generation.
        ...memory.flags,
        join(room.exam, WORKER),
      ],
      env: { HEAP_KATA_SEED: `${seed ?? ''}` },
      folder: room.exam,
      cpuSeconds: START_UP_SECONDS + seconds * TESTS_PER_PROCESS,
      megabytes: memory.processMegabytes,
    });
    const { child } = this.prisoner;
    this.closed = once(child, 'close');
    this.lines = createInterface(child.stdio[MESSAGES] as Readable)[Symbol.asyncIterator]();
    child.stdout!.resume();
    child.stderr!.on(
      'data',
      (data) => (this.errorOutput = (this.errorOutput + data).slice(0, 8000)),
    );
    feed(child, JSON.stringify(job));
  }

  /** Waits for the start-up. No student's code has run yet, so a failure is not the student's. */
  async ready(): Promise<void> {
    this.pid = await this.prisoner.pid;
    const message = await this.next(START_UP_SECONDS);
    if (message.kind !== 'ready') throw new Error(`The tests cannot start.\n${this.errorOutput}`);
  }

  /** The next message, unless the process dies first or uses up `seconds` of processor time. */
  async next(seconds = this.room.settings.seconds): Promise<Message | Stopped> {
    const cpuLimit = this.secondsUsed() + seconds;
    let polls = (seconds * PATIENCE * 1000) / POLL_MS;
    let [wasOver, isLate] = [false, false];
    const watch = setInterval(() => {
      // It takes two readings, in case a message came while this process was held up.
      isLate = wasOver;
      wasOver = this.secondsUsed() > cpuLimit || --polls < 0;
      if (isLate) void this.stop();
    }, POLL_MS);
    const { done, value } = await this.lines.next();
    clearInterval(watch);
    if (!done && !isLate) return JSON.parse(value);

    await this.stop();
    return { kind: 'stopped', reason: this.whyStopped(isLate) };
  }

  /** The processor time that it has used, which a busy machine does not add to. */
  secondsUsed(): number {
    try {
      const fields = readFileSync(`/proc/${this.pid}/stat`, 'utf8').split(') ')[1].split(' ');
      this.cpuSeconds = (Number(fields[11]) + Number(fields[12])) / TICKS_PER_SECOND;
    } catch {
      // It has ended, and the last reading stands.
    }
    return this.cpuSeconds;
  }

  async stop(): Promise<void> {
    this.prisoner.child.kill('SIGKILL');
    await this.closed;
  }

  private whyStopped(isLate: boolean): string {
    const { seconds, megabytes } = this.room.settings;
    if (isLate) return `Stopped after ${seconds} s of processor time. Is there an endless loop?`;
    if (/memory|alloc|invalid (array|table|size)/i.test(this.errorOutput)) {
      return `Stopped for using more than ${megabytes} MB of memory.`;
    }
    return 'The process that ran the tests crashed, most likely for lack of memory.';
  }
}
