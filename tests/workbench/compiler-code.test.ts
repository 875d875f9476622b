// What the code records hold. How the code behaves is tested by programs/language.
import { PROFILES, VERSIONS, type Version } from '#given';
import { Op } from '../../workbench/interpreter/compiler/bytecode';
import type { Code } from '../../workbench/interpreter/compiler/code';
import { compile } from '../../workbench/interpreter/compiler/compile';
import { loadParser, type PythonParser } from '../../workbench/interpreter/syntax/parser';
import { readWasm } from '../../workbench/interpreter/syntax/wasm-files';

let parser: PythonParser;
beforeAll(async () => {
  parser = await loadParser(readWasm());
});

function compiled(source: string, version: Version, mode?: 'exec' | 'eval') {
  return compile(parser, source, 'test.py', PROFILES[version], mode);
}

function inner({ constants }: Code) {
  return constants.flatMap((constant) => (constant.kind === 'code' ? constant.code : []))[0];
}

function opsOf({ instructions }: Code): Op[] {
  return [...instructions.filter((_, index) => index % 2 === 0)];
}

function versionsUsing(op: Op, source: string) {
  return VERSIONS.filter((version) => opsOf(compiled(source, version)).includes(op)).join(' ');
}

test.each([
  ['a, b = b, a', Op.BuildTuple, ''],
  ['a, b, c, d = d, c, b, a', Op.BuildTuple, '2.7 3.7 3.9 3.14'],
  ['x in [1, 2]', Op.BuildList, ''],
  ['for x in [1, 2]: pass', Op.BuildList, '2.7'],
  ['for x in [a, b]: pass', Op.BuildList, '2.7 3.7'],
  ['x in {1, 2}', Op.BuildSet, '2.7'],
  ['x = [1, 2, 3]', Op.ListExtend, '3.9 3.14'],
  ['x = {a: b}', Op.NewDict, '2.7'],
  ['a.b(c)', Op.LoadMethod, '3.7 3.9 3.14'],
  ['a.b(c=d)', Op.LoadMethod, '3.14'],
  ['a[b:c]', Op.BuildSlice, '3.7 3.9'],
  ['del a[b:c]', Op.BuildSlice, '3.7 3.9 3.14'],
  ['[a for a in b]', Op.MakeFunction, '3.7 3.9'],
  ['{a for a in b}', Op.MakeFunction, '2.7 3.7 3.9'],
  ['x = 1 + 2 * 3', Op.Binary, '2.7'],
  ['x = 2 ** 200', Op.Binary, '3.7 3.9 3.14'],
  ['x = "%s" % (a,)', Op.BuildTuple, '2.7 3.7 3.9'],
  ['try: a\nfinally: b', Op.EnterExcept, '3.7 3.9 3.14'],
])('%j has an instruction only where `dis` has its like', (source, op, versions) => {
  expect(versionsUsing(op, source)).toBe(versions);
});

test('slots are in the order of parameters, locals, and cells by name', () => {
  const source = 'def f(p, *rest, key):\n z = b = y = a = 0\n return lambda: (z, y, p)';
  expect(inner(compiled(source, '3.14')).localNames.join(' ')).toBe('p key rest b a y z');
  expect(inner(compiled(source, '3.9')).localNames.join(' ')).toBe('p key rest b a p y z');
});

test("only a script's constants are held by its syntax tree", () => {
  expect(compiled('x = 1000', '3.9').constants[0].inSyntaxTree).toBe(true);
  expect(compiled('x = 1000', '3.9', 'exec').constants[0].inSyntaxTree).toBeUndefined();
});

test('eval takes one expression, and returns it', () => {
  expect(opsOf(compiled('  x\n', '3.14', 'eval'))).toEqual([Op.LoadName, Op.Return]);
  expect(() => compiled('x = 1', '3.14', 'eval')).toThrow('invalid syntax');
});

test('columns count characters, and the anchor is the operator', () => {
  const code = compiled('pass\n("😀") // y', '3.14');
  expect(code.positions[opsOf(code).indexOf(Op.Binary)]).toEqual({
    line: 2,
    column: 0,
    endLine: 2,
    endColumn: 10,
    anchor: { line: 2, column: 6, endLine: 2, endColumn: 8 },
  });
});
