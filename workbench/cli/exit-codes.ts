/** The command's own exit codes. Otherwise it exits as the Python program does. */
export const EXIT = {
  /** Bad arguments, a missing file, Python that is invalid or not modelled, or a limit reached. */
  refused: 2,
  /** A chapter's code threw an error, or did not compile. */
  heapFailed: 3,
  /** Ctrl-C was pressed, as a shell would report it. */
  interrupted: 130,
  /** The reader of the output has gone. A shell gives this code to any command in that plight. */
  brokenPipe: 141,
} as const;
