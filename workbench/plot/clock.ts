import type { Heap } from '../heap/heap';

/** Calls `hook` ahead of each call of a method. Chapters call through the same object. */
export function before<
  Name extends string,
  Part extends Record<Name, (...args: never[]) => unknown>,
>(part: Part, name: Name, hook: () => void): void {
  const original = part[name].bind(part) as (a: unknown, b: unknown, c: unknown) => unknown;
  // No method that is watched takes more than three arguments, and a rest parameter is slow.
  part[name] = ((a: unknown, b: unknown, c: unknown) => {
    hook();
    return original(a, b, c);
  }) as unknown as Part[Name];
}

/**
 * A program's time is the number of objects that it has made, which is the same on every run, and
 * does not depend on when they die. `tick` hears it whenever the heap is fit to be measured.
 */
export function keepTime({ counts, runs }: Heap, tick: (time: number) => void): () => number {
  let time = 0;
  for (const name of ['create', 'createContainer'] as const) {
    before(counts, name, () => {
      tick(time);
      time += 1;
    });
  }
  const allocate = runs.allocate.bind(runs);
  runs.allocate = (type, size, count): ReturnType<typeof allocate> => {
    tick(time);
    const taken = allocate(type, size, count);
    tick((time += count));
    return taken;
  };
  return () => time;
}
