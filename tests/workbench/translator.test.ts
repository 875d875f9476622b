// A slice of `npm run twins`, and what the translator promises beside it.
import { compileFunction } from 'node:vm';
import fc from 'fast-check';
import { OutOfMemoryError, PROFILES, type Version, VERSIONS } from '#given';
import { generateProgram } from '../../workbench/differential/generate';
import { readCorpus } from '../../workbench/fuzz/corpus';
import { findDifference } from '../../workbench/fuzz/twins';
import { assemble } from '../../workbench/heap/assemble';
import { REFERENCE } from '../../workbench/heap/reference';
import {
  createTranslator,
  loadParser,
  type Program,
  type PythonParser,
  runProgram,
} from '../../workbench/interpreter';
import { readWasm } from '../../workbench/interpreter/syntax/wasm-files';

let parser: PythonParser;
beforeAll(async () => void (parser = await loadParser(readWasm())));

/** Runs a program with a translator, and notes the JavaScript that is written for it. */
function run(source: string | Uint8Array, version: Version, extras: Partial<Program> = {}) {
  let output = '';
  const scripts: string[] = [];
  const translator = createTranslator((body, parameters) => {
    scripts.push(`${parameters} ${body}`);
    return compileFunction(body, parameters);
  }, 50);
  const stdout = (text: string) => void (output += text);
  const heap = assemble(REFERENCE, PROFILES[version]);
  runProgram({
    source,
    fileName: 'hot.py',
    heap,
    parser,
    translator,
    stdout,
    stderr: stdout,
    ...extras,
  });
  return { output, scripts };
}

const hot = readCorpus()
  .filter(({ path }) => path.includes('/hot/'))
  .flatMap(({ path }) => kitHost.readProgram(path).recordings.map((each) => ({ path, ...each })));

test.each(hot)('translated, $path prints what $version does', ({ path, version, output }) => {
  const translated = run(kitHost.readProgram(path).source, version);
  expect(translated.scripts).not.toEqual([]);
  expect(translated.output).toBe(output!.replaceAll('\r', ''));
});

test('translating a generated program changes no death', () => {
  const cases = fc.tuple(fc.nat(), fc.constantFrom(...VERSIONS), fc.integer({ min: 1, max: 3 }));
  const property = fc.property(cases, ([seed, version, heat]) => {
    const source = generateProgram(seed, PROFILES[version]);
    expect(findDifference({ source, version }, parser, heat)).toBeUndefined();
  });
  fc.assert(property, { seed: 1991, numRuns: 8 });
}, 60_000);

test('a function that is handed back at its first instruction passes one safe point', () => {
  const source = `import gc
class Noisy:
    def __del__(self): print(turn)
def first(): return flag
flag = 1
for turn in range(200):
    if turn == 20:
        del flag
        Noisy()
        gc.collect()
    try: first()
    except NameError: pass`;
  // This collector counts safe points before it runs a finalizer.
  const subject = { source, version: '3.14', collector: 'compacting' } as const;
  expect(findDifference(subject, parser, 5)).toBeUndefined();
});

test("none of a program's text gets into the JavaScript", () => {
  const source = `class Secret:
    secret = "secret"
    def secret_method(self, secret=1): return secret
for secret in range(500):
    Secret().secret_method(secret=Secret.secret + "secret").upper()`;
  const { scripts } = run(source, '3.14');
  expect(scripts).toHaveLength(2);
  expect(scripts.join()).not.toMatch(/secret|upper/i);
});

test('a tool that watches instructions misses none', () => {
  let turns = 0;
  const { scripts } = run('for _ in range(500):\n    x = 1', '3.14', {
    atStart: (inspector) => inspector.watchInstructions(() => (turns += 1)),
  });
  expect(scripts).toEqual([]);
  expect(turns).toBeGreaterThan(4 * 500);
});

test('an operator that finds no memory leaves the stack whole', () => {
  const source = `def add_up(total):
    for number in range(1000):
        try:
            total = total + 0.5
        except MemoryError:
            print("no room")
    return total
print(add_up(0.0))`;
  const heap = assemble(REFERENCE, PROFILES['3.14']);
  const create = heap.counts.create.bind(heap.counts);
  let left = 500;
  heap.counts.create = (type, body, extraBytes) => {
    if (type.name === 'float' && --left === 0) throw new OutOfMemoryError('There is no room.');
    return create(type, body, extraBytes);
  };
  expect(run(source, '3.14', { heap }).output).toBe('no room\n499.5\n');
});
