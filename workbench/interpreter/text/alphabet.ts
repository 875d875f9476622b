/** What the string methods need to know about characters. Bytes know ASCII, and text all of Unicode. */
export interface Alphabet {
  /** Each of these matches one character. */
  readonly space: RegExp;
  readonly letter: RegExp;
  readonly digit: RegExp;
  readonly letterOrNumber: RegExp;
  readonly lowercase: RegExp;
  /** Upper case or title case. */
  readonly capital: RegExp;
  /** Matches every line break. */
  readonly lineBreaks: RegExp;
  lower(value: string): string;
  upper(value: string): string;
}

export const ASCII: Alphabet = {
  space: /[ \t-\r]/,
  letter: /[a-z]/i,
  digit: /\d/,
  letterOrNumber: /[a-z\d]/i,
  lowercase: /[a-z]/,
  capital: /[A-Z]/,
  lineBreaks: /\r\n|[\r\n]/g,
  lower: (value) => value.replace(/[A-Z]+/g, (run) => run.toLowerCase()),
  upper: (value) => value.replace(/[a-z]+/g, (run) => run.toUpperCase()),
};

/* eslint-disable no-control-regex -- Python counts the separators U+001C to U+001F as space. */
export const UNICODE: Alphabet = {
  space: /[\p{White_Space}\x1c-\x1f]/u,
  letter: /\p{L}/u,
  digit: /[\p{Nd}²³¹⁰⁴-⁹₀-₉①-⑨⑴-⑼⒈-⒐⓪⓵-⓽⓿❶-❾➀-➈➊-➒፩-፱]/u,
  letterOrNumber: /[\p{L}\p{N}]/u,
  lowercase: /\p{Lowercase}/u,
  capital: /[\p{Uppercase}\p{Lt}]/u,
  lineBreaks: /\r\n|[\n-\r\x1c-\x1e\x85\u2028\u2029]/g,
  lower: (value) => value.toLowerCase(),
  upper: (value) => value.toUpperCase(),
};

function oneForOne(convert: (value: string) => string): (value: string) => string {
  return (value) =>
    value.replace(/./gsu, (old) => (convert(old).length === old.length ? convert(old) : old));
}

/** Unicode in which a change of case turns each character into exactly one, so `ß` stays as it is. */
export const SIMPLE_UNICODE: Alphabet = {
  ...UNICODE,
  lower: oneForOne(UNICODE.lower),
  upper: oneForOne(UNICODE.upper),
};
