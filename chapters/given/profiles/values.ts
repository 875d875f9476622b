import type { Version } from './version';

/** Text, bytes or a bytearray. Python 2 calls the first two `unicode` and `str`. */
type StringKindName = 'text' | 'bytes' | 'bytearray';

/** The operations that can divide by zero. */
type Division = 'int /' | 'int' | 'long' | 'float /' | 'float //' | 'float %' | 'divmod' | '**';

/** The wording of errors that changed between versions. `type` is the name of the offending type. */
export interface ValueWording {
  readonly byZero: Readonly<Record<Division, string>>;
  readonly badBase: string;
  readonly negativeExponent: readonly ['TypeError' | 'ValueError', string] | null;
  readonly tooLargeForFloat: string;
  notForInt(builtin: string, type: string): string;
  notForFloat(type: string): string;
  notReal(type: string): string;
  badFloat(text: string, quoted: string): string;
  /** `count` says how many digits the value has, when it is being read. */
  tooManyDigits(count: string): string;
  /** `expectation` is what the function wanted, and got. */
  outsideDomain(expectation: string): string;

  badIndex(kind: StringKindName, type: string): string;
  /** An argument of a string's method is no string. `place` is as `find() argument 1`. */
  notAString(kind: StringKindName, type: string, place: string): string;
  badAffix(kind: StringKindName, method: string, type: string): string;
  badJoinItem(kind: StringKindName): string;
  readonly utf8Name: string;

  readonly percentNumber: string;
  badCharacter(description: string): string;
  invalidSpec(spec: string, type: string): string;
  readonly spaceFlag: string;
  readonly longConversion: string;
  unclosedField(inSpec: boolean): string;
  missingField(index: number): string;
}

/** Numbers, strings and their formatting. */
export interface ValueRules {
  /** Whether `str` holds bytes, with `unicode` for text. */
  readonly strIsBytes: boolean;
  /** Whether `int` is a machine word, with `long` for larger numbers. */
  readonly separateLong: boolean;
  /** Numbers hash modulo the prime 2⁶¹ − 1, or by folding their bits into a word. */
  readonly numberHash: 'modular' | 'folded';
  readonly tupleHash: 'multiplying' | 'xxhash';
  /** Whether a string's hash changes from run to run. */
  readonly stringHashIsRandom: boolean;
  /** Whether a NaN hashes by its address, not as 0. */
  readonly nanHashesByAddress: boolean;

  /** How many dead ints, and how many dead floats, keep their blocks for new ones. */
  readonly intFreeList: number;
  readonly floatFreeList: number;
  /** The 30-bit digits that `sys.getsizeof` counts in zero. */
  readonly digitsInZero: number;
  /** Bytes in an empty `bytes`, with its closing zero. */
  readonly bytesSize: number;
  readonly bytearraySize: number;
  /** Bytes in the head of a text object whose characters are in a block of their own. */
  readonly textSize: number;
  /** The smaller heads that sit in one block with the characters. Null if all text is 4 bytes wide. */
  readonly compactText: { readonly ascii: number; readonly other: number } | null;
  /** Whether the shared one-character strings above ASCII come with a copy in UTF-8. */
  readonly sharedTextHasUtf8: boolean;
  /** Whether `bytearray([1, 2])` takes one block that just fits, instead of growing. */
  readonly presizesBytearrays: boolean;

  /** The special methods that `int(x)` tries, in order. */
  readonly intConversions: readonly string[];
  readonly floatConversions: readonly string[];
  /** Whether `int` and `float` read `1_000`, and `format` writes it. */
  readonly underscoresInNumbers: boolean;
  /** Whether octal is written `017`, not `0o17`. */
  readonly leadingZeroIsOctal: boolean;
  /** The most digits that `int` reads and `str` writes. */
  readonly maxDecimalDigits: number;
  /** The digits in `str` of a float, or null if it is the same as `repr`. */
  readonly floatStrDigits: number | null;
  /** Whether `round`, `floor` and `ceil` always give floats, with halves rounded away from zero. */
  readonly roundsToFloats: boolean;
  /** Whether a negative number to a fractional power is complex, not an error. */
  readonly complexPowers: boolean;
  readonly factorialTakesFloats: boolean;
  /** Whether `gcd` and `hypot` take any number of arguments. */
  readonly variadicMath: boolean;
  /** Whether `to_bytes` and `from_bytes` may be called without a length or a byte order. */
  readonly byteOrderIsOptional: boolean;

  /** The methods of strings that take keyword arguments. */
  readonly keywordMethods: readonly string[];
  /** Whether `replace` is one of those for text alone. */
  readonly replaceTakesKeyword: boolean;
  readonly asciiTextHasOwnIterator: boolean;
  /** Whether splitting text makes room for no more parts than its length allows. */
  readonly splitEstimatesParts: boolean;
  /** Whether a format spec may have the `z` flag. */
  readonly formatHasUnsignedZero: boolean;
  /** Whether a string's format spec may start its width with 0. */
  readonly zeroPadsStrings: boolean;
  /** Whether a float's format spec may have the `#` flag. */
  readonly formatHasAlternateFloats: boolean;
  readonly wording: ValueWording;
}

