import fc from 'fast-check';
import { PROFILES, type Version, VERSIONS } from '#given';
import { assemble } from '../../workbench/heap/assemble';
import { observe } from '../../workbench/heap/observe';
import { REFERENCE } from '../../workbench/heap/reference';

function outcomeOf(source: string, version: Version, shortest: number) {
  const heap = assemble(REFERENCE, PROFILES[version]);
  heap.runs.shortest = shortest;
  let pools: unknown;
  const { output, errorOutput } = kitHost.runPython(source, 'runs.py', heap, () => {
    pools = heap.system
      .mappedArenas()
      .flatMap((arena) => arena.pools)
      .map((pool) => `${pool.address} ${pool.usedBlocks} ${pool.freeBlocks.toArray()}`);
  });
  return { output, errorOutput, pools };
}

const range = fc
  .tuple(
    fc.constantFrom(
      '0',
      '-300',
      '1000',
      '2**30 - 50',
      '-2**30 - 50',
      '2**60 - 9',
      '2**63 - 9',
      '9**1300',
    ),
    fc.constantFrom('1', '-1', '7', '-3', '2**28', '-2**58'),
    fc.nat(400),
  )
  .map(([start, step, count]) => `range(${start}, ${start} + ${step} * ${count}, ${step})`);

const statement = fc
  .tuple(fc.constantFrom('a', 'b'), range, fc.nat(500))
  .chain(([x, ints, at]) =>
    fc.constantFrom(
      `${x} = list(${ints})`,
      `${x} = list(reversed(${ints}))`,
      `${x}.extend(${ints})`,
      `${x} += iter(${ints})`,
      `${x}.append(${at} * 1.5)`,
      `for n in ${ints}: ${x}.append(n)`,
      `${x} = [n if n % ${at + 2} else None for n in ${ints}]`,
      `${x}.extend(n + 1 for n in ${ints})`,
      `kept.append(${x}[${at} % len(${x})] if ${x} else None)`,
      `kept.extend(${x}[::${at + 1}])`,
      `if ${x}: ${x}[${at} % len(${x})] = None`,
      `if ${x}: ${x}.pop()`,
      `del ${x}[${at}:]`,
      `del ${x}[${at}:${at + 9}]`,
      `${x}.insert(${at}, 5000)`,
      `${x}[${at}:${at + 2}] = [7000, 8000]`,
      `for n in range(9): ${x}.insert(${at}, n + 5000)`,
      `${x}.reverse()`,
      `${x} = []`,
      'gc.collect()',
    ),
  );

test('no program can tell runs from ints made one by one', () => {
  const cases = fc.tuple(
    fc.constantFrom(...VERSIONS),
    fc.array(statement, { minLength: 6, maxLength: 14 }),
  );
  const property = fc.property(cases, ([version, statements]) => {
    const source = [
      'import gc, sys',
      'a, b, kept = [], [], []',
      ...statements,
      'print([sys.getsizeof(a), sys.getsizeof(b)])',
      'print([(x, id(x), sys.getrefcount(x), sys.getsizeof(x)) for x in a[::37] + kept])',
      'del a, b',
    ].join('\n');
    const expected = outcomeOf(source, version, Infinity);
    expect(expected.errorOutput).toBe('');
    expect(outcomeOf(source, version, 1)).toEqual(expected);
  });
  fc.assert(property, { seed: 1991, numRuns: 30 });
}, 60_000);

test.each([
  ['2.7', 'range(-9, 3000000)'],
  ['3.7', '[*range(2**31, 0, -1000)]'],
  ['3.14', 'list(reversed(range(3000000)))'],
] as const)('on %s, %s makes almost no records', (version, ints) => {
  const heap = assemble(REFERENCE, PROFILES[version]);
  const create = jest.spyOn(heap.counts, 'create');
  const free = jest.spyOn(heap.memory, 'free');
  const source = `for _ in "ab":\n    x = ${ints}\n    x.pop()\n    x[5000] = x[77777]\n    del x`;
  expect(kitHost.runPython(source, 'runs.py', heap).exitCode).toBe(0);
  expect(create.mock.calls.length + free.mock.calls.length).toBeLessThan(3000);
});

test('a long list of appended ints keeps almost no records', () => {
  const heap = assemble(REFERENCE, PROFILES['3.14']);
  const append = jest.spyOn(heap.lists, 'append');
  let records = Infinity;
  kitHost.runPython('x = []\nfor n in range(20000): x.append(n + 300)', 'runs.py', heap, () => {
    records = append.mock.lastCall![0].body.slots.readIndices().length;
  });
  expect(records).toBeLessThan(100);
});

test.each(['numbers[:5]', 'numbers * 1'])(
  '%s shares its items, though making it runs a finalizer that appends',
  (copy) => {
    const source = `class Grower:
    def __del__(self):
        for n in range(50): numbers.append(n + 5000)
numbers = [n + 1000 for n in range(5)]
ring = [Grower()]
ring.append(ring)
del ring
emptied = []
while True:
    made = ${copy}
    if len(numbers) > 5: break
    made.clear()
    emptied.append(made)
print(made[0] is numbers[0])`;
    expect(outcomeOf(source, '3.9', 1).output).toBe('True\n');
  },
);

test('a list that the machine cannot hold is a MemoryError', () => {
  const source = 'try:\n    list(range(4 * 10**9))\nexcept MemoryError:\n    print("no room")';
  expect(outcomeOf(source, '3.9', 1).output).toBe('no room\n');
});

test('an observer hears of every int', () => {
  const heap = assemble(REFERENCE, PROFILES['3.9']);
  let ints = 0;
  observe(heap, (event) => {
    if (event.kind === 'object-created' && event.object.type.name === 'int') ints += 1;
  });
  kitHost.runPython('list(range(1000, 2000))', 'runs.py', heap);
  expect(ints).toBeGreaterThanOrEqual(1000);
});

function sourceOf(name: string): string {
  const { source } = kitHost.readProgram(`tests/16-whole-heap/programs/${name}.py`);
  return source.toString().replaceAll('\r', '');
}

test('the full-size sawtooth is the recorded one with longer lists', () => {
  const recorded = sourceOf('sawtooth').replace(/^# python.*\n/, '');
  expect(sourceOf('full-size')).toBe(recorded.replace('= 10000\n', '= 1000000\n'));
});

test.each([
  ['collector-off', '300000', '30000'],
  ['collector-on', '300000', '30000'],
  ['sawtooth', '10000', '5000'],
  ['sawtooth-100', '10000', '5000'],
])("the grader's %s is the learner's, with %s reduced to %s", (name, usual, reduced) => {
  expect(sourceOf(`${name}-reduced`)).toBe(sourceOf(name).replace(usual, reduced));
});
