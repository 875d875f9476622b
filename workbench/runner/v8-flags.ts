import { execFileSync } from 'node:child_process';

/**
 * V8 expects spare cores and a long run, and so spends as much time optimising the tests as running
 * them. These make it spend less, and do its work on the one thread.
 */
const THRIFTY = [
  '--single-threaded',
  '--min-semi-space-size=16',
  '--initial-old-space-size=256',
  '--no-flush-bytecode',
  '--no-allocation-site-pretenuring',
  '--interrupt-budget=200000',
  '--max-inlined-bytecode-size=100',
  '--max-inlined-bytecode-size-cumulative=100',
  // These passes of the optimiser cost more than they save.
  '--no-turbo-cf-optimization',
  '--no-turbo-loop-peeling',
  '--no-turbo-loop-variable',
  '--no-turbo-move-optimization',
  '--no-turbo-splitting',
  '--no-turbo-store-elimination',
];

/** Flags for a Node that runs for some seconds while every core is busy. */
export function thriftyFlags(): string[] {
  // V8's flags come and go, and Node does not start with one that it does not know.
  const known = execFileSync(process.execPath, ['--v8-options'], { encoding: 'utf8' });
  return THRIFTY.filter((flag) => known.includes(` ${flag.replace(/no-|=.*/g, '')} (`));
}
