import { error, type Raised } from './errors';
import type { Runtime } from './runtime';

// Calls through special methods and builtins nest on JavaScript's stack. An overflow could strike in
// the middle of a change to the heap, so the interpreter stops while there is still room.

const LEVELS_BETWEEN_CHECKS = 16;
const FIRST_CHECK = 64;
/** About where C's stack runs out. JavaScript's collector slows down as its stack grows. */
const MOST_LEVELS = 25_000;
/** A quarter of a mebibyte, which is room for those levels and for the drops that follow an error. */
const SPARE_WORDS = 32_768;

const spareWords = (): number[] => new Array<number>(SPARE_WORDS).fill(0);

/** `where` ends the message. */
export function recursionError(rt: Runtime, where = ''): Raised {
  return error(rt, rt.profile.machine.recursionError, `maximum recursion depth exceeded${where}`);
}

/** Whether one more call is sure to be within the limits. */
export function isShallow(rt: Runtime): boolean {
  return rt.depth < rt.recursionLimit && rt.nesting < FIRST_CHECK;
}

/** Raises RecursionError if one more level of `rt.nesting` might not fit on JavaScript's stack. */
export function checkStack(rt: Runtime, where = ''): void {
  if (rt.nesting < FIRST_CHECK || rt.nesting % LEVELS_BETWEEN_CHECKS !== 0) return;
  if (rt.nesting > MOST_LEVELS) throw recursionError(rt, where);
  try {
    // Arguments go on the stack.
    Reflect.apply(Boolean, null, rt.once(spareWords));
  } catch {
    throw recursionError(rt, where);
  }
}

// Not a regular expression: compiling one on a full stack aborts the process.
const STACK_OVERFLOWS = ['call stack size', 'too much recursion'];

/** `checkStack` foresees most overflows, but not one in a builtin that recurses without a guard. */
export function isStackOverflow(thrown: unknown): boolean {
  return STACK_OVERFLOWS.some((words) => (thrown as Error | null)?.message?.includes(words));
}

/** Runs code that may recurse as deeply as the program's data nests. */
export function guardRecursion<Value>(rt: Runtime, where: string, run: () => Value): Value {
  const step = Number(rt.profile.machine.nativeCallsAddDepth);
  if (rt.depth + step > rt.recursionLimit) throw recursionError(rt, where);
  checkStack(rt, where);
  rt.depth += step;
  rt.nesting += 1;
  try {
    return run();
  } finally {
    rt.depth -= step;
    rt.nesting -= 1;
  }
}
