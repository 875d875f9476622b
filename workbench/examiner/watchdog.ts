import type * as Inspector from 'node:inspector';
import type * as Threads from 'node:worker_threads';

export interface WatchdogOrders {
  /** The number of the turn that is running, or 0 if none is. The watchdog sets -1 to end it. */
  readonly turn: Int32Array;
  /** The processor time that the turn may use. */
  readonly milliseconds: Int32Array;
  /** How far the process may grow during a turn. */
  readonly bytes: number;
  /** A global function of the main thread, to be told the cause while its stack is still there. */
  readonly witness: string;
}

export type Cause = 'time' | 'memory';

/**
 * Watches the main thread from another, and stops its code through the inspector. The text of this
 * function is all that the thread gets, so it must use nothing from around it.
 */
export async function watchdog(load: NodeJS.Require): Promise<never> {
  const { workerData } = load('node:worker_threads') as typeof Threads;
  const { turn, milliseconds, bytes, witness } = workerData as WatchdogOrders;
  const millisecondsBetweenLooks = 20;

  function processorTime(): number {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  }

  /** Returns when the turn ends, or with the limit that it has passed. */
  function follow(current: number): Cause | undefined {
    const sizeAtStart = process.memoryUsage.rss();
    let [used, processor, clock] = [0, processorTime(), performance.now()];
    while (Atomics.wait(turn, 0, current, millisecondsBetweenLooks) === 'timed-out') {
      // Waiting for a busy processor does not count, and nor does V8's work on other cores.
      used += Math.min(processorTime() - processor, performance.now() - clock);
      [processor, clock] = [processorTime(), performance.now()];
      if (process.memoryUsage.rss() - sizeAtStart > bytes) return 'memory';
      if (used > Atomics.load(milliseconds, 0)) return 'time';
    }
    return undefined;
  }

  async function stop(cause: Cause): Promise<void> {
    const session = new (load('node:inspector') as typeof Inspector).Session();
    session.connectToMainThread();
    // An answer that is yet to come does not keep a thread alive.
    const keepAlive = setInterval(() => {}, 1000);
    const expression = `${witness}('${cause}')`;
    await new Promise((done) => session.post('Runtime.evaluate', { expression }, done));
    await new Promise((done) => session.post('Runtime.terminateExecution', done));
    session.disconnect();
    clearInterval(keepAlive);
  }

  for (;;) {
    const current = Atomics.load(turn, 0);
    if (current <= 0) Atomics.wait(turn, 0, current);
    const cause = current > 0 ? follow(current) : undefined;
    if (cause && Atomics.compareExchange(turn, 0, current, -1) === current) await stop(cause);
  }
}
