export type FaultKind =
  'ValueError' | 'TypeError' | 'OverflowError' | 'ZeroDivisionError' | 'IndexError' | 'MemoryError';

/**
 * A Python exception raised by code that has no runtime to make one with.
 * The builtin that called that code turns it into the real thing.
 */
export class Fault extends Error {
  override readonly name = 'Fault';

  constructor(
    readonly kind: FaultKind,
    message = '',
  ) {
    super(message);
  }
}
