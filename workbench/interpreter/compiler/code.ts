/** A constant's value. A `bytes` value has one character for each byte, as does Python 2's `str`. */
export type ConstantValue =
  | { readonly kind: 'none' | 'ellipsis' }
  | { readonly kind: 'bool'; readonly value: boolean }
  | { readonly kind: 'int' | 'long'; readonly value: bigint }
  | { readonly kind: 'float'; readonly value: number }
  | { readonly kind: 'imaginary'; readonly value: number }
  | { readonly kind: 'text' | 'bytes'; readonly value: string }
  | { readonly kind: 'tuple' | 'frozenset' | 'slice'; readonly items: readonly Constant[] }
  | { readonly kind: 'code'; readonly code: Code };

/** One record becomes one Python object, so the compiler shares records wherever CPython merges. */
export type Constant = ConstantValue & {
  /** Whether the syntax tree also refers to the object, as it does while a script runs. */
  readonly inSyntaxTree?: boolean;
};

/** A stretch of source. Lines count from 1, and columns from 0, in characters. */
export interface Span {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

/** Where an instruction came from. */
export interface Position extends Span {
  /** The operator, brackets or arguments, which a traceback marks with `^` among `~`. */
  readonly anchor?: Span;
  /** Set where a traceback shows no marks, as for the call in `return f(x)`. */
  readonly unmarked?: boolean;
}

/** The arguments of one call. The last of them are passed by keyword. */
export interface CallShape {
  readonly argumentCount: number;
  readonly keywords: readonly string[] | null;
}

/** Parameters fill the first slots: positional, keyword-only, `*args`, `**kwargs`. */
export interface Signature {
  /** Includes those that are positional-only. */
  readonly positional: number;
  readonly positionalOnly: number;
  readonly keywordOnly: number;
  readonly varArguments: boolean;
  readonly varKeywords: boolean;
}

/** A compiled module, class body or function. */
export interface Code {
  readonly kind: 'module' | 'class' | 'function';
  readonly name: string;
  readonly qualifiedName: string;
  readonly fileName: string;
  readonly firstLine: number;
  readonly isGenerator: boolean;
  /** A function's docstring, as an index into `constants`, or -1. */
  readonly docstring: number;
  readonly signature: Signature;

  /** Pairs of `Op` and argument. */
  readonly instructions: Int32Array;
  /** One for each pair. */
  readonly positions: readonly Position[];
  readonly constants: readonly Constant[];
  readonly names: readonly string[];
  readonly calls: readonly CallShape[];
  /** The depth of the stack as each instruction begins, or -1 if none leads to it. */
  readonly depths: Int32Array;
  /** The greatest of them. */
  readonly stackSize: number;

  /** One for each slot, in CPython's order, which decides the order in which locals are dropped. */
  readonly localNames: readonly string[];
  /** The slots that get a new cell on entry. A parameter's value moves into its cell. */
  readonly cellSlots: readonly number[];
  /** The slots that get the cells of the function's closure. */
  readonly freeSlots: readonly number[];
}
