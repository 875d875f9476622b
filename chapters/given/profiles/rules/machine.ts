/** The wording of errors that changed between versions. The parameters are names. */
export interface Messages {
  cannotConcatenate(sequenceType: string, otherType: string): string;
  cannotImport(name: string, module: string): string;
  cannotUnpack(type: string): string;
  emptyExtreme(builtin: string): string;
  /** The start of the report of an exception that has nowhere to go. */
  ignored(activity: string, culprit: string): string;
  immutableType(type: string, attribute: string): string;
  inconsistentOrder(bases: string): string;
  module(name: string): string;
  notClasses(builtin: string, noun: string): string;
  notRaisable(type: string): string;
  propertyLacks(part: 'getter' | 'setter' | 'deleter', property: string, type: string): string;
  takesNoArguments(type: string): string;
  tooFewToUnpack(wanted: number, got: number, starred: boolean): string;
  tooManyToUnpack(wanted: number, got: number | null): string;
  unboundFree(name: string): string;
  unboundLocal(name: string): string;
  undefinedName(name: string, inFunction: boolean): string;
  noRoomForAttribute(type: string, attribute: string): string;
  notAContainer(type: string): string;
  notAnInteger(type: string): string;
  notSubscriptable(type: string): string;
  unknownKeyword(builtin: string, keyword: string): string;
}

/** The class and the message of an exception. */
export interface ErrorText {
  readonly name: string;
  readonly message: string;
}

type SizedType =
  | 'builtin'
  | 'code'
  | 'descriptor'
  | 'exception'
  | 'frame'
  | 'function'
  | 'generator'
  | 'method'
  | 'module'
  | 'property'
  | 'staticType'
  | 'type'
  | 'wrapper';

