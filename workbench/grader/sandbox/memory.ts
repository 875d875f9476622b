// How a student's allowance of memory is shared out between V8 and the kernel's limit.

/** What Node needs besides JavaScript's heap. */
const OVERHEAD_MEGABYTES = 256;
/** Each half of a young generation so large that most tests' heaps die in it. */
const SEMI_SPACE_MEGABYTES = 64;

export interface Memory {
  readonly flags: readonly string[];
  /** The kernel's limit on the whole process. */
  readonly processMegabytes: number;
}

/**
 * V8 calls its builtins 5% sooner if its heap may reach 2 GB. Where the limit is far above what honest
 * code needs, V8 is told that much, and the kernel's limit on the process is what stops a hog.
 */
export function memoryFor(megabytes: number): Memory {
  const processMegabytes = megabytes + OVERHEAD_MEGABYTES;
  if (megabytes < 1024 || megabytes > 2048) {
    return { flags: [`--max-old-space-size=${megabytes}`], processMegabytes };
  }
  return {
    flags: [
      '--max-old-space-size=2060',
      // V8 would let its garbage run into the kernel's limit.
      '--heap-growing-percent=20',
      `--min-semi-space-size=${SEMI_SPACE_MEGABYTES}`,
      `--max-semi-space-size=${SEMI_SPACE_MEGABYTES}`,
    ],
    processMegabytes: processMegabytes + 2 * SEMI_SPACE_MEGABYTES,
  };
}
