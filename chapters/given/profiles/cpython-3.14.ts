import { CPYTHON_3_9 } from './cpython-3.9';
import type { Profile } from './profile';
import { TUPLE_TAKERS_314 } from './shared';

const BY_ZERO = 'division by zero';

/** CPython 3.14.6, as its differences from 3.9. `rules/` says what each rule means. */
export const CPYTHON_3_14: Profile = {
  ...CPYTHON_3_9,
  version: '3.14',
  release: '3.14.6',

  poolSize: 16 * 1024,
  arenaSize: 1024 * 1024,
  hasArenaMap: true,

  // The real 3.14 nests until the C stack is nearly full. JavaScript's stack is far smaller.
  trashcanDepth: 500,
  immortalCount: 3 * 2 ** 30,

  thresholds: [2000, 10, 10],
  collectsAtSafePoints: true,

  silencesLateWeakRefs: true,
  defersWeakRemovals: false,
  weakrefModule: {
    ...CPYTHON_3_9.weakrefModule,
    size: 64,
    typeNames: {
      module: 'weakref',
      ref: 'ReferenceType',
      proxy: 'ProxyType',
      callableProxy: 'CallableProxyType',
    },
    qualifiesReferents: true,
    readsNameFromType: true,
    proxyTakesTuple: false,
    fewestGathered: 1,
    noArguments: (given) => `weakref expected 0 arguments, got ${given}`,
  },

  extendsEmptyListsExactly: true,
  lastPopFreesBlock: true,
  tracksTuplesLazily: true,
  tracksDictsLazily: false,
  dictHeaderSize: 32,
  stringEntrySize: 16,
  containerTypes: {
    ...CPYTHON_3_9.containerTypes,
    parkedIterators: 10,
    lookupsEndStringKeys: false,
    listConstructorAsksLength: false,
    deletingAnItemShrinks: false,
    appendingShrinks: false,
    tupleHeadSize: 32,
    longestParkedTuple: 20,
    guessesTupleLength: false,
    dictConstructorMakesTable: false,
    mergesByCloning: true,
    dequeHeadSize: 216,
    showsOrderedPairs: false,
    orderedPopsCallSubclass: false,
    messages: {
      ...CPYTHON_3_9.containerTypes.messages,
      notInList: () => 'list.index(x): x not in list',
      sliceNeedsIterable: 'must assign iterable to extended slice',
      unhashableKey: (keyType, cause) => `cannot use '${keyType}' as a dict key (${cause})`,
      notAPair: () => 'object is not iterable',
    },
  },

  syntax: {
    ...CPYTHON_3_9.syntax,
    mergesEqualCode: false,
    checksEveryByte: true,
    nulInString: ['SyntaxError', 'source code string cannot contain null bytes'],
    features: [
      ...CPYTHON_3_9.syntax.features,
      'star in subscripts',
      'free f-strings',
      'bare except lists',
      'reserved __debug__',
      'spaced numbers',
      'recent statements',
    ],
    errorWording: 'helpful',
    maxNestedBlocks: 21,
    folding: 'flow graph',
    maxDisplayItems: 30,
    comprehensions: 'inlined',
    methodCalls: 'all',
    bareSlices: 'loads and stores',
    constantSlices: true,
    reordersLocalStores: true,
    skipsOverwrittenStores: true,
    inlinesPercentFormat: true,
    elseBeforeHandlers: true,
    capturedParameters: 'in place',
    classSourceDetails: true,
    lazyAnnotations: true,
    leavesEmptyBlocks: true,
    dedentsDocstrings: true,
    lineNumbers: 'attribute',
  },

  machine: {
    ...CPYTHON_3_9.machine,
    instanceAttributes: 'inline',
    errorsNameTheirSubject: true,
    takesArgumentTuple: (builtin) => TUPLE_TAKERS_314.test(builtin),
    constructsWithoutTuple: [
      ...CPYTHON_3_9.machine.constructsWithoutTuple,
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
    dropsOperandsBackwards: true,
    dropsOwnerFirst: true,
    callsMoveArguments: true,
    lendsLocals: true,
    unpacksBoundMethods: true,
    qualifiesFunctions: true,
    closeReturnsValue: true,
    exceptionsPrecedeArguments: true,
    marksTracebacks: true,
    compensatesSums: true,
    nativeCallsAddDepth: false,
    specializes: true,
    withBindsMethods: false,
    makesExceptionsLate: false,
    generatorsEndByRaising: false,
    builtinsAddDepth: false,
    bindsGetattr: false,
    makesKeywordTuples: false,
    dropsEmptyRegister: true,
    reportsMainModule: false,
    hasExceptionNotes: true,
    explainsUnsetAttributes: true,
    dropsFailedOperands: false,
    mainVariables: CPYTHON_3_9.machine.mainVariables.filter((name) => name !== '__annotations__'),
    sizes: {
      ...CPYTHON_3_9.machine.sizes,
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
      ...CPYTHON_3_9.machine.messages,
      emptyExtreme: (builtin) => `${builtin}() iterable argument is empty`,
      ignored: (activity, culprit) => `Exception ignored ${activity} ${culprit}:`,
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
  },

  values: {
    ...CPYTHON_3_9.values,
    nanHashesByAddress: true,
    intFreeList: 100,
    digitsInZero: 1,
    textSize: 64,
    compactText: { ascii: 40, other: 56 },
    sharedTextHasUtf8: true,
    presizesBytearrays: true,
    intConversions: ['__int__', '__index__'],
    factorialTakesFloats: false,
    byteOrderIsOptional: true,
    replaceTakesKeyword: true,
    asciiTextHasOwnIterator: true,
    splitEstimatesParts: true,
    formatHasUnsignedZero: true,
    zeroPadsStrings: true,
    wording: {
      ...CPYTHON_3_9.values.wording,
      byZero: {
        'int /': BY_ZERO,
        int: BY_ZERO,
        long: BY_ZERO,
        'float /': BY_ZERO,
        'float //': BY_ZERO,
        'float %': BY_ZERO,
        divmod: BY_ZERO,
        '**': 'zero to a negative power',
      },
      notForInt: (_builtin, type) =>
        `int() argument must be a string, a bytes-like object or a real number, not '${type}'`,
      notForFloat: (type) => `float() argument must be a string or a real number, not '${type}'`,
      tooManyDigits: (count) =>
        CPYTHON_3_9.values.wording.tooManyDigits(count).replace('4300', '4300 digits'),
      outsideDomain: (expectation) => expectation,
      badIndex: (kind, type) =>
        CPYTHON_3_9.values.wording.badIndex(kind, type) +
        (kind === 'text' ? `, not '${type}'` : ''),
      notAString: (kind, type, place) =>
        kind === 'text' && place !== ''
          ? `${place} must be str, not ${type}`
          : CPYTHON_3_9.values.wording.notAString(kind, type, place),
      percentNumber: 'a real number',
      badCharacter: (description) =>
        `%c requires an int or a unicode character, not ${description}`,
      invalidSpec: (spec, type) =>
        `Invalid format specifier '${spec}' for object of type '${type}'`,
    },
  },

  library: {
    ...CPYTHON_3_9.library,
    absent: [],
    changedSizes: {
      ...CPYTHON_3_9.library.changedSizes,
      enumerate: 56,
      'functools._lru_cache_wrapper': 152,
      'functools.partial': 80,
      'itertools._tee': 48,
      'itertools.accumulate': 56,
      'itertools.groupby': 72,
      longrange_iterator: 40,
      map: 40,
      'operator.attrgetter': 40,
      'operator.itemgetter': 48,
      'operator.methodcaller': 64,
      range_iterator: 40,
      zip: 48,
    },
    spareSlice: 'cleared',
    partialsBind: true,
    describesUnraisables: true,
    classes: {
      ...CPYTHON_3_9.library.classes,
      namespaceTakesMapping: true,
      countersAreMultisets: true,
      getIgnoresMissing: true,
      hasUnions: true,
      tracksArrays: true,
      enumMetaclass: 'EnumType',
      lacksMethods: (names) =>
        `without an implementation for abstract method${names.length > 1 ? 's' : ''} '${names.join("', '")}'`,
      followsDefault: (field, optional) =>
        `non-default argument '${field}' follows default argument '${optional}'`,
    },
    wrapperAssignments: [
      '__module__',
      '__name__',
      '__qualname__',
      '__doc__',
      '__annotate__',
      '__type_params__',
    ],
    sets: {
      ...CPYTHON_3_9.library.sets,
      reuses: 'last',
      stopsOnceAllAreFound: true,
      sharesEmptyFrozenset: false,
      explainsUnhashable: true,
    },
    messages: {
      ...CPYTHON_3_9.library.messages,
      notInRange: () => 'range.index(x): x not in range',
      unhashableSlice: null,
      emptyReduce: 'reduce() of empty iterable with no initial value',
    },
  },
};
