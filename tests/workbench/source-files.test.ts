// Python files as people save them. Each expected result is that of the four real interpreters.
import { type Version, VERSIONS } from '#given';
import { runTrial } from '../../workbench/fuzz/trial';
import { loadParser, type PythonParser } from '../../workbench/interpreter';
import { readWasm } from '../../workbench/interpreter/syntax/wasm-files';

let parser: PythonParser;
beforeAll(async () => {
  parser = await loadParser(readWasm());
});

const BOM = '\xef\xbb\xbf';
const INVALID = 'a syntax error';
const utf8 = (text: string) => Buffer.from(text).toString('latin1');
const PROGRAM =
  'def f():\n    """a\n    b"""\n    return (1 + \\\n  2)\nprint(f.__doc__.split("\\n")[0] * f())\n';

/** The file has one byte for each character of `bytes`. */
function run(bytes: string, version: Version) {
  return runTrial(Buffer.from(bytes, 'latin1'), version, parser, { steps: 1000, seconds: 0 });
}

/** What 3.7 and 3.9 make of each, and then 2.7 and 3.14 if they differ. */
const FILES: [name: string, bytes: string, usual: string, oldest?: string, newest?: string][] = [
  ['CRLF', PROGRAM.replaceAll('\n', '\r\n'), 'aaa\n'],
  ['lone CR', PROGRAM.replaceAll('\n', '\r'), 'aaa\n'],
  ['mixed line endings', PROGRAM.replace('\n', '\r\n').replace('\\\n', '\\\r'), 'aaa\n'],
  ['tabs', PROGRAM.replaceAll('    ', '\t'), 'aaa\n'],
  ['tabs and spaces', 'if 1:\n\tprint(1)\n        print(2)\n', INVALID, '1\n2\n'],
  ['form feeds', '\f\nif 1:\n  \f  print(1)\f\n\fprint(2)\n', '1\n2\n'],
  ['no final newline', 'if 1:\n    print(1)', '1\n'],
  ['spaces after the last line', 'if 1:\n    print(1)\n   ', '1\n'],
  ['an empty file', '', ''],
  ['a BOM', BOM + PROGRAM, 'aaa\n'],
  ['a BOM alone', BOM, ''],
  ['a BOM for a coding line', BOM + utf8('print(len("é"))'), '1\n', '2\n'],
  ['two BOMs', `${BOM}${BOM}print(1)`, INVALID],
  ['a BOM where two files were joined', `print(1)\n${BOM}print(2)`, INVALID],
  ['a BOM and utf-8', `${BOM}# coding: utf-8\nprint(1)`, '1\n'],
  ['a BOM and utf8', `${BOM}# coding: utf8\nprint(1)`, INVALID],
  ['a BOM and latin-1', `${BOM}# coding: latin-1\nprint(1)`, INVALID],
  ['latin-1', '# -*- coding: latin-1 -*-\nprint(len("\xe9") + ord(u"\xe9"))', '234\n'],
  ['latin-1 after a lone CR', '#!x\r# coding: latin-1\rprint(ord(u"\xe9"))\r', '233\n'],
  ['latin-1 after a long line', `#${'x'.repeat(2000)}\n# coding: l1\nprint(ord(u"\x80"))`, '128\n'],
  ['latin-1 on the third line', '#\n#\n# coding: latin-1\nprint(u"\xe9")', INVALID],
  ['latin-1 with no coding line', '# caf\xe9\nprint(1)', INVALID],
  [
    "vim's coding line",
    '#!x\r\n# vim: set fileencoding=iso-8859-15 :\r\nprint(ord(u"\xa4"))',
    '8364\n',
  ],
  ['iso-8859-9', '# coding: iso-8859-9\nprint(ord(u"\x80"))', '128\n'],
  ['cp1252', '# coding: cp1252\nprint(ord(u"\x80"))', '8364\n'],
  ['a byte that cp1252 lacks', '# coding: cp1252\nprint(ord(u"\x81"))', INVALID],
  ['cp936', '# coding: cp936\nprint(ord(u"\xc0\xee"))', '26446\n'],
  ['cp932', '# coding: cp932\nprint(ord(u"\x95\x5c"))', '34920\n'],
  ['text that is not the ASCII declared', utf8('# coding: ascii\nprint("é")'), INVALID],
  ['a comment in UTF-8', utf8('# café\nprint(1)'), '1\n', INVALID],
  ['text in UTF-8', utf8('# coding: utf-8\nprint("Zoë 李")'), 'Zoë 李\n'],
  ["Unicode's line breaks", utf8('# coding: utf-8\n# \u2028print(0)\x85\nprint(1)'), '1\n'],
  ['non-ASCII names', utf8('# coding: utf-8\nπ = 3\n李 = 4\nprint(π + 李)'), '7\n', INVALID],
  [
    'names that NFKC makes equal',
    utf8('ﬁ = é = 𝐱 = 1\nｐｒｉｎｔ(fi + e\u0301 + x)'),
    '3\n',
    INVALID,
  ],
  ['curly quotes', utf8('# coding: utf-8\nprint(“a”)'), INVALID],
  ['a no-break space', utf8('# coding: utf-8\nif 1:\n\u00a0 print(1)'), INVALID],
  ['Ctrl-Z at the end', 'print(1)\r\n\x1a', INVALID],
  ['NUL in a string', 'print("a\0b")', INVALID],
  ['NUL in a long string', 'print("" "a\0b\nc")', 'ac\n', 'ac\n', INVALID],
  ['NULs at the end', 'print(1)\n\0\0\0', '1\n', '1\n', INVALID],
  ['NUL in a comment', 'print(1) # a\0b\nprint(2)\nprint(3)\n', '1\n3\n', '1\n3\n', INVALID],
  ['NUL before a line', 'print(1)\n\0print(2)\rprint(3)\n', '1\n3\n', '1\n3\n', INVALID],
  ['NUL that joins two statements', 'print(1)\0\nprint(2)\n', INVALID],
  ['NUL that hides a stray byte', '#\0\xff\n\nprint(1)\n', '1\n', '1\n', INVALID],
  ['a stray byte in a comment', '# coding: utf-8\n# caf\xe9\nprint(1)', '1\n', '1\n', INVALID],
  ['the same after a BOM', `${BOM}print(1) # \xe9\x81`, '1\n', '1\n', INVALID],
  ['the same in utf8', '# coding: utf8\n# caf\xe9 \nprint(1)', INVALID],
  ['a stray byte in a string', '# coding: utf-8\nprint(ord("\xe9"))', INVALID, '233\n'],
  ['a stray byte in text', '# coding: utf-8\nprint(ord(u"\xe9"))', INVALID],
  ['a stray byte in a name', '# coding: utf-8\ncaf\xe9 = 1', INVALID],
  ['a stray byte in the coding line', '# \xe9 coding: ascii\nprint(1)', '1\n', '1\n', INVALID],
  ['latin-1 before its coding line', '# \xe9\n# coding: l1\nprint(1)', INVALID, INVALID, '1\n'],
  ['UTF-8 before a coding line', utf8('# é\n# coding: l1\nprint(1)'), '1\n', INVALID],
  ['a comment that only looks like UTF-8', '# \xc0\x80\nprint(1)', '1\n', INVALID, INVALID],
  ['UTF-16', Buffer.from('\ufeffprint(1)\n', 'utf16le').toString('latin1'), INVALID],
];

