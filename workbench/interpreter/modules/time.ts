import { error, valueError } from '../core/errors';
import { inThisVersion, type ModuleDefinition } from '../core/modules';
import type { FixedFunction } from '../core/natives';
import { isFloat, newFloat } from '../core/numbers';
import { toInteger } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';

const NANOSECONDS = 1e9;
/** Every run starts at this moment, in nanoseconds since 1970. */
const START = 1_700_000_000n * BigInt(NANOSECONDS);
/** Reading the clock takes a microsecond, so that no interval is zero. */
const READING_COST = 1000n;

/** Simulated time, in nanoseconds. It passes only when the program sleeps or reads it. */
class Clock {
  private working = 0n;
  private asleep = 0n;

  sleep(seconds: number): void {
    this.asleep += BigInt(Math.ceil(seconds * NANOSECONDS));
  }

  processTime(): bigint {
    return (this.working += READING_COST);
  }

  elapsed(): bigint {
    return this.processTime() + this.asleep;
  }
}

export const timeModule: ModuleDefinition = (rt) => {
  const clock = new Clock();
  const inSeconds = (read: () => bigint) => (): PyObject =>
    newFloat(rt, Number(read()) / NANOSECONDS);
  const functions: Record<string, FixedFunction> = {
    'sleep(seconds)': (seconds) => clock.sleep(duration(rt, seconds)),
    'clock()': inSeconds(() => clock.processTime()),
  };
  const readings = {
    time: (): bigint => START + clock.elapsed(),
    monotonic: (): bigint => clock.elapsed(),
    perf_counter: (): bigint => clock.elapsed(),
    process_time: (): bigint => clock.processTime(),
  };
  for (const [name, read] of Object.entries(readings)) {
    functions[`${name}()`] = inSeconds(read);
    functions[`${name}_ns()`] = read;
  }
  return inThisVersion(rt, 'time', { functions });
};

function duration(rt: Runtime, given: PyObject): number {
  const seconds = isFloat(rt, given) ? given.body : Number(toInteger(rt, given));
  if (Number.isNaN(seconds)) throw valueError(rt, 'Invalid value NaN (not a number)');
  if (seconds < 0) throw valueError(rt, 'sleep length must be non-negative');
  if (seconds < Infinity) return seconds;
  throw error(rt, 'OverflowError', 'timestamp out of range for platform time_t');
}
