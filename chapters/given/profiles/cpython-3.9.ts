import { CPYTHON_3_7 } from './cpython-3.7';
import type { Profile } from './profile';
import { TUPLE_TAKERS_39, TUPLE_TAKERS_314, SINCE_314 } from './shared';

/** CPython 3.9.23, as its differences from 3.7. `rules/` says what each rule means. */
export const CPYTHON_3_9: Profile = {
  ...CPYTHON_3_7,
  version: '3.9',
  release: '3.9.23',

  alignment: 16,
  keepsLastEmptyArena: true,

  gcHeaderSize: 16,

  logsEmptyTally: true,

  revivalSavesAllGarbage: false,
  countsGarbageWhenFound: false,
  clearsUnreachableWeakRefs: true,
  weakrefModule: {
    ...CPYTHON_3_7.weakrefModule,
    proxiedBuiltins: [...CPYTHON_3_7.weakrefModule.proxiedBuiltins, 'reversed'],
    mergesDictionaries: true,
    setShowsData: true,
    callbackHoldsData: false,
    notAnIterator: (type) => `Weakref proxy referenced a non-iterator '${type}' object`,
  },

  listCapacity(length, oldLength) {
    const roomy = (length + (length >> 3) + 6) & ~3;
    // A jump that is larger than the spare room is unlikely to be followed by appends.
    return length - oldLength > roomy - length ? (length + 3) & ~3 : roomy;
  },
  newDictsHaveTables: false,
  containerTypes: {
    ...CPYTHON_3_7.containerTypes,
    listConstructorAsksLength: true,
    dictConstructorMakesTable: true,
    asksDictsForKeys: false,
    dictsHaveUnion: true,
    namedTuplesGiveOrderedDicts: false,
  },

  syntax: {
    ...CPYTHON_3_7.syntax,
    features: [
      'python 3 forms',
      'assignment expressions',
      'positional-only parameters',
      'f-string =',
      'bare star in return',
      'freer annotated assignments',
      'continue in finally',
      'any decorator',
      'parenthesized with',
    ],
    errorWording: 'plain',
    skipsDeadCode: false,
    constantMerging: 'module',
    iteratedDisplays: 'all',
    extendsByConstant: true,
    unpacksInGroups: false,
    comprehensionValueFirst: false,
    assignsSingleIterables: true,
    copiesFinally: true,
    dropsExitAtOnce: false,
    lineNumbers: 'expression',
  },

  machine: {
    ...CPYTHON_3_7.machine,
    qualifiesBuiltins: true,
    takesArgumentTuple: (builtin) =>
      TUPLE_TAKERS_39.test(builtin) || TUPLE_TAKERS_314.test(builtin),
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
      ...CPYTHON_3_7.machine.sizes,
      builtin: 56,
      code: 176,
      function: 120,
      method: 48,
      staticType: 408,
      type: 880,
    },
    freeLists: { method: 0, builtin: 0 },
  },

  values: {
    ...CPYTHON_3_7.values,
    tupleHash: 'xxhash',
    intConversions: ['__int__', '__index__', '__trunc__'],
    floatConversions: ['__float__', '__index__'],
    maxDecimalDigits: 4300,
    variadicMath: true,
    wording: {
      ...CPYTHON_3_7.values.wording,
      byZero: { ...CPYTHON_3_7.values.wording.byZero, 'float //': 'float floor division by zero' },
      negativeExponent: null,
      spaceFlag: 'Space',
      badFloat: (_text, quoted) => `could not convert string to float: ${quoted}`,
      missingField: (index) => `Replacement index ${index} out of range for positional args tuple`,
    },
  },

  library: {
    ...CPYTHON_3_7.library,
    absent: SINCE_314,
    changedSizes: {
      ...CPYTHON_3_7.library.changedSizes,
      'functools._lru_cache_wrapper': 136,
      'itertools.accumulate': 48,
      'operator.itemgetter': 40,
    },
    retracksReusedTuples: true,
    classes: {
      ...CPYTHON_3_7.library.classes,
      sortsNamespaces: false,
      subscriptsBuiltins: true,
      lacksMethods: (names) =>
        `with abstract method${names.length > 1 ? 's' : ''} ${names.join(', ')}`,
    },
    sets: { ...CPYTHON_3_7.library.sets, reuses: 'none' },
    messages: { ...CPYTHON_3_7.library.messages, zipNeedsIterable: () => null },
  },
};
