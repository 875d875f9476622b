// What each version makes of stray bytes in a source. The older ones check only what they must.
import type { SyntaxRules } from '../../../chapters/given/profiles/rules/syntax';
import { Refusal } from '../refusal';
import { fromBytes, toBytes } from '../text/code-points';
import { codingLineIn, decodeSource, hasByteOrderMark, UTF_8_SEQUENCE } from './encoding';

type Given = string | Uint8Array;

/** They read a line as a C string, so a NUL hides the rest and joins the next line on. */
const HIDDEN_BY_NUL = /(?<=[^\r\n])\0.*(?:\r\n?|\n)?|\0.*/g;

/** The text to compile. `fileName` is null for what `exec` or `eval` is given. */
export function readSourceText(given: Given, rules: SyntaxRules, fileName: string | null): string {
  if (rules.checksEveryByte) {
    const text = decodeSource(given);
    if (!text.includes('\0')) return text;
    throw failureAt(text, text.indexOf('\0'), () => 'source code cannot contain null bytes');
  }
  const source = without(HIDDEN_BY_NUL, given);
  if (fileName !== null && !hasByteOrderMark(source)) checkUndeclared(source, rules, fileName);
  return decodeSource(source, true);
}

/** The lines of a source that has compiled, for tracebacks to quote. */
export function readSourceLines(given: Given): string[] {
  return decodeSource(without(/\0.*/g, given), true).split('\n');
}

function without(pattern: RegExp, source: Given): Given {
  if (typeof source === 'string') return source.replace(pattern, '');
  return source.includes(0) ? toBytes(fromBytes(source).replace(pattern, '')) : source;
}

/** Until a coding line, a file must be ASCII in Python 2, and look like UTF-8 in Python 3. */
function checkUndeclared(source: Given, { byteStrings }: SyntaxRules, fileName: string): void {
  const bytes = fromBytes(typeof source === 'string' ? new TextEncoder().encode(source) : source);
  const head = bytes.slice(0, codingLineIn(bytes)?.start);
  // The test for UTF-8 only counts the bytes that follow each leading byte.
  const rest = byteStrings
    ? head
    : head.replace(UTF_8_SEQUENCE, (found) => (found.length > 1 ? '' : found));
  const offset = rest.search(/[\x80-\xff]/);
  if (offset < 0) return;
  // A file in UTF-16 gets better advice from the decoder.
  if (/^(\xff\xfe|\xfe\xff)/.test(bytes)) decodeSource(source);
  const fault = byteStrings ? 'Non-ASCII character' : 'Non-UTF-8 code starting with';
  throw failureAt(
    rest,
    offset,
    (line) =>
      `${fault} '\\x${rest.charCodeAt(offset).toString(16)}' in file ${fileName} on line ${line}, ` +
      'but no encoding declared; see http://python.org/dev/peps/pep-0263/ for details',
  );
}

function failureAt(text: string, offset: number, message: (line: number) => string): Refusal {
  const line = text.slice(0, offset).split(/\r\n?|\n/).length;
  return new Refusal('SyntaxError', message(line), line);
}
