// The expected kinds, lines and messages are those of each real interpreter's `compile()`.
import * as fc from 'fast-check';
import { PROFILES, VERSIONS, type Version } from '#given';
import { compile, MAX_SOURCE_LENGTH } from '../../workbench/interpreter/compiler/compile';
import { Refusal } from '../../workbench/interpreter/refusal';
import { decodeSource } from '../../workbench/interpreter/syntax/encoding';
import { loadParser, type PythonParser } from '../../workbench/interpreter/syntax/parser';
import { readWasm } from '../../workbench/interpreter/syntax/wasm-files';

let parser: PythonParser;
beforeAll(async () => {
  parser = await loadParser(readWasm());
});

function refusalOf(source: string | Uint8Array, version: Version = '3.14') {
  try {
    compile(parser, source, 'test.py', PROFILES[version]);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** A program, and the versions that accept it. */
const DIALECTS = [
  ['print >>f, `a`, 0777, 1L,\n', '2.7'],
  ['exec a + b in c, d\n', '2.7'],
  ['def f(a, (b, c)): raise E, a\n', '2.7'],
  ['True = nonlocal = a <> b\n', '2.7'],
  ['from __future__ import print_function\nprint(1, end="")\n', '2.7 3.7 3.9 3.14'],
  ['if x:\n\ta\n        b\n', '2.7'],
  ['try: pass\nexcept A, B: pass\n', '2.7 3.14'],
  ['a, *b = *[c], *d.e(), f @ g\n', '3.7 3.9 3.14'],
  ['def f(a: b[c][d], *, e=1) -> g: yield from a\n', '3.7 3.9 3.14'],
  ['x = f"{a!r:>{w}}" rb"" if 0 else ...\n', ''],
  ['x = f"{a!r:>{w}}{{", 1_000, 1..real\n', '3.7 3.9 3.14'],
  ['def f(a, /): return *a, (b := f"{a=}")\n', '3.9 3.14'],
  ['with (a as b, c as d): pass\n', '3.9 3.14'],
  ['while x:\n try: pass\n finally: continue\n', '3.9 3.14'],
  ['@a[0]\ndef f(): pass\n', '3.9 3.14'],
  ['def f(): [(yield) for x in y]\n', '2.7 3.7'],
  ['x = f"{a["b"]}", c[*d]\n', '3.14'],
  ['type(x).y = match = 1if a else.5\n', '2.7 3.7 3.9 3.14'],
  ['if x:\n    a = (b +\n  c)\n', '2.7 3.7 3.9 3.14'],
  ['with a if b else c as d: pass\n', '2.7 3.7 3.9 3.14'],
  ['x = 1 +\n2\n', ''],
  ['x = f.5\n', ''],
  ['f(a=1, b)\n', ''],
  ['[x for x in a if b else c]\n', ''],
  ['def f(): [yield]\n', ''],
  ['exec not a\n', ''],
  ['try: pass\nexcept A as (e): pass\n', '2.7'],
  ['a: b = c, d\n', '3.9 3.14'],
  ['global a\na: b\n', '3.9 3.14'],
  ['with 1as a: pass\n', '2.7 3.7 3.9'],
  ['def f():\n exec(a)\n lambda: len\n', '3.7 3.9 3.14'],
  ['def f():\n exec(a)\n lambda b: b\n', '2.7 3.7 3.9 3.14'],
  ['a, *not b\n', ''],
  ['{**a or b}\n', ''],
  ['f(*a or b, **c or d)\n', '2.7 3.7 3.9 3.14'],
  ['@(a)\ndef f(): pass\n', '3.9 3.14'],
  ['a: b := c\n', ''],
  ['a: (b := c)\n', '3.9'],
  ['del __debug__\n', '2.7 3.7 3.9'],
  ['def f(): a: (yield)\n', '3.7 3.9'],
  ['*(a, b), [*[c]] = d\n', '3.7 3.9 3.14'],
  ['for *(a).b, c in d: e = *-f, *1, *None\n', '3.7 3.9 3.14'],
  ['def f(*(a)): pass\n', ''],
  ['def f(*True): pass\n', '2.7'],
  ['with (*a, b): pass\n', '3.7 3.9 3.14'],
  ['(*a), b = c\n', '3.7'],
  ['if 0: break\nelif 1: pass\nelse: yield\n', '2.7 3.7'],
  ['while "":\n try: return\n except: pass\n except A: pass\n', '2.7 3.7'],
  ['if not 1: break\n', '3.7'],
  ['if 0: del *a\n', '3.7'],
  ['if 0: *a = b\n', '3.7'],
  ['while 1: pass\nelse: break\n', ''],
  ['def f():\n if 0: return 1\n yield\n', '3.7 3.9 3.14'],
  ['exec a in b or c, lambda: d\n', '2.7'],
  ['exec a, b in c\n', ''],
  ['a\\\n', '2.7 3.7'],
  ['1j1j\n', ''],
  ['def f():\n import a\n global a\n', '2.7 3.7 3.9 3.14'],
  ['def f():\n import a\n a = 1\n global a\n', '2.7'],
  ['[a for a in b,]\n', ''],
  ['lambda (a)=1: 0\n', ''],
  ['a += *b, c\n', '3.9 3.14'],
  ['a[b := 1]\n', '3.14'],
  ['f"{a for a in b}"\n', '3.7 3.9'],
];

test.each(DIALECTS)('%j is valid on: %s', (source, versions) => {
  expect(VERSIONS.filter((version) => !refusalOf(source, version)).join(' ')).toBe(versions);
});

test.each<[Version, string, number, string]>([
  ['3.14', 'x = 1\n  y = 2\n', 2, 'IndentationError: unexpected indent'],
  [
    '3.14',
    'if x:\ny = 2\n',
    2,
    "IndentationError: expected an indented block after 'if' statement on line 1",
  ],
  [
    '3.14',
    'if x:\n    a\n  b\n',
    3,
    'IndentationError: unindent does not match any outer indentation level',
  ],
  [
    '3.14',
    'if x:\n\ta\n        b\n',
    3,
    'TabError: inconsistent use of tabs and spaces in indentation',
  ],
  ['3.14', 'if x\n    pass\n', 1, "SyntaxError: expected ':'"],
  ['3.14', 'x = [1,\ny = 2\n', 1, "SyntaxError: '[' was never closed"],
  [
    '3.14',
    'x = (1]\n',
    1,
    "SyntaxError: closing parenthesis ']' does not match opening parenthesis '('",
  ],
  ['3.14', 'x = "abc\n', 1, 'SyntaxError: unterminated string literal (detected at line 1)'],
  [
    '3.14',
    'print "hello"\n',
    1,
    "SyntaxError: Missing parentheses in call to 'print'. Did you mean print(...)?",
  ],
  [
    '3.14',
    'x = 012\n',
    1,
    'SyntaxError: leading zeros in decimal integer literals are not permitted; use an 0o prefix for octal integers',
  ],
  ['3.14', 'class A:\n  return 1\n', 2, "SyntaxError: 'return' outside function"],
  ['3.14', 'for x in y:\n  def f(): break\n', 2, "SyntaxError: 'break' outside loop"],
  ['3.14', 'def f(a, a): pass\n', 1, "SyntaxError: duplicate argument 'a' in function definition"],
  [
    '3.14',
    'def f(a=1, b): pass\n',
    1,
    'SyntaxError: parameter without a default follows parameter with a default',
  ],
  ['3.14', 'def f():\n  nonlocal x\n', 2, "SyntaxError: no binding for nonlocal 'x' found"],
  [
    '3.14',
    'def f():\n  x = 1\n  global x\n',
    3,
    "SyntaxError: name 'x' is assigned to before global declaration",
  ],
  ['3.14', 'f(a=1, a=2)\n', 1, 'SyntaxError: keyword argument repeated: a'],
  [
    '3.14',
    'a, b += 1\n',
    1,
    "SyntaxError: 'tuple' is an illegal expression for augmented assignment",
  ],
  ['3.14', 'del f()\n', 1, 'SyntaxError: cannot delete function call'],
  ['3.14', 'a, *b, *c = d\n', 1, 'SyntaxError: multiple starred expressions in assignment'],
  [
    '3.14',
    '[x := 1 for x in y]\n',
    1,
    "SyntaxError: assignment expression cannot rebind comprehension iteration variable 'x'",
  ],
  [
    '3.14',
    'try: pass\nexcept: pass\nexcept A: pass\n',
    2,
    "SyntaxError: default 'except:' must be last",
  ],
  [
    '3.14',
    'x = 1\nfrom __future__ import division\n',
    2,
    'SyntaxError: from __future__ imports must occur at the beginning of the file',
  ],
  ['3.14', 'x = f"{}"\n', 1, "SyntaxError: f-string: valid expression required before '}'"],
  ['3.9', 'f() = 1\n', 1, 'SyntaxError: cannot assign to function call'],
  ['3.9', 'x = "abc\n', 1, 'SyntaxError: EOL while scanning string literal'],
  [
    '3.9',
    'print "hello"\n',
    1,
    'SyntaxError: Missing parentheses in call to \'print\'. Did you mean print("hello")?',
  ],
  ['3.7', 'f() = 1\n', 1, "SyntaxError: can't assign to function call"],
  ['3.7', 'x = [1,\ny = 2\n', 2, 'SyntaxError: invalid syntax'],
  ['3.7', 'if x:\npass\n', 2, 'IndentationError: expected an indented block'],
  [
    '2.7',
    'def f():\n  yield\n  return 1\n',
    3,
    "SyntaxError: 'return' with argument inside generator",
  ],
  ['2.7', 'f(a=1, b)\n', 1, 'SyntaxError: non-keyword arg after keyword arg'],
])('%s rejects %j', (version, source, line, error) => {
  const refusal = refusalOf(source, version);
  expect([refusal?.line, `${refusal?.kind}: ${refusal?.message}`]).toEqual([line, error]);
});

test.each([
  ['async def f(): pass', 'async def'],
  ['match x:\n case 1: pass', 'match'],
  ['type Pair = tuple', 'type alias'],
  ['def f[T](): pass', 'type parameters'],
  ['from . import x', 'relative import'],
  ['x = t"{y}"', 't-string'],
])('%j is unsupported', (source, message) => {
  expect(refusalOf(`pass\n${source}\n`)).toMatchObject({ kind: 'unsupported', message, line: 2 });
});

test.each([
  ['a[. . .]', '2.7'],
  ['exec `a in b` in c', '2.7'],
  ['f(x for x in y,)', '2.7'],
  ['f(*a, x for x in y)', '2.7'],
  ['f((a)=1)', '2.7 3.7'],
  ['[a for a in b if lambda: c]', '2.7 3.7'],
  ['def f(): return (*a), b', '3.7'],
  ['def f(*a: *b): pass', '3.14'],
  ['try: pass\nexcept A,: pass', '3.14'],
])('%j is unsupported where it is valid, on %s, and invalid elsewhere', (source, valid) => {
  expect(VERSIONS.map((version) => refusalOf(source, version)?.kind)).toEqual(
    VERSIONS.map((version) => (valid.includes(version) ? 'unsupported' : 'SyntaxError')),
  );
});

describe('limits', () => {
  const nestedFinally = Array.from({ length: 30 }, (_, depth) => {
    const margin = ' '.repeat(depth);
    return `${margin}try: f()\n${margin}finally:\n`;
  });
  test.each([
    ['length', '#'.repeat(MAX_SOURCE_LENGTH + 1), /longer than/],
    ['brackets', `x = ${'('.repeat(5000)}`, /too many nested parentheses/],
    ['operators', `x = ${'-'.repeat(5000)}y`, /nested more than/],
    ['clauses', `[x ${'for x in y '.repeat(10000)}]`, /nested too deeply/],
    ['f-strings', `x = ${'f"{'.repeat(5000)}`, /too many nested f-strings/],
    [
      'copies of finally',
      `${nestedFinally.join('')}${' '.repeat(30)}f()\n`,
      /instructions|nested blocks/,
    ],
  ])('%s', (_, source, message) => {
    expect(refusalOf(source)?.message).toMatch(message);
  });

  test('deep syntax within the limits compiles', () => {
    expect(refusalOf(`x = ${'[f('.repeat(95)}${')]'.repeat(95)}`)).toBeNull();
    expect(refusalOf(`x = y${'.z()'.repeat(240)}`)).toBeNull();
    expect(refusalOf(`x = ${'lambda: '.repeat(480)}y`)).toBeNull();
  });
});

describe('encodings', () => {
  const bytes = (text: string) => Buffer.from(text, 'latin1');

  test('a byte order mark and carriage returns are dropped', () => {
    expect(decodeSource(bytes('\xef\xbb\xbfa\r\nb\r\xc3\xa9'))).toBe('a\nb\né');
  });

  test('a coding line is followed', () => {
    expect(decodeSource(bytes('#!python\n# coding: latin-1\n\x80\xe9'))).toMatch(/\x80é$/);
    expect(decodeSource(bytes('# coding: koi8-r\n\xc1'))).toMatch(/а$/);
  });

  test('bad bytes are refused with their line', () => {
    expect(refusalOf(bytes('x = 1\ny = "\xff"\n'))).toMatchObject({ kind: 'SyntaxError', line: 2 });
  });

  test('Python 2 needs a coding line for anything but ASCII', () => {
    expect(refusalOf('x = "é"', '2.7')?.message).toMatch(/^Non-ASCII character '\\xc3'/);
    expect(refusalOf('# coding: utf-8\nx = "é"', '2.7')).toBeNull();
  });
});

test('a damaged program is compiled or refused, and never crashes the compiler', () => {
  const pieces = DIALECTS.map(([source]) => source.match(/\w+|[^]/g) ?? []);
  const damage = [
    fc.constantFrom(...pieces),
    fc.nat(),
    fc.nat(2),
    fc.constantFrom(...pieces.flat()),
  ] as const;
  const property = fc.property(
    fc.constantFrom(...VERSIONS),
    ...damage,
    (version, words, at, cut, word) => {
      const refusal = refusalOf(words.toSpliced(at % words.length, cut, word).join(''), version);
      return refusal === null || refusal.line >= 1;
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
