import type { Version } from './version';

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
  readonly truthMethod: string;
  readonly nextMethod: string;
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
  readonly dropsLocalsBackwards: boolean;
  /** Whether a call hands its arguments over, instead of keeping them until it returns. */
  readonly callsMoveArguments: boolean;
  /** Whether a local that is only passed on is not counted. */
  readonly lendsLocals: boolean;
  /** Whether a call replaces a bound method with its function and `self`. */
  readonly unpacksBoundMethods: boolean;
  /** Whether a function read from a class becomes an unbound method. */
  readonly unboundMethods: boolean;
  readonly methodsCompareSelfByValue: boolean;
  /** Whether functions, generators and classes have a `__qualname__`, which their reprs show. */
  readonly qualifiedNames: boolean;
  /** Whether errors in a call say `Class.method()`, not `method()`. */
  readonly qualifiesFunctions: boolean;
  readonly namesMissingArguments: boolean;
  /** Whether the collector tracks even an instance that can hold nothing. */
  readonly tracksEveryInstance: boolean;
  readonly lazyAnnotations: boolean;
  /** Whether a StopIteration that leaves a generator becomes a RuntimeError. */
  readonly guardsStopIteration: boolean;
  readonly closeReturnsValue: boolean;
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
  /** Whether a call moves its arguments from the stack into such a tuple. */
  readonly tuplesTakeArguments: boolean;
  /** Whether such a call counts towards the recursion limit. */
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
  /** Whether a call of any builtin function counts towards it too. */
  readonly builtinsAddDepth: boolean;
  /** Whether `__getattr__` is bound before it is called, whatever the rule for other special methods. */
  readonly bindsGetattr: boolean;
  /** Whether a builtin's first call with keywords makes a lasting tuple of its parameters' names. */
  readonly makesKeywordTuples: boolean;
  /** Whether a class frees that container when its last subclass dies. */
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
  /** Whether an instruction that fails drops its operands before the traceback grows. */
  readonly dropsFailedOperands: boolean;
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

// The builtins whose C functions take a tuple, by the last version in which they do.
const TUPLE_TAKERS_27 = /^((uni)?chr|intern|file\.write|gc\.set_debug|sys\.setrecursionlimit)$/;
const TUPLE_TAKERS_37 = /^(iter|dict\.pop|sys\.(_getframe|exit|intern|setrecursionlimit))$/;
const TUPLE_TAKERS_39 =
  /^(max|min|generator\.throw|gc\.get_refer\w+|str\.(count|r?find|r?index|\w+swith)|(frozen)?set\.(union|update|(difference|intersection)(_update)?))$/;
const TUPLE_TAKERS_314 = /^(dir|vars|dict\.update|str\.format|gc\.set_threshold|sys\.getsizeof)$/;

