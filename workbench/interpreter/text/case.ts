import type { Alphabet } from './alphabet';

function isCased(character: string, alphabet: Alphabet): boolean {
  return alphabet.lowercase.test(character) || alphabet.capital.test(character);
}

/** A character that becomes several, as `ß` does, has only the first in upper case. */
function toTitleCase(character: string, alphabet: Alphabet): string {
  const [first, ...rest] = alphabet.upper(character);
  return first + alphabet.lower(rest.join(''));
}

export function capitalize(value: string, alphabet: Alphabet): string {
  const [first] = value;
  if (first === undefined) return '';
  return toTitleCase(first, alphabet) + alphabet.lower(value).slice(alphabet.lower(first).length);
}

export function title(value: string, alphabet: Alphabet): string {
  const { lowercase, capital } = alphabet;
  const words = new RegExp(`(?:${lowercase.source}|${capital.source})+`, 'gu');
  return value.replace(words, (word) => capitalize(word, alphabet));
}

export function swapCase(value: string, alphabet: Alphabet): string {
  return value.replace(/./gsu, (character) =>
    alphabet.capital.test(character) ? alphabet.lower(character) : alphabet.upper(character),
  );
}

export function caseFold(value: string): string {
  return value.replace(/./gsu, (character) => character.toLowerCase().toUpperCase().toLowerCase());
}

export function isLower(value: string, alphabet: Alphabet): boolean {
  return alphabet.lowercase.test(value) && !alphabet.capital.test(value);
}

export function isUpper(value: string, alphabet: Alphabet): boolean {
  return alphabet.capital.test(value) && !alphabet.lowercase.test(value);
}

export function isTitle(value: string, alphabet: Alphabet): boolean {
  let inWord = false;
  for (const character of value) {
    if ((inWord ? alphabet.capital : alphabet.lowercase).test(character)) return false;
    inWord = isCased(character, alphabet);
  }
  return alphabet.capital.test(value);
}

/** Whether a string has characters, and all are of one kind. */
export function consistsOf(value: string, kind: RegExp): boolean {
  for (const character of value) if (!kind.test(character)) return false;
  return value !== '';
}

export function isIdentifier(value: string): boolean {
  return /^[\p{XID_Start}_]\p{XID_Continue}*$/u.test(value);
}
