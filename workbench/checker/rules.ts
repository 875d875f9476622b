import { formatAddress, type HeapObject } from '#given';

export const RULES = {
  useAfterFree: 'Use after free: nothing touches, or refers to, what has been freed',
  doubleFree: 'Double free: what is in use is freed once, and nothing else is',
  overlap: 'Overlapping blocks: no two blocks in use share a byte',
  count: 'Wrong count: a count equals the number of references to the object',
  lists: 'Broken generation list: each tracked object is alive, and in one well-linked list',
} as const;

/** One way in which a rule does not hold. */
export interface Breach {
  readonly rule: (typeof RULES)[keyof typeof RULES];
  readonly expected: string;
  readonly actual: string;
  /** The object that it concerns, if any. */
  readonly object?: HeapObject;
}

/** The heap has broken one of the checker's rules. */
export class HeapCheckError extends Error {
  override readonly name = 'HeapCheckError';

  constructor(
    readonly breach: Breach,
    readonly operation: string,
  ) {
    const { rule, expected, actual } = breach;
    super(`${rule}\n  Operation: ${operation}\n  Expected:  ${expected}\n  Actual:    ${actual}`);
  }
}

export function nameOf({ type, address }: HeapObject): string {
  return `the ${type.name} at ${formatAddress(address)}`;
}
