import { PROFILES, VERSIONS } from '#given';
import { assemble } from '../../workbench/heap/assemble';
import { REFERENCE } from '../../workbench/heap/reference';
import { loadParser, type PythonParser, runProgram } from '../../workbench/interpreter';
import { readWasm } from '../../workbench/interpreter/syntax/wasm-files';

let parser: PythonParser;
beforeAll(async () => void (parser = await loadParser(readWasm())));

function runInAHurry(source: string, version: (typeof VERSIONS)[number]) {
  let output = '';
  const stdout = (text: string) => void (output += text);
  const heap = assemble(REFERENCE, PROFILES[version]);
  const program = { source, fileName: 'last.py', heap, parser, stdout, stderr: stdout };
  runProgram({ ...program, skipsSilentTeardown: true });
  return { output, fullCollections: heap.thresholds.statistics[2].collections };
}

const PRELUDE = `import atexit, gc, sys, weakref
def say(*ignored, **named): named.get("write", sys.__stdout__.write)("bye\\n")
class Plain(object): pass
`;

const DYING = '  def __del__(self, say=say): say()\na = A()';

// On the real interpreter, each prints "bye", and only after its last line.
test.each([
  ['a finalizer', '3.14', `class A(object):\n${DYING}`],
  ['the finalizer of an untracked instance', '3.9', `class A(object):\n  __slots__ = ()\n${DYING}`],
  ['a finalizer that is added late', '3.7', 'a = Plain()\nPlain.__del__ = say'],
  ['a paused generator', '3.14', 'def g(say=say):\n try: yield\n finally: say()\na = g()\nnext(a)'],
  ['a callback', '2.7', 'a = Plain()\nsys.kept = weakref.ref(a, say)'],
  ['an exit handler', '2.7', 'atexit.register(say)'],
  ["the collector's callbacks", '3.9', 'gc.callbacks.append(say)'],
] as const)('a teardown that runs %s is not skipped', (_, version, source) => {
  expect(runInAHurry(PRELUDE + source, version).output).toContain('bye\n');
});

test('a teardown that the collector logs is not skipped', () => {
  const { output } = runInAHurry('import gc\ngc.set_debug(gc.DEBUG_STATS)', '3.9');
  expect(output).toContain('gc: collecting generation 2');
});

test.each(VERSIONS)('a silent teardown is skipped on %s', (version) => {
  const source = 'class A(object): pass\na = A()\na.me = a';
  expect(runInAHurry(source, version)).toEqual({ output: '', fullCollections: 0 });
});