test.each(FILES)('%s', (...[, bytes, usual, oldest = usual, newest = usual]) => {
  const outcomes = VERSIONS.map((version) => run(bytes, version));
  const shown = outcomes.map(({ ending, detail, output }) =>
    ending === 'invalid' ? INVALID : output + detail,
  );
  expect(shown).toEqual([oldest, usual, usual, newest]);
});

test.each([
  ['2.7', 'TypeError: expected string without null bytes'],
  ['3.9', 'ValueError: source code string cannot contain null bytes'],
  ['3.14', 'SyntaxError: source code string cannot contain null bytes'],
] as const)('on %s, eval of a NUL raises %s', (version, error) => {
  expect(run('eval("1\\0")', version).output).toContain(`\n${error}\n`);
});

test('a traceback quotes its line without the carriage return', () => {
  expect(run('def f():\r\n\t1/0\r\nf()\r\n', '3.9').output).toContain(
    'line 2, in f\n    1/0\nZero',
  );
});

test('a file in UTF-16 is named as such', () => {
  expect(run('\xff\xfep\0', '3.14').detail).toContain('UTF-16');
});

test('an encoding that only the web knows is refused', () => {
  expect(run('# coding: x-cp1252\nprint(1)', '3.14')).toMatchObject({
    ending: 'refused',
    output: '',
  });
});
