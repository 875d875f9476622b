const NAMED_ESCAPES = new Map([
  ['\t', '\\t'],
  ['\n', '\\n'],
  ['\r', '\\r'],
  ['\\', '\\\\'],
]);

const UNPRINTABLE = /(?! )[\p{C}\p{Z}]/u;
const ESCAPED_IN_TEXT = new RegExp(`\\\\|${UNPRINTABLE.source}`, 'gu');
const ESCAPED_IN_ASCII = /\\|[^ -~]/gu;

/** A character as `\xe9`, `\u20ac` or `\U0001f40d`. */
export function numericEscape(character: string): string {
  const code = character.codePointAt(0)!;
  const [letter, digits] = code <= 0xff ? ['x', 2] : code <= 0xffff ? ['u', 4] : ['U', 8];
  return `\\${letter}${code.toString(16).padStart(digits, '0')}`;
}

/** A string as a literal with no prefix. With `asciiOnly`, all other characters are escaped. */
export function quote(value: string, asciiOnly = false): string {
  const escaped = value.replace(
    asciiOnly ? ESCAPED_IN_ASCII : ESCAPED_IN_TEXT,
    (character) => NAMED_ESCAPES.get(character) ?? numericEscape(character),
  );
  if (value.includes("'") && !value.includes('"')) return `"${escaped}"`;
  return `'${escaped.replaceAll("'", "\\'")}'`;
}

/** What `ascii` does to a repr. */
export function escapeNonAscii(value: string): string {
  return value.replace(/[^\0-\x7f]/gu, numericEscape);
}

export function isPrintable(value: string): boolean {
  return !UNPRINTABLE.test(value);
}
