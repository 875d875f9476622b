import { CPYTHON_2_7 } from './cpython-2.7';
import type { Profile } from './profile';
import { TUPLE_TAKERS_39, TUPLE_TAKERS_314, SINCE_314, SINCE_39 } from './shared';

const TUPLE_TAKERS_37 = /^(iter|dict\.pop|sys\.(_getframe|exit|intern|setrecursionlimit))$/;

/** CPython 3.7.3, as its differences from 2.7. `rules/` says what each rule means. */
export const CPYTHON_3_7: Profile = {
  ...CPYTHON_2_7,
  version: '3.7',
  release: '3.7.3',

  storageUsesPools: true,

  gcHeaderSize: 24,

  hasPermanentGeneration: true,
  logEnding: '\n',

  collectsFinalizerCycles: true,
  finalizesOnce: true,
  weakRefsDieFirst: false,
  weakDictsCountDeadEntries: false,
  weakrefModule: {
    ...CPYTHON_2_7.weakrefModule,
    showsCallback: true,
    proxiesCompareFreely: true,
    subclassesCompareEqual: true,
    proxyTakesTuple: true,
    proxiedBuiltins: ['abs', 'int', 'float', 'bytes'],
    hasHelpers: true,
    classicDictionaries: false,
    callbackHoldsData: true,
    noKeywords: 'ref() takes no keyword arguments',
  },

  containerTypes: {
    ...CPYTHON_2_7.containerTypes,
    collectsParkedHeads: true,
    classicSequences: false,
    classicDicts: false,
    dictHeadSize: 48,
    dequeBlockLength: 64,
    messages: {
      ...CPYTHON_2_7.containerTypes.messages,
      badIndex: (sequence, index) => `${sequence} indices must be integers or slices, not ${index}`,
    },
  },

  syntax: {
    ...CPYTHON_2_7.syntax,
    features: ['python 3 forms', 'yield in comprehensions', 'old grammar', 'stray stars'],
    printStatement: false,
    byteStrings: false,
    classicDivision: false,
    strictTabs: true,
    nulInString: ['ValueError', 'source code string cannot contain null bytes'],
    futures: [...CPYTHON_2_7.syntax.futures, 'generator_stop', 'annotations'],
    folding: 'syntax tree',
    iteratedDisplays: 'constants',
    fillsDictDisplays: false,
    comprehensions: 'functions',
    methodCalls: 'positional',
    keywordsBeforeStar: false,
    bareSlices: 'none',
    capturedParameters: 'moved',
    unbindsExceptionName: true,
    finallyHandlesException: true,
    branchesOnChains: true,
    buildClassFunction: true,
  },

  machine: {
    ...CPYTHON_2_7.machine,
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
    dropsOwnerFirst: false,
    unboundMethods: false,
    qualifiedNames: true,
    namesMissingArguments: true,
    guardsStopIteration: true,
    generatorsEndByRaising: true,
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
    missingModule: (name) => ({
      name: 'ModuleNotFoundError',
      message: `No module named '${name}'`,
    }),
    notAContextManager: (_type, hasEnter) => ({
      name: 'AttributeError',
      message: hasEnter ? '__exit__' : '__enter__',
    }),
    messages: {
      ...CPYTHON_2_7.machine.messages,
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
  },

  values: {
    ...CPYTHON_2_7.values,
    strIsBytes: false,
    separateLong: false,
    numberHash: 'modular',
    stringHashIsRandom: true,
    intFreeList: 0,
    floatFreeList: 100,
    bytesSize: 33,
    bytearraySize: 56,
    textSize: 80,
    compactText: { ascii: 48, other: 72 },
    underscoresInNumbers: true,
    leadingZeroIsOctal: false,
    floatStrDigits: null,
    roundsToFloats: false,
    complexPowers: true,
    keywordMethods: ['encode', 'decode', 'split', 'rsplit', 'splitlines', 'expandtabs'],
    formatHasAlternateFloats: true,
    wording: {
      ...CPYTHON_2_7.values.wording,
      badBase: 'base must be >= 2 and <= 36, or 0',
      negativeExponent: ['ValueError', CPYTHON_2_7.values.wording.negativeExponent![1]],
      tooLargeForFloat: 'int too large to convert to float',
      notForInt: (_builtin, type) =>
        `int() argument must be a string, a bytes-like object or a number, not '${type}'`,
      notForFloat: (type) => `float() argument must be a string or a number, not '${type}'`,
      notReal: (type) => `must be real number, not ${type}`,
      badFloat: (text, quoted) => `could not convert string to float: ${text.trim() && quoted}`,
      badIndex: (kind, type) =>
        kind === 'text'
          ? 'string indices must be integers'
          : `${kind === 'bytes' ? 'byte' : kind} indices must be integers or slices, not ${type}`,
      notAString: (kind, type, place) =>
        kind === 'text'
          ? `${/^re(place|move)/.test(place) ? `${place} ` : ''}must be str, not ${type}`
          : `a bytes-like object is required, not '${type}'`,
      badAffix(kind, method, type) {
        const wanted = kind === 'text' ? 'str' : 'bytes';
        return `${method} first arg must be ${wanted} or a tuple of ${wanted}, not ${type}`;
      },
      badJoinItem: (kind) => (kind === 'text' ? 'str instance' : 'a bytes-like object'),
      utf8Name: 'utf-8',
      invalidSpec: () => 'Invalid format specifier',
      longConversion: "expected ':' after conversion specifier",
      unclosedField: (inSpec) =>
        inSpec ? "unmatched '{' in format spec" : "expected '}' before end of string",
    },
  },

  library: {
    ...CPYTHON_2_7.library,
    eagerBuiltins: false,
    absent: [...SINCE_39, ...SINCE_314],
    oldNames: {},
    changedSizes: { 'functools.partial': 64, 'itertools.cycle': 48, 'itertools.groupby': 64 },
    sizesIncludeIndices: true,
    spareSlice: 'kept',
    debugsByKind: false,
    callablesShowArguments: true,
    flattensPartials: true,
    cycleIteratesItsCopy: false,
    oldGroupsExpire: true,
    classes: {
      ...CPYTHON_2_7.library.classes,
      managersKeepArguments: true,
      prettyPrintsCautiously: false,
      arraySize: 64,
    },
    wrapperAssignments: ['__module__', '__name__', '__qualname__', '__doc__', '__annotations__'],
    sets: {
      ...CPYTHON_2_7.library.sets,
      linearProbes: 9,
      shiftsBeforeJumping: true,
      reuses: 'last',
      isCrowded: (filled, slots) => filled * 5 >= (slots - 1) * 3,
      needsCompacting: (vacated, lastSlot) => vacated > lastSlot >> 2,
      keepsFingerInFirstSlot: false,
      copiesLayout: true,
      subtractsFromCopy: true,
      resultsKeepSubclass: false,
      dispersesHash: true,
      freeListLimit: 0,
      printsBraces: true,
    },
    messages: {
      ...CPYTHON_2_7.library.messages,
      largestIndex: 'sys.maxsize',
      unhashableSlice: "unhashable type: 'slice'",
      notReversible: (type) => `'${type}' object is not reversible`,
    },
  },
};
