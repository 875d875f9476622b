/** A program that cannot be run, or run any further: invalid Python, or Python that is not modelled. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    /** Python's name for the error, or `unsupported` for valid Python that the model lacks. */
    readonly kind: 'SyntaxError' | 'IndentationError' | 'TabError' | 'unsupported',
    /** The cause. For `unsupported`, the name of the construct, as "async def". */
    message: string,
    /** From 1. The interpreter fills it in when a running program is refused. */
    public line = 0,
    /** From 0, in characters, where known. */
    readonly column: number | null = null,
  ) {
    super(message);
  }
}
