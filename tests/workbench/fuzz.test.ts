// A slice of `npm run fuzz` and of `npm run stress` that needs no real Python.
import { type Version, VERSIONS } from '#given';
import { chooser } from '../../workbench/differential/grammar';
import { readCorpus } from '../../workbench/fuzz/corpus';
import { Fuzzer } from '../../workbench/fuzz/fuzzer';
import { stress } from '../../workbench/fuzz/stress';
import { isFault, runTrial } from '../../workbench/fuzz/trial';
import type { Heap } from '../../workbench/heap/heap';
import { loadParser, type PythonParser } from '../../workbench/interpreter';
import { readWasm } from '../../workbench/interpreter/syntax/wasm-files';

const corpus = readCorpus();
let parser: PythonParser;
beforeAll(async () => {
  parser = await loadParser(readWasm());
});

function run(source: string, version: Version = '3.14') {
  const imports = 'import array, collections, io, itertools, pprint, sys';
  return runTrial(`${imports}\n${source}`, version, parser, { steps: 20_000, seconds: 0 });
}

describe('the fuzzer', () => {
  test.each([
    ...VERSIONS.map((version) => ['syntax', version] as const),
    ['mutants', '2.7'],
    ['mutants', '3.14'],
    ['calls', '3.9'],
  ] as const)('finds no fault with %s on %s', (kind, version) => {
    const fuzzer = new Fuzzer(version, parser, corpus);
    const outcomes = fuzzer.write(kind, 1).map((source) => fuzzer.run(source));
    expect(outcomes).not.toEqual([]);
    expect(outcomes.filter(isFault)).toEqual([]);
  });

  test('writes the same programs for the same seed', () => {
    const fuzzer = new Fuzzer('3.14', parser, corpus);
    expect(fuzzer.write('syntax', 1)).toEqual(fuzzer.write('syntax', 1));
    expect(fuzzer.write('syntax', 2)).not.toEqual(fuzzer.write('syntax', 1));
  });

  test('cuts an endless program short', () => {
    expect(run('while True: pass').ending).toBe('cut short');
    expect(run('sum(itertools.count())').ending).toBe('cut short');
  });
});

describe('a huge object', () => {
  test.each([
    '[0] * N',
    "'a' * N",
    'list(range(N))',
    'bytearray(N)',
    '1 << N',
    '10 ** N',
    "(1).to_bytes(N, 'big')",
    "array.array('i', [0]) * N",
    'itertools.tee([], N)',
    'itertools.combinations([1], N)',
    "file = io.StringIO(); file.seek(N); file.write('a')",
  ])('%s raises MemoryError', (source) => {
    expect(run(`N = 10**12\n${source}`).output).toMatch(/\nMemoryError\n$/);
  });

  test.each(['[0] * 10**9', "'a'.ljust(10**12)", "'%*d' % (10**12, 1)"])(
    '%s is refused',
    (source) => {
      expect(run(source)).toMatchObject({ ending: 'refused', line: 2 });
    },
  );
});

test.each([
  'import weakref; w = weakref.WeakValueDictionary(); w.data[1] = 5; w[1]',
  'import weakref; w = weakref.WeakSet(); w.data.add(1); list(w)',
  "tuple.__new__(collections.namedtuple('Pair', 'a b')).a",
  'import weakref; weakref.WeakKeyDictionary.copy(5)',
  'collections.Counter.most_common(5)',
  'collections.Counter().__ior__(len)',
  "import dataclasses; dataclasses.dataclass(type('A', (), {'__annotations__': 5}))",
  'import dataclasses; dataclasses.dataclass(str)',
  "exec('dir()', {}, collections.UserDict())",
  'eval((lambda: 1).__code__)',
  "eval(b'1')",
  "sys.modules['sys'] = 5",
  'import atexit; atexit.register(globals)',
])('a library that is misused refuses: %s', (source) => {
  expect(run(source, '3.9').ending).toBe('refused');
});

test.each([
  ['import atexit; atexit.register(bytearray, 10**12)', 'MemoryError'],
  ['e = KeyError(); e.__notes__ = 5; raise e', 'KeyError'],
])('an error with no frame around it is reported: %s', (source, name) => {
  expect(run(source)).toMatchObject({ detail: '', output: expect.stringContaining(`\n${name}`) });
});

describe.each(VERSIONS)("a class's dict that is emptied behind its back on %s", (version) => {
  const routes = [
    '[d for d in gc.get_referents(A) if type(d) is dict][0]',
    'gc.get_referents(A.__dict__)[0]',
    "[d for d in gc.get_referrers(A.__dict__['method']) if type(d) is dict][0]",
    "[d for d in gc.get_objects() if type(d) is dict and 'method' in d][0]",
    ...(version === '2.7' ? [] : ['A.__dict__ == Thief()']),
  ];
  // CPython itself goes on using the freed methods here, so there is no output to compare with.
  test.each(routes)('leaves no freed method in use: %s', (route) => {
    const source = `import gc
class Thief(object):
    def __eq__(self, other): return other
class A(object):
    def __init__(self): pass
    def __call__(self): pass
    def method(self): pass
class B(A): pass
def use():
    found = 0
    for attempt in lambda: B().method(), lambda: B()():
        try: attempt(); found += 1
        except (AttributeError, TypeError): pass
    return found
before = [use() for _ in range(5)]
own = ${route}
between = use()
own.clear()
print([before[-1], between, use()])`;
    expect(run(source, version)).toMatchObject({ ending: 'finished', output: '[2, 2, 0]\n' });
  });
});

describe('the stress test', () => {
  const { source } = corpus.find(({ path }) => path.endsWith('finalizers/who_failed.py'))!;

  test.each(['3.7', '3.14'] as const)('finds no fault on %s', (version) => {
    const result = stress(source, version, parser, chooser(1));
    expect(result).toMatchObject({ ending: 'finished', stride: 1 });
    expect(result.collections).toBeGreaterThan(20);
  });

  test('catches a dropped incref that the checker alone misses', () => {
    const source = 'def ring():\n    x = []\n    x.append(x)\n    return x\npair = (ring(), [])';
    // The list's reference to itself goes uncounted until the pair has been made.
    const dropIncref = ({ lists, tuples }: Heap) => {
      const append = lists.append.bind(lists);
      const create = tuples.create.bind(tuples);
      lists.append = (list, item) => {
        append(list, item);
        item.refcount -= 1;
        tuples.create = (type, items) => {
          const tuple = create(type, items);
          if (items[0] === item) item.refcount += 1;
          return tuple;
        };
      };
    };
    const plainly = { steps: 1000, seconds: 0, prepare: dropIncref };
    expect(runTrial(source, '3.9', parser, plainly).ending).toBe('finished');
    expect(stress(source, '3.9', parser, chooser(1)).ending).toBe('finished');
    expect(stress(source, '3.9', parser, chooser(1), dropIncref)).toMatchObject({
      ending: 'crashed',
      detail: expect.stringMatching(/Use after free|Wrong count/),
    });
  });
});
