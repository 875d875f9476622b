/** Syntax that only some versions accept. */
export type SyntaxFeature =
  // `print`, `exec`, backquotes, `<>`, `raise E, x`, `except E, e`, `0777`, `1L`, `ur''`,
  // tuple parameters, `[x for x in 1, 2]`, and `True` and `False` as plain names.
  | 'python 2 forms'
  // `nonlocal`, `async`, annotations, keyword-only parameters, `yield from`, `raise … from`,
  // starred targets and displays, f-strings, `@`, `...`, `1_000` and Unicode names.
  | 'python 3 forms'
  | 'assignment expressions'
  | 'positional-only parameters'
  | 'f-string ='
  | 'bare star in return'
  // `x: int = 1, 2`, and annotating a name that the module itself declares `global`.
  | 'freer annotated assignments'
  | 'continue in finally'
  | 'any decorator'
  | 'parenthesized with'
  | 'yield in comprehensions'
  // A backslash at the very end, `f((a)=1)`, and a bare `lambda` after a comprehension's `if`.
  | 'old grammar'
  // `(*a), b`, and `del *a` in code that is never compiled.
  | 'stray stars'
  // Also a bare `a[b := c]`, and a starred annotation.
  | 'star in subscripts'
  // Any quote, backslash or line break inside an f-string's braces.
  | 'free f-strings'
  | 'bare except lists'
  // `__debug__` cannot be deleted, just as it cannot be assigned to.
  | 'reserved __debug__'
  // Only a keyword that can go on with an expression may touch the end of a number.
  | 'spaced numbers'
  // `match`, `except*`, type parameters and t-strings. They are valid there, but not modelled.
  | 'recent statements';

/** What the compiler accepts, and the code that it makes. */
export interface SyntaxRules {
  readonly features: readonly SyntaxFeature[];
  /** Whether `print` and `exec` are statements. */
  readonly printStatement: boolean;
  /** Whether a literal with no prefix is bytes, and source with no coding line must be ASCII. */
  readonly byteStrings: boolean;
  /** Whether `/` floors ints. */
  readonly classicDivision: boolean;
  /** Whether indentation must mean the same whatever the width of a tab. */
  readonly strictTabs: boolean;
  /** Whether any NUL or undecodable byte in a file is an error, even in a comment. */
  readonly checksEveryByte: boolean;
  /** What `exec` and `eval` raise for a NUL. */
  readonly nulInString: readonly [exception: string, message: string];
  /** The names that `from __future__ import` knows. */
  readonly futures: readonly string[];
  /** Which generation of wording syntax errors have: "can't assign", "cannot assign", or hints too. */
  readonly errorWording: 'terse' | 'plain' | 'helpful';
  /** How many loops, `try` and `with` blocks may be open at once. */
  readonly maxNestedBlocks: number;

  /**
   * Where constants are folded. A peephole pass keeps the operands among the constants, and never
   * merges results. Results made in the syntax tree are held by it. The flow graph leaves no trace.
   */
  readonly folding: 'peephole' | 'syntax tree' | 'flow graph';
  /** Whether code that a constant test rules out, as in `if 0:`, is neither compiled nor checked. */
  readonly skipsDeadCode: boolean;
  /** Where equal constants become one object. Across a module, so do the items of tuples. */
  readonly constantMerging: 'code' | 'module';
  /** Whether two equal lambdas on one line share their code, and so its spare frame. */
  readonly mergesEqualCode: boolean;
  /** Which list displays become tuples after `in`. A constant set display becomes a frozenset. */
  readonly iteratedDisplays: 'constant lists in tests' | 'constants' | 'all';
  /** Whether a display of three or more constants starts empty and is extended by one constant. */
  readonly extendsByConstant: boolean;
  /** The most stack items that a display or a call may use. A longer one is built item by item. */
  readonly maxDisplayItems: number;
  /** Whether `[a, *b]` and `{**a}` start empty and take each run of plain items as one container. */
  readonly unpacksInGroups: boolean;
  /** Whether a dict display is sized first and filled pair by pair, each value before its key. */
  readonly fillsDictDisplays: boolean;
  /** Whether a dict comprehension evaluates the value before the key. */
  readonly comprehensionValueFirst: boolean;
  /** Which comprehensions run in the frame around them. Leaking ones also share its variables. */
  readonly comprehensions: 'lists leak' | 'functions' | 'inlined';
  /** Whether an inner `for y in [x]` of a comprehension is a plain assignment. */
  readonly assignsSingleIterables: boolean;
  /** Which calls of an attribute make no bound method. */
  readonly methodCalls: 'none' | 'positional' | 'all';
  /** Whether `f(k=1, *a)` evaluates its keywords before `a`. */
  readonly keywordsBeforeStar: boolean;
  /** Which uses of `x[a:b]` make no slice object. */
  readonly bareSlices: 'all' | 'none' | 'loads and stores';
  /** Whether a slice of literals is a constant. */
  readonly constantSlices: boolean;
  /** Whether stores to locals change places to spare a swap, as in `a, b = x, y`. */
  readonly reordersLocalStores: boolean;
  /** Whether `a, a = pair` drops the first item without storing it, if `a` is a local. */
  readonly skipsOverwrittenStores: boolean;
  /** Whether `'%s' % (a,)` is compiled as an f-string. */
  readonly inlinesPercentFormat: boolean;
  /** Whether a `try`'s `else` is compiled before its handlers. */
  readonly elseBeforeHandlers: boolean;
  /**
   * How a parameter that inner functions use gets into its cell. Unless the cell takes its place,
   * the cell lies after all the locals. A copied argument stays alive until the function returns.
   */
  readonly capturedParameters: 'copied' | 'moved' | 'in place';
  /** Whether the name in `except … as name` is deleted at the end of the clause. */
  readonly unbindsExceptionName: boolean;
  /** Whether an exception passing through `finally` is `sys.exc_info()` there. */
  readonly finallyHandlesException: boolean;
  /** Whether some statements leave an empty block, past which no local is lent. */
  readonly leavesEmptyBlocks: boolean;
  /**
   * Whether `return`, `break` and `continue` get their own copy of a `finally`,
   * which then uses its variables first.
   */
  readonly copiesFinally: boolean;
  /** Whether a `with` lets go of `__exit__` as soon as it has called it with an exception. */
  readonly dropsExitAtOnce: boolean;
  /** Whether `if a < b < c` branches on each link, and so asks for no result's truth twice. */
  readonly branchesOnChains: boolean;
  /** Whether a class is made by `__build_class__`, with `__qualname__` and a `__class__` cell. */
  readonly buildClassFunction: boolean;
  /** Whether a class body stores `__firstlineno__` and `__static_attributes__`. */
  readonly classSourceDetails: boolean;
  /** Whether annotations are evaluated only when asked for, by a function. */
  readonly lazyAnnotations: boolean;
  /** Whether docstrings lose their common indentation. */
  readonly dedentsDocstrings: boolean;
  /**
   * The line of an instruction in a statement of several lines: the furthest reached so far, the
   * first of its expression, or that with an attribute counted where its name stands.
   */
  readonly lineNumbers: 'furthest' | 'expression' | 'attribute';
}
