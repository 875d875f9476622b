/** Thrown by a body that has not been written yet. */
export class TodoError extends Error {
  override readonly name = 'TodoError';

  constructor(
    readonly chapter: string,
    readonly task: number,
    readonly functionName: string,
  ) {
    super(`${functionName}() is not written yet: it is task ${task} of chapters/${chapter}.`);
  }
}

/** Stands where your code goes. A chapter counts as finished once no call of this is left. */
export function todo(chapter: string, task: number, functionName: string): never {
  throw new TodoError(chapter, task, functionName);
}
