// A few forms are valid in some version, but tree-sitter's grammar cannot read them and people do
// not write them. They are refused by name, so that a valid program is never called invalid.
import type { SyntaxFeature } from '../../../chapters/given/profiles/rules/syntax';
import type { Source } from './source';
import type { Token } from './tokens';

/** Each pattern is for a line's tokens with a space between them, and `""` for any string. */
const RARE_FORMS: readonly (readonly [SyntaxFeature, RegExp, construct: string])[] = [
  ['python 2 forms', /[[,] \. \. \. [\],]/, 'an ellipsis with spaces in it'],
  ['python 2 forms', /\bexec [^;`]*`[^`]* in /, '`in` between backquotes after exec'],
  [
    'python 2 forms',
    /[\w)\]] \( ([^()]* for [^()]* , [)*]|\* [^()]* , [^()]* for )/,
    'a bare generator expression beside a comma in a call',
  ],
  [
    'old grammar',
    /(?<!^def .*|lambda [^:]*)[(,] \( \w+ \) = /,
    "a keyword argument's name in parentheses",
  ],
  ['old grammar', / for .* (if|in) lambda /, "a bare lambda after a comprehension's `in` or `if`"],
  [
    'stray stars',
    /(\b(return|yield)( .* ,)?|[(*]) \( \* [^,]* \)/,
    'a starred expression in parentheses',
  ],
  ['star in subscripts', /^def .*[(,] \* \w+ : \*/, 'a starred annotation'],
  ['bare except lists', /^except [^:]* , :/, 'a comma at the end of a bare list of exceptions'],
];

/** Call it on a line that could not be read. */
export function refuseRareForm(source: Source, tokens: readonly Token[]): void {
  // Longer lines would make the patterns slow.
  if (tokens.length > 200) return;
  const shape = tokens.map(({ kind, text }) => (kind === 'string' ? '""' : text)).join(' ');
  const form = RARE_FORMS.find(([feature, pattern]) => source.has(feature) && pattern.test(shape));
  if (form) source.unsupported(tokens[0].start, form[2]);
}