const v27: MachineRules = {
  ordersAnything: true,
  truthMethod: '__nonzero__',
  nextMethod: 'next',
  recursionError: 'RuntimeError',
  instanceAttributes: 'dict',
  sparesBoundMethods: false,
  python3Exceptions: false,
  errorsNameTheirSubject: false,
  qualifiesBuiltins: false,
  takesArgumentTuple: (builtin, isSimple) => !isSimple || TUPLE_TAKERS_27.test(builtin),
  constructsWithoutTuple: [],
  frameObjects: 'tracked',
  dropsLocalsBackwards: false,
  callsMoveArguments: false,
  lendsLocals: false,
  unpacksBoundMethods: true,
  unboundMethods: true,
  methodsCompareSelfByValue: true,
  qualifiedNames: false,
  qualifiesFunctions: false,
  namesMissingArguments: false,
  tracksEveryInstance: false,
  lazyAnnotations: false,
  guardsStopIteration: false,
  closeReturnsValue: false,
  marksTracebacks: false,
  compensatesSums: false,
  wipesGlobalsAtExit: true,
  builtinsModule: '__builtin__',
  spreadsKeywordsInPairs: true,
  callsTakeTuples: ['function', 'method'],
  tuplesTakeArguments: true,
  nativeCallsAddDepth: true,
  specializes: false,
  withBindsMethods: true,
  matchesErrorsByCall: true,
  makesExceptionsLate: true,
  propertyHoldsInstance: false,
  listsSubclasses: true,
  builtinsAddDepth: false,
  bindsGetattr: true,
  makesKeywordTuples: false,
  dropsEmptyRegister: false,
  reportsMainModule: true,
  python3Objects: false,
  hasExceptionNotes: false,
  explainsUnsetAttributes: false,
  saysOneArgument: false,
  platform: 'linux2',
  chainsThrownErrors: false,
  dropsFailedOperands: true,
  mainVariables: ['__builtins__', '__package__', '__file__'],
  sizes: {
    builtin: 40,
    code: 128,
    descriptor: 40,
    exception: 40,
    frame: 416,
    function: 88,
    generator: 48,
    method: 48,
    module: 24,
    property: 56,
    staticType: 872,
    type: 872,
    wrapper: 24,
  },
  freeLists: { method: 256, builtin: 256 },
  missingModule: (name) => ({ name: 'ImportError', message: `No module named ${name}` }),
  notAContextManager: (_type, _hasEnter, hasExit) => ({
    name: 'AttributeError',
    message: hasExit ? '__enter__' : '__exit__',
  }),
  messages: {
    cannotImport: (name) => `cannot import name ${name}`,
    cannotUnpack: (type) => `'${type}' object is not iterable`,
    emptyExtreme: (builtin) => `${builtin}() arg is an empty sequence`,
    ignored: (_activity, culprit) => `Exception ignored in: ${culprit}`,
    immutableType: (type) => `can't set attributes of built-in/extension type '${type}'`,
    inconsistentOrder: (bases) =>
      `Cannot create a consistent method resolution\norder (MRO) for bases ${bases}`,
    notClasses: (builtin, noun) =>
      `${builtin}() arg 2 must be a ${noun === 'type' ? 'class, type, or tuple of classes and types' : 'class or tuple of classes'}`,
    notRaisable: (type) =>
      `exceptions must be old-style classes or derived from BaseException, not ${type}`,
    propertyLacks: (part) =>
      part === 'getter'
        ? 'unreadable attribute'
        : `can't ${part === 'setter' ? 'set' : 'delete'} attribute`,
    takesNoArguments: () => 'object() takes no parameters',
    tooFewToUnpack: (_wanted, got) =>
      `need more than ${got} value${got === 1 ? '' : 's'} to unpack`,
    tooManyToUnpack: () => 'too many values to unpack',
    unboundFree: (name) =>
      `free variable '${name}' referenced before assignment in enclosing scope`,
    unboundLocal: (name) => `local variable '${name}' referenced before assignment`,
    undefinedName: (name, inFunction) =>
      `${inFunction ? 'global ' : ''}name '${name}' is not defined`,
    cannotConcatenate: (sequence, other) =>
      sequence === 'str'
        ? `cannot concatenate 'str' and '${other}' objects`
        : `can only concatenate ${sequence} (not "${other}") to ${sequence}`,
    module: () => "'module' object",
    noRoomForAttribute: (type, attribute) => `'${type}' object has no attribute '${attribute}'`,
    notAContainer: (type) => `argument of type '${type}' is not iterable`,
    notAnInteger: (type) =>
      type === 'float' ? 'integer argument expected, got float' : 'an integer is required',
    notSubscriptable: (type) => `'${type}' object has no attribute '__getitem__'`,
    unknownKeyword: (_builtin, keyword) =>
      `'${keyword}' is an invalid keyword argument for this function`,
  },
};
const v37: MachineRules = {
  ...v27,
  ordersAnything: false,
  truthMethod: '__bool__',
  nextMethod: '__next__',
  recursionError: 'RecursionError',
  instanceAttributes: 'shared',
  sparesBoundMethods: true,
  python3Exceptions: true,
  takesArgumentTuple: (builtin) =>
    TUPLE_TAKERS_37.test(builtin) ||
    TUPLE_TAKERS_39.test(builtin) ||
    TUPLE_TAKERS_314.test(builtin),
  frameObjects: 'untracked',
  unboundMethods: false,
  qualifiedNames: true,
  namesMissingArguments: true,
  guardsStopIteration: true,
  wipesGlobalsAtExit: false,
  builtinsModule: 'builtins',
  callsTakeTuples: ['method'],
  tuplesTakeArguments: false,
  matchesErrorsByCall: false,
  propertyHoldsInstance: true,
  listsSubclasses: false,
  builtinsAddDepth: true,
  python3Objects: true,
  platform: 'linux',
  mainVariables: [
    '__package__',
    '__loader__',
    '__spec__',
    '__annotations__',
    '__builtins__',
    '__file__',
    '__cached__',
  ],
  sizes: {
    builtin: 48,
    code: 144,
    descriptor: 48,
    exception: 64,
    frame: 408,
    function: 112,
    generator: 96,
    method: 40,
    module: 56,
    property: 56,
    staticType: 400,
    type: 864,
    wrapper: 32,
  },
  missingModule: (name) => ({ name: 'ModuleNotFoundError', message: `No module named '${name}'` }),
  notAContextManager: (_type, hasEnter) => ({
    name: 'AttributeError',
    message: hasEnter ? '__exit__' : '__enter__',
  }),
  messages: {
    ...v27.messages,
    cannotImport: (name, module) =>
      `cannot import name '${name}' from '${module}' (unknown location)`,
    cannotUnpack: (type) => `cannot unpack non-iterable ${type} object`,
    notClasses: (builtin, noun) =>
      `${builtin}() arg 2 must be a ${noun} or tuple of ${noun === 'type' ? 'types' : 'classes'}`,
    notRaisable: () => 'exceptions must derive from BaseException',
    takesNoArguments: (type) => `${type}() takes no arguments`,
    tooFewToUnpack: (wanted, got, starred) =>
      `not enough values to unpack (expected ${starred ? 'at least ' : ''}${wanted}, got ${got})`,
    tooManyToUnpack: (wanted) => `too many values to unpack (expected ${wanted})`,
    undefinedName: (name) => `name '${name}' is not defined`,
    cannotConcatenate: (sequence, other) =>
      sequence === 'bytes'
        ? `can't concat ${other} to bytes`
        : `can only concatenate ${sequence} (not "${other}") to ${sequence}`,
    module: (name) => `module '${name}'`,
    notAnInteger: (type) => `'${type}' object cannot be interpreted as an integer`,
    notSubscriptable: (type) => `'${type}' object is not subscriptable`,
    unknownKeyword: (builtin, keyword) =>
      `'${keyword}' is an invalid keyword argument for ${builtin}()`,
  },
};
const v39: MachineRules = {
  ...v37,
  qualifiesBuiltins: true,
  takesArgumentTuple: (builtin) => TUPLE_TAKERS_39.test(builtin) || TUPLE_TAKERS_314.test(builtin),
  constructsWithoutTuple: ['dict', 'frozenset', 'list', 'range', 'set', 'tuple'],
  unpacksBoundMethods: false,
  methodsCompareSelfByValue: false,
  tracksEveryInstance: true,
  spreadsKeywordsInPairs: false,
  callsTakeTuples: [],
  propertyHoldsInstance: false,
  makesKeywordTuples: true,
  saysOneArgument: true,
  chainsThrownErrors: true,
  sizes: {
    ...v37.sizes,
    builtin: 56,
    code: 176,
    function: 120,
    method: 48,
    staticType: 408,
    type: 880,
  },
  freeLists: { method: 0, builtin: 0 },
};
const v314: MachineRules = {
  ...v39,
  instanceAttributes: 'inline',
  errorsNameTheirSubject: true,
  takesArgumentTuple: (builtin) => TUPLE_TAKERS_314.test(builtin),
  constructsWithoutTuple: [
    ...v39.constructsWithoutTuple,
    'bool',
    'enumerate',
    'filter',
    'float',
    'int',
    'map',
    'reversed',
    'str',
    'super',
  ],
  frameObjects: 'lazy',
  dropsLocalsBackwards: true,
  callsMoveArguments: true,
  lendsLocals: true,
  unpacksBoundMethods: true,
  qualifiesFunctions: true,
  lazyAnnotations: true,
  closeReturnsValue: true,
  marksTracebacks: true,
  compensatesSums: true,
  nativeCallsAddDepth: false,
  specializes: true,
  withBindsMethods: false,
  makesExceptionsLate: false,
  builtinsAddDepth: false,
  bindsGetattr: false,
  makesKeywordTuples: false,
  dropsEmptyRegister: true,
  reportsMainModule: false,
  hasExceptionNotes: true,
  explainsUnsetAttributes: true,
  dropsFailedOperands: false,
  mainVariables: v39.mainVariables.filter((name) => name !== '__annotations__'),
  sizes: {
    ...v39.sizes,
    code: 208,
    exception: 72,
    frame: 184,
    function: 152,
    generator: 152,
    property: 64,
    staticType: 416,
    type: 936,
  },
  freeLists: { method: 20, builtin: 16 },
  notAContextManager: (type, _hasEnter, hasExit) => ({
    name: 'TypeError',
    message: `'${type}' object does not support the context manager protocol (missed ${hasExit ? '__enter__' : '__exit__'} method)`,
  }),
  messages: {
    ...v39.messages,
    emptyExtreme: (builtin) => `${builtin}() iterable argument is empty`,
    ignored: (activity, culprit) => `Exception ignored while ${activity} ${culprit}:`,
    immutableType: (type, attribute) =>
      `cannot set '${attribute}' attribute of immutable type '${type}'`,
    inconsistentOrder: (bases) =>
      `Cannot create a consistent method resolution order (MRO) for bases ${bases}`,
    notClasses: (builtin, noun) =>
      `${builtin}() arg 2 must be a ${noun}, a tuple of ${noun === 'type' ? 'types' : 'classes'}, or a union`,
    propertyLacks: (part, property, type) =>
      `property '${property}' of '${type}' object has no ${part}`,
    tooManyToUnpack: (wanted, got) =>
      `too many values to unpack (expected ${wanted}${got === null ? '' : `, got ${got}`})`,
    unboundFree: (name) =>
      `cannot access free variable '${name}' where it is not associated with a value in enclosing scope`,
    unboundLocal: (name) =>
      `cannot access local variable '${name}' where it is not associated with a value`,
    noRoomForAttribute: (type, attribute) =>
      `'${type}' object has no attribute '${attribute}' and no __dict__ for setting new attributes`,
    notAContainer: (type) => `argument of type '${type}' is not a container or iterable`,
    unknownKeyword: (builtin, keyword) =>
      `${builtin}() got an unexpected keyword argument '${keyword}'`,
  },
};

export const machine: Record<Version, MachineRules> = {
  '2.7': v27,
  '3.7': v37,
  '3.9': v39,
  '3.14': v314,
};