const v27: ValueRules = {
  strIsBytes: true,
  separateLong: true,
  numberHash: 'folded',
  tupleHash: 'multiplying',
  stringHashIsRandom: false,
  nanHashesByAddress: false,
  intFreeList: Infinity,
  floatFreeList: Infinity,
  digitsInZero: 0,
  bytesSize: 37,
  bytearraySize: 48,
  textSize: 48,
  compactText: null,
  sharedTextHasUtf8: false,
  presizesBytearrays: false,
  intConversions: ['__int__', '__trunc__'],
  floatConversions: ['__float__'],
  underscoresInNumbers: false,
  leadingZeroIsOctal: true,
  maxDecimalDigits: Infinity,
  floatStrDigits: 12,
  roundsToFloats: true,
  complexPowers: false,
  factorialTakesFloats: true,
  variadicMath: false,
  byteOrderIsOptional: false,
  keywordMethods: ['encode', 'decode'],
  replaceTakesKeyword: false,
  asciiTextHasOwnIterator: false,
  splitEstimatesParts: false,
  formatHasUnsignedZero: false,
  zeroPadsStrings: false,
  formatHasAlternateFloats: false,
  wording: {
    byZero: {
      'int /': 'division by zero',
      int: 'integer division or modulo by zero',
      long: 'long division or modulo by zero',
      'float /': 'float division by zero',
      'float //': 'float divmod()',
      'float %': 'float modulo',
      divmod: 'float divmod()',
      '**': '0.0 cannot be raised to a negative power',
    },
    badBase: 'base must be >= 2 and <= 36',
    negativeExponent: [
      'TypeError',
      'pow() 2nd argument cannot be negative when 3rd argument specified',
    ],
    tooLargeForFloat: 'long int too large to convert to float',
    notForInt: (builtin, type) =>
      `${builtin}() argument must be a string or a number, not '${type}'`,
    notForFloat: () => 'float() argument must be a string or a number',
    notReal: () => 'a float is required',
    badFloat: (text) =>
      /^\s*[+-]?(\.?\d|inf|nan)/i.test(text)
        ? `invalid literal for float(): ${text.trimStart()}`
        : `could not convert string to float: ${text.trimStart()}`,
    tooManyDigits: (count) =>
      `Exceeds the limit (4300) for integer string conversion${count}; use sys.set_int_max_str_digits() to increase the limit`,
    outsideDomain: () => 'math domain error',
    badIndex: (kind, type) =>
      ({
        text: 'string indices must be integers',
        bytes: `string indices must be integers, not ${type}`,
        bytearray: 'bytearray indices must be integers',
      })[kind],
    notAString: (kind, type) =>
      ({
        text: `coercing to Unicode: need string or buffer, ${type} found`,
        bytes: 'expected a string or other character buffer object',
        bytearray: `Type ${type} doesn't support the buffer API`,
      })[kind],
    badAffix: (_kind, method, type) =>
      `${method} first arg must be str, unicode, or tuple, not ${type}`,
    badJoinItem: (kind) => (kind === 'text' ? 'string or Unicode' : 'string'),
    utf8Name: 'utf8',
    percentNumber: 'a number',
    badCharacter: () => '%c requires int or char',
    invalidSpec: () => 'Invalid conversion specification',
    spaceFlag: 'Sign',
    longConversion: "expected ':' after format specifier",
    unclosedField: () => "unmatched '{' in format",
    missingField: () => 'tuple index out of range',
  },
};

const v37: ValueRules = {
  ...v27,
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
    ...v27.wording,
    badBase: 'base must be >= 2 and <= 36, or 0',
    negativeExponent: ['ValueError', v27.wording.negativeExponent![1]],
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
};

const v39: ValueRules = {
  ...v37,
  tupleHash: 'xxhash',
  intConversions: ['__int__', '__index__', '__trunc__'],
  floatConversions: ['__float__', '__index__'],
  maxDecimalDigits: 4300,
  variadicMath: true,
  wording: {
    ...v37.wording,
    byZero: { ...v37.wording.byZero, 'float //': 'float floor division by zero' },
    negativeExponent: null,
    spaceFlag: 'Space',
    badFloat: (_text, quoted) => `could not convert string to float: ${quoted}`,
    missingField: (index) => `Replacement index ${index} out of range for positional args tuple`,
  },
};

const BY_ZERO = 'division by zero';

const v314: ValueRules = {
  ...v39,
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
    ...v39.wording,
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
    tooManyDigits: (count) => v39.wording.tooManyDigits(count).replace('4300', '4300 digits'),
    outsideDomain: (expectation) => expectation,
    badIndex: (kind, type) =>
      v39.wording.badIndex(kind, type) + (kind === 'text' ? `, not '${type}'` : ''),
    notAString: (kind, type, place) =>
      kind === 'text' && place !== ''
        ? `${place} must be str, not ${type}`
        : v39.wording.notAString(kind, type, place),
    percentNumber: 'a real number',
    badCharacter: (description) => `%c requires an int or a unicode character, not ${description}`,
    invalidSpec: (spec, type) => `Invalid format specifier '${spec}' for object of type '${type}'`,
  },
};

export const values: Record<Version, ValueRules> = {
  '2.7': v27,
  '3.7': v37,
  '3.9': v39,
  '3.14': v314,
};
