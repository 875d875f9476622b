// JavaScript's arrays, strings, maps and bigints run out before the modelled memory does.
import { MEMORY_LIMIT, MOST_RECORDS, POINTER_SIZE } from '#given';
import { error, unsupported } from './errors';
import type { Runtime } from './runtime';

const TOO_MANY_ITEMS = `a container of more than ${MOST_RECORDS} items`;

export const HUGE_STRING = 'the contents of a string of 500 million characters or more';

/** How the engines begin their complaints, and what each one is about. */
const COMPLAINTS = [
  [/^(Invalid string length|Invalid count value|Cannot create a string)/, HUGE_STRING],
  [/^(Invalid (typed )?array length|Array buffer allocation|Too many items)/, TOO_MANY_ITEMS],
  [/^(Map|Set) maximum size/, 'a table of more than 16 million entries'],
] as const;

/** Call it before making an array whose length the program has chosen. Returns `count`. */
export function withRoomFor(rt: Runtime, count: number, itemSize = POINTER_SIZE): number {
  if (count * itemSize >= MEMORY_LIMIT) throw error(rt, 'MemoryError');
  if (count > MOST_RECORDS) throw unsupported(TOO_MANY_ITEMS);
  return count;
}

/** Turns JavaScript's complaint about a size into a MemoryError or a refusal. All else is returned. */
export function explainSize(rt: Runtime, thrown: unknown): unknown {
  const { name, message = '' } = (thrown ?? {}) as Partial<Error>;
  if (name !== 'RangeError') return thrown;
  if (message.startsWith('Maximum BigInt size')) return error(rt, 'MemoryError');
  const construct = COMPLAINTS.find(([start]) => start.test(message))?.[1];
  return construct === undefined ? thrown : unsupported(construct);
}
