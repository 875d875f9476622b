/**
 * The instructions. Each takes one integer, `arg`. The comments show the top of the stack before
 * and after, deepest first. The stack owns a reference to everything on it.
 * A jump's `arg` is an index into `Code.instructions`.
 */
export const enum Op {
  /** a → */
  Pop,
  /** Pushes the item `arg` from the top. 1 is the top itself. */
  Copy,
  /** Exchanges the top with the item `arg` from the top. */
  Swap,
  /** → constants[arg] */
  LoadConstant,

  // `arg` is a slot of `Code.localNames`.
  LoadLocal,
  StoreLocal,
  DeleteLocal,
  /** Empties a slot, which may be empty already. */
  ClearLocal,
  /** Puts a new cell in the slot, holding what was there. */
  MakeCell,
  LoadCell,
  StoreCell,
  DeleteCell,
  /** In a class body: the name from the class's namespace or, failing that, from the cell. */
  LoadClassCell,
  /** → the cell itself */
  LoadClosure,

  // `arg` is an index into `Code.names`.
  LoadGlobal,
  StoreGlobal,
  DeleteGlobal,
  /** In a module or class body: the frame's namespace, then globals, then builtins. */
  LoadName,
  StoreName,
  DeleteName,
  /** owner → value */
  LoadAttribute,
  /** value, owner → */
  StoreAttribute,
  /** owner → */
  DeleteAttribute,
  /** owner → callable, owner or a gap. Spares a bound method; `CallMethod` must follow. */
  LoadMethod,

  /** container, key → value */
  LoadItem,
  /** value, container, key → */
  StoreItem,
  /** container, key → */
  DeleteItem,
  /** container, start, stop → value. For versions that make no slice object; None is no bound. */
  LoadSlice,
  /** value, container, start, stop → */
  StoreSlice,
  /** container, start, stop → */
  DeleteSlice,
  /** start, stop and, if `arg` is 3, step → slice */
  BuildSlice,

  /** a → result. `arg` indexes `UNARY_OPERATORS`. */
  Unary,
  /** a → bool */
  Not,
  /** a, b → result. `arg` indexes `BINARY_OPERATORS`. */
  Binary,
  /** The same for `a += b` and its like. */
  InPlace,
  /** a, b → result. `arg` indexes `COMPARISONS`. */
  Compare,
  /** a, b → bool. `arg` is 1 for `is not`. */
  Is,
  /** item, container → bool. `arg` is 1 for `not in`. */
  Contains,

  Jump,
  /** A jump back to the start of a loop, which is a safe point. */
  Loop,
  /** Does nothing. No local is lent in code that is reached only through here: see `loan-gaps.ts`. */
  Gap,
  /** a → */
  JumpIfFalse,
  JumpIfTrue,
  /** Keeps the top if it jumps, and pops it otherwise. */
  JumpIfFalseOrPop,
  JumpIfTrueOrPop,
  /** iterable → iterator */
  GetIterator,
  /** iterator → iterator, item. At the end it pops the iterator and jumps. */
  ForNext,

  /** `arg` items → container */
  BuildTuple,
  BuildList,
  BuildSet,
  /** `arg` pairs of key, value → dict */
  BuildDict,
  /** → an empty dict, sized for `arg` entries. */
  NewDict,
  /** `arg` strings → string */
  BuildString,
  // These pop their operands, then add to the container that is `arg` from the top.
  /** item → */
  ListAppend,
  /** iterable → */
  ListExtend,
  SetAdd,
  SetUpdate,
  /** key, value → */
  DictSet,
  /** mapping → */
  DictUpdate,
  /** The same for `**mapping` in a call, where a repeated key is an error. */
  DictMerge,
  /** list → tuple */
  ListToTuple,
  /** value and, with `FORMAT_HAS_SPEC`, spec → string. The low two bits index `CONVERSIONS`. */
  FormatValue,
  /** iterable → its `arg` items, the first on top */
  Unpack,
  /** The same with a starred target: `arg` is the items before it, plus 256 times those after. */
  UnpackStar,

  /** The parts that `arg` names, in the order of `FunctionPart`, then a code constant → function */
  MakeFunction,
  /** callable, arguments → result. `arg` indexes `Code.calls`. */
  Call,
  /** What `LoadMethod` left, arguments → result */
  CallMethod,
  /** callable, iterable and, if `arg` is 1, a mapping → result */
  CallSpread,
  /** → `__build_class__`, to be called with the body's function, the name, bases and keywords. */
  LoadBuildClass,
  /** → the frame's namespace. Python 2's class bodies return it. */
  LoadNamespace,
  /** name, tuple of bases, namespace → class. Python 2 only. */
  BuildClass,
  /** value → . Nothing else is on the stack, and no handler is active. */
  Return,
  /** value → what is sent */
  Yield,
  /** iterator, None → the iterator's return value, after yielding all of its items. */
  YieldFrom,

  /** Until `PopHandler`, an exception cuts the stack to its present depth, is pushed, and jumps. */
  PushHandler,
  PopHandler,
  /** exception → exception. It is `sys.exc_info()` until `LeaveExcept` or the next unwinding. */
  EnterExcept,
  /** Touches no stack item. Pairs with `EnterExcept` as `PopHandler` does with `PushHandler`. */
  LeaveExcept,
  /** exception, class → exception, bool */
  MatchException,
  /** `arg` operands → . None re-raises; then exception, cause; or, in Python 2, class, value, traceback. */
  Raise,
  /** exception → . Passes it on unchanged. */
  Reraise,
  /** → AssertionError */
  LoadAssertionError,
  /** manager → `__exit__`, the result of `__enter__`. Also a `PushHandler` just above `__exit__`. */
  EnterWith,
  /** `__exit__` → . Calls it with three Nones. */
  ExitWith,
  /** `__exit__`, exception → `__exit__`, exception, the result of the call */
  ExitWithException,

  /** → the module `names[arg]` */
  Import,
  /** module → module, its attribute `names[arg]` */
  ImportFrom,
  /** module → */
  ImportStar,
  /** Creates `__annotations__` in the frame's namespace. */
  SetUpAnnotations,

  /** file or None, value → . Python 2's `print`. */
  PrintItem,
  /** file or None → */
  PrintNewline,
  /** source, globals or None, locals or None → . Python 2's `exec`. */
  Exec,
  /** value → its repr. Python 2's backquotes. */
  Repr,
}

export const UNARY_OPERATORS = ['-', '+', '~'] as const;
/** `classic /` is Python 2's division, which floors ints. */
export const BINARY_OPERATORS = [
  '+',
  '-',
  '*',
  '/',
  '//',
  '%',
  '**',
  '<<',
  '>>',
  '&',
  '|',
  '^',
  '@',
  'classic /',
] as const;
export const COMPARISONS = ['<', '<=', '==', '!=', '>', '>='] as const;
export const CONVERSIONS = ['', 's', 'r', 'a'] as const;
export const FORMAT_HAS_SPEC = 4;

export type UnaryOperator = (typeof UNARY_OPERATORS)[number];
export type BinaryOperator = (typeof BINARY_OPERATORS)[number];
export type Comparison = (typeof COMPARISONS)[number];

/** The flags of `MakeFunction`. */
export const enum FunctionPart {
  /** A tuple. */
  Defaults = 1,
  /** A dict. */
  KeywordDefaults = 2,
  /** A dict or, where annotations are lazy, the function that would make it. */
  Annotations = 4,
  /** A tuple of cells, in the order of `Code.freeSlots`. */
  Closure = 8,
}
