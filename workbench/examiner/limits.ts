// Stops code that never returns. A `vm.Script` timeout could too, but it counts time on the clock,
// which a busy machine uses up, and it neither sees memory run out nor says where the loop is.
import { Session, url as debuggerUrl } from 'node:inspector';
import { isMainThread, Worker } from 'node:worker_threads';
import { type Cause, watchdog, type WatchdogOrders } from './watchdog';

/** Seconds of processor time. Loading the code, and a file's first test, are small jobs. */
const SECONDS = { small: 4, any: 12 };
const MEGABYTES = 800;

export type JobSize = keyof typeof SECONDS;

/** Code was stopped at a limit. The stack is that of the moment when it was. */
export class RunawayError extends Error {
  override readonly name = 'RunawayError';
}

/** A process needs only one. */
export class Limits {
  private readonly session = new Session();
  private readonly orders: WatchdogOrders = {
    turn: new Int32Array(new SharedArrayBuffer(4)),
    milliseconds: new Int32Array(new SharedArrayBuffer(4)),
    bytes: MEGABYTES * 2 ** 20,
    witness: 'heapKataTurn.witness',
  };
  private turns = 0;
  private isRunning = false;

  constructor(private readonly chosenSeconds = secondsFrom(process.env.HEAP_KATA_TIME_LIMIT)) {
    this.session.connect();
    const options = { eval: true, execArgv: [], workerData: this.orders };
    new Worker(`(${watchdog})(require)`, options).unref();
  }

  /** Calls `job`, and throws a {@link RunawayError} if it has to be stopped. */
  run<Result>(size: JobSize, job: () => Result): Result {
    // Someone with a debugger can pause a loop. The inspector can stop only the main thread.
    if (debuggerUrl() !== undefined || !isMainThread) return job();
    // A job within a job shares its limits.
    if (this.isRunning) return job();

    const seconds = this.chosenSeconds ?? SECONDS[size];
    let outcome!: { result: Result } | { error: unknown };
    const run = (): void => {
      const turn = this.beginTurn(seconds);
      try {
        outcome = { result: job() };
      } catch (error) {
        outcome = { error };
      }
      // If the watchdog has just decided to stop this turn, the blow must not fall on other code.
      if (Atomics.compareExchange(this.orders.turn, 0, turn, 0) !== turn) for (;;);
    };
    let runaway: RunawayError | undefined;
    const witness = (cause: Cause): void => {
      runaway = new RunawayError(describe(cause, seconds));
    };

    Object.assign(globalThis, { heapKataTurn: { run, witness } });
    this.isRunning = true;
    // This is synchronous. Stopped code unwinds as far as the inspector's own call, and no further.
    this.session.post('Runtime.evaluate', { expression: 'heapKataTurn.run()' });
    this.isRunning = false;
    if (runaway !== undefined) throw runaway;
    if ('error' in outcome) throw outcome.error;
    return outcome.result;
  }

  private beginTurn(seconds: number): number {
    Atomics.store(this.orders.milliseconds, 0, Math.min(seconds * 1000, 2 ** 31 - 1));
    Atomics.store(this.orders.turn, 0, ++this.turns);
    Atomics.notify(this.orders.turn, 0);
    return this.turns;
  }
}

function describe(cause: Cause, seconds: number): string {
  return cause === 'time'
    ? `This did not end, and was stopped after ${seconds} s of processor time.\n` +
        'Look for a loop whose condition never changes, or a list that leads back into itself.'
    : `This kept taking memory, and was stopped at ${MEGABYTES} MB.\n` +
        'Look for a loop that adds to something and never ends.';
}

function secondsFrom(setting: string | undefined): number | undefined {
  if (setting === undefined || setting === '') return undefined;
  if (Number(setting) > 0) return Number(setting);
  throw new Error(`HEAP_KATA_TIME_LIMIT must be a number of seconds above 0, not "${setting}".`);
}
