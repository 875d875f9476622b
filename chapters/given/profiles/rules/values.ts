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
