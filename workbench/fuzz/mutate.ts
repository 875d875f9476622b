// Damages a program. The text has one character for each byte, so any byte can be put in.
import { type Choose, pickFrom } from '../differential/grammar';

const TOKEN = /\w+|"[^"\n]*"|'[^'\n]*'|[-+*/<>=!:]+|\s+|[^]/g;
const NAME = /^[A-Za-z_]\w*$/;
const RESERVED =
  `and as assert async await break class continue def del elif else except exec finally for
  from global if import in is lambda nonlocal not or pass print raise return try while with yield`.split(
    /\s+/,
  );
const ODD_VALUES = `None True 0 -1 1e999 18446744073709551616 () [] {} '' b'x' type object self
  __class__ __debug__ __proto__ constructor`.split(/\s+/);
const PUNCTUATION =
  `( ) [ ] { } , : ; . ... = == := += -> * ** @ ~ - < <> % \\ \` ' " """ f" # ! 0x 1_ 1e`.split(
    ' ',
  );
const ODD_BYTES = [
  ...'\0\t\n\v\f\r\x1a \\\x7f\x80\xa0\xff',
  '\xc3\xa9',
  '\xef\xbb\xbf',
  '\xe2\x80\xa8',
];

type Mutation = (text: string, choose: Choose) => string;

/** Deletes, repeats, moves or replaces one piece, or puts a new one in. */
function edit(pieces: string[], spares: readonly string[], choose: Choose): string[] {
  const at = choose(pieces.length);
  const [piece] = pieces.splice(at, 1);
  const spare = pickFrom(spares, choose);
  const moved = choose(5) === 0;
  const replacement = moved
    ? [piece]
    : pickFrom([[], [piece, piece], [spare], [spare, piece]], choose);
  return pieces.toSpliced(moved ? Math.max(0, at - 4 + choose(9)) : at, 0, ...replacement);
}

const tokensOf = (text: string): string[] => text.match(TOKEN) ?? [''];

export const editToken: Mutation = (text, choose) => {
  const spares = pickFrom([RESERVED.map((word) => ` ${word} `), PUNCTUATION, ODD_VALUES], choose);
  return edit(tokensOf(text), spares, choose).join('');
};

export const editByte: Mutation = (text, choose) => {
  const anyByte = String.fromCharCode(choose(256));
  return edit([...(text || ' ')], choose(2) ? ODD_BYTES : [anyByte], choose).join('');
};

const editLine: Mutation = (text, choose) => {
  const lines = text.split('\n');
  return edit([...lines], lines, choose).join('\n');
};

/** The syntax mostly survives this one and the next, so the damage reaches the interpreter. */
const swapOperand: Mutation = (text, choose) => {
  const tokens = tokensOf(text);
  const isOperand = (token: string): boolean => /^[\w'"]/.test(token) && !RESERVED.includes(token);
  const places = tokens.flatMap((token, index) => (isOperand(token) ? [index] : []));
  const names = tokens.filter((token) => NAME.test(token) && isOperand(token));
  if (names.length === 0) return text;
  tokens[pickFrom(places, choose)] = pickFrom(choose(3) ? names : ODD_VALUES, choose);
  return tokens.join('');
};

const copyStatement: Mutation = (text, choose) => {
  const lines = text.split('\n');
  const simple = lines.flatMap((line, index) => (/^\s*\w.*[\w)\]]$/.test(line) ? [index] : []));
  if (simple.length === 0) return text;
  const [from, to] = [pickFrom(simple, choose), pickFrom(simple, choose)];
  return lines.toSpliced(to, 0, /^\s*/.exec(lines[to])![0] + lines[from].trim()).join('\n');
};

const MUTATIONS = [
  editByte,
  editToken,
  editLine,
  swapOperand,
  swapOperand,
  copyStatement,
  copyStatement,
];

/** One to three mutations of any kind. */
export const mutate: Mutation = (text, choose) => {
  for (let left = 1 + choose(3); left > 0; left--) text = pickFrom(MUTATIONS, choose)(text, choose);
  return text;
};