/** How frames, calls, classes and exceptions work. */
export interface MachineRules {
  /** Whether `<` orders any two objects, instead of raising TypeError. */
  readonly ordersAnything: boolean;
  /** The special method that `bool` calls. */
  readonly truthMethod: string;
  /** The special method that `next` calls. */
  readonly nextMethod: string;
  /** The class of the error at the recursion limit. */
  readonly recursionError: string;
  /** Whether instances have a plain dict, a dict on their class's keys, or values inside them. */
  readonly instanceAttributes: 'dict' | 'shared' | 'inline';
  /** Whether a special method is called without making a bound method first. */
  readonly sparesBoundMethods: boolean;
  /**
   * Whether exceptions follow Python 3's model: each holds its traceback and its context, and is
   * handled only until its clause ends. Python 2 keeps the traceback apart, until the frame exits.
   */
  readonly python3Exceptions: boolean;
  /** Whether an AttributeError holds the object that lacked the attribute. */
  readonly errorsNameTheirSubject: boolean;
  /** Whether errors say `list.append()`, not `append()`. */
  readonly qualifiesBuiltins: boolean;
  /** Whether a builtin, named as `list.pop`, gets a tuple. A simple one has at most one parameter. */
  takesArgumentTuple(builtin: string, isSimple?: boolean): boolean;
  /** The builtin types that are called without a tuple of arguments. */
  readonly constructsWithoutTuple: readonly string[];
  /** Whether a call makes a frame object that is tracked, or untracked, or makes none until asked. */
  readonly frameObjects: 'tracked' | 'untracked' | 'lazy';
  /** Whether a frame that ends drops its last variable first. */
  readonly dropsLocalsBackwards: boolean;
  /** Whether a comparison, and an assignment to an item or its deletion, drop their last operand first. */
  readonly dropsOperandsBackwards: boolean;
  /** Whether `owner.name = value` drops the owner before the value. */
  readonly dropsOwnerFirst: boolean;
  /** Whether a call hands its arguments over, instead of keeping them until it returns. */
  readonly callsMoveArguments: boolean;
  /** Whether a local that is only passed on is not counted. */
  readonly lendsLocals: boolean;
  /** Whether a call replaces a bound method with its function and `self`. */
  readonly unpacksBoundMethods: boolean;
  /** Whether a function read from a class becomes an unbound method. */
  readonly unboundMethods: boolean;
  /** Whether bound methods compare their instances with `==`, not with `is`. */
  readonly methodsCompareSelfByValue: boolean;
  /** Whether functions, generators and classes have a `__qualname__`, which their reprs show. */
  readonly qualifiedNames: boolean;
  /** Whether errors in a call say `Class.method()`, not `method()`. */
  readonly qualifiesFunctions: boolean;
  /** Whether a call with too few arguments says which are missing. */
  readonly namesMissingArguments: boolean;
  /** Whether the collector tracks even an instance that can hold nothing. */
  readonly tracksEveryInstance: boolean;
  /** Whether a StopIteration that leaves a generator becomes a RuntimeError. */
  readonly guardsStopIteration: boolean;
  /** Whether a generator's `close` gives back what the generator returned. */
  readonly closeReturnsValue: boolean;
  /** Whether a plain builtin exception is tracked before the tuple of its arguments. */
  readonly exceptionsPrecedeArguments: boolean;
  /** Whether a traceback underlines the part of a line that failed. */
  readonly marksTracebacks: boolean;
  /** Whether `sum` makes up for the rounding of floats. */
  readonly compensatesSums: boolean;
  /** Whether exit sets the globals to None, instead of leaving them to the collector. */
  readonly wipesGlobalsAtExit: boolean;
  /** Whether a dict of keywords reaches a function as names and values in one tuple, not names alone. */
  readonly spreadsKeywordsInPairs: boolean;
  /** Whose calls from C go by way of a tuple, beside those of classes and of instances. */
  readonly callsTakeTuples: readonly ('function' | 'method')[];
  /** Whether a call by way of a tuple moves its arguments from the stack into it. */
  readonly tuplesTakeArguments: boolean;
  /** Whether a call by way of a tuple counts towards the recursion limit. */
  readonly nativeCallsAddDepth: boolean;
  /** Whether an instruction takes a special form once it has run. */
  readonly specializes: boolean;
  /** Whether `with` makes bound methods of `__enter__` and `__exit__`. */
  readonly withBindsMethods: boolean;
  /** Whether matching an exception calls the class's `__subclasscheck__`. */
  readonly matchesErrorsByCall: boolean;
  /** Whether an error from C becomes an object only when a handler is reached. */
  readonly makesExceptionsLate: boolean;
  /** Whether a property keeps one more reference to the instance while its getter runs. */
  readonly propertyHoldsInstance: boolean;
  /** Whether a class notes its subclasses in a list, and works out its order in lists. */
  readonly listsSubclasses: boolean;
  /** Whether a call of any builtin function counts towards the recursion limit. */
  readonly builtinsAddDepth: boolean;
  /** Whether `__getattr__` is bound before it is called, whatever the rule for other special methods. */
  readonly bindsGetattr: boolean;
  /** Whether a builtin's first call with keywords makes a lasting tuple of its parameters' names. */
  readonly makesKeywordTuples: boolean;
  /** Whether a class frees the container that lists its subclasses when the last of them dies. */
  readonly dropsEmptyRegister: boolean;
  /** Whether the interpreter's own reports say `__main__.Error`, not `Error`. */
  readonly reportsMainModule: boolean;
  /** Whether classes and builtin types follow Python 3's model: a bare `super()`, creation hooks, no `func_code`. */
  readonly python3Objects: boolean;
  /** Whether exceptions have `add_note`, and reports show the notes. */
  readonly hasExceptionNotes: boolean;
  /** Whether an empty slot, or deleting what is not there, gives a sentence, not the bare name. */
  readonly explainsUnsetAttributes: boolean;
  /** Whether errors say "1 argument", not "1 arguments". */
  readonly saysOneArgument: boolean;
  /** `sys.platform`. */
  readonly platform: string;
  /** Whether an exception thrown into a generator gets the one that it is handling as its context. */
  readonly chainsThrownErrors: boolean;
  /** Whether a generator raises StopIteration even to a loop. In a handler, that makes an object. */
  readonly generatorsEndByRaising: boolean;
  /** Whether an instruction that fails drops its operands before the traceback grows. */
  readonly dropsFailedOperands: boolean;
  /** The name of the module that holds the builtins. */
  readonly builtinsModule: string;
  /** What a script's globals start with, after `__name__` and `__doc__`. */
  readonly mainVariables: readonly string[];
  /** `__basicsize__`. A frame's is that of a typical one, with its slots. */
  readonly sizes: Readonly<Record<SizedType, number>>;
  /** How many dead bound methods are kept for reuse. */
  readonly freeLists: { readonly method: number; readonly builtin: number };
  missingModule(name: string): ErrorText;
  notAContextManager(type: string, hasEnter: boolean, hasExit: boolean): ErrorText;
  readonly messages: Messages;
}
