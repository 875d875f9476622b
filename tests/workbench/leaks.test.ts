import { PROFILES, type Version, VERSIONS } from '#given';
import { readText, Workbook } from '../../workbench/course/workbook';
import { assemble } from '../../workbench/heap/assemble';
import { REFERENCE } from '../../workbench/heap/reference';
import { describeReport, drawReport, type LeakReport, LeakWatch } from '../../workbench/leaks';
import { testRecipes } from '../14-leaks/recipes';

const read = (path: string) => readText(Workbook.own().path(path))!;

function reportOn(source: string, version: Version = '3.14'): LeakReport {
  const heap = assemble(REFERENCE, PROFILES[version]);
  const watch = new LeakWatch(heap);
  let report!: LeakReport;
  const run = kitHost.runPython(
    source,
    'leaky.py',
    heap,
    () => (report = watch.report()),
    watch.atStart,
  );
  expect(run.errorOutput).toBe('');
  return report;
}

const textOn = (source: string, version?: Version) => describeReport(reportOn(source, version));
const NODE = 'class Node(object): pass\n';

describe.each(VERSIONS)('on %s', (version) => {
  test('classes and modules are no news, alive or dead', () => {
    const source = `
import collections, functools, gc, itertools, sys, weakref
def make():
    class Base(object):
        __slots__ = ('a',)
        def f(self): return ${version === '2.7' ? 'self' : 'super().__repr__()'}
    class Child(Base):
        @property
        def p(self): return 1
    Child().f()
make(); gc.collect(); make()
kept = [weakref.WeakKeyDictionary(), weakref.WeakSet(), collections.namedtuple('P', 'x')(1)]
`;
    expect(textOn(source, version)).toBe('No cycles found.\n');
  });

  test('every cycle is counted once, whether it was collected or is left', () => {
    const source = `${NODE}for i in range(3000):\n    a = Node()\n    a.me = a\n`;
    const { cycles } = reportOn(source, version);
    expect(cycles.map(({ fate }) => fate)).toEqual(['collected', 'garbage', 'reachable']);
    expect(cycles.reduce((sum, { count }) => sum + count, 0)).toBe(3000);
    for (const { members, links } of cycles) {
      expect(members).toMatchObject([{ description: 'Node', line: 3 }]);
      expect(links).toEqual([{ from: 0, label: '.me', to: 0 }]);
    }
  });

  test('slots, items and keys are named', () => {
    const source = `class A(object): __slots__ = ('z', 'y')
class B(A): __slots__ = ('c', 'b')
b = B()
b.z = {'k': [0, b]}
b.b = {b: 1}
del b`;
    const labels = reportOn(source, version).cycles[0].links.map(({ label }) => label);
    expect(labels.sort()).toEqual(['.b', '.z', "['k']", '[1]', 'has key']);
  });

  test('a cycle that a collection does not free is not counted twice', () => {
    const source = `import gc\ngc.set_debug(gc.DEBUG_SAVEALL)\na = []\na.append(a)\ndel a\ngc.collect()`;
    const { cycles } = reportOn(source, version);
    expect(cycles).toMatchObject([{ fate: 'reachable', count: 1, path: { root: 'gc' } }]);
  });

  test('looking runs no Python', () => {
    const source = `class Spy(object):
    def __repr__(self): raise SystemError
    def __getattribute__(self, name): raise SystemError
a = Spy()
a.d = {a: a}`;
    expect(textOn(source, version)).toContain('[<Spy>] -> Spy (line 4)');
  });
});

test('a linked list is one crowd, with a short path', () => {
  const source = `${NODE}head = None
for i in range(1001):
    node = Node()
    node.next, node.name = head, 'n%d' % i
    head = node`;
  expect(textOn(source)).toBe(`No cycles found.

1,001 × Node (line 4) alive at the end:
  One is held by head -> Node (line 4)
    .next (500 times) -> Node (line 4)
`);
});

test('strings are counted by their holder', () => {
  const { crowds } = reportOn(`log = []\nfor i in range(500): log.append('line %d' % i)`);
  expect(crowds).toMatchObject([{ description: 'str', count: 500, path: { root: 'log' } }]);
});

test.each([
  'log = []\nfor i in range(5000): log.append(i + 1000)',
  'log = list(range(1000, 6000))',
])('every int of a long list is counted, read or not: %j', (source) => {
  const { crowds } = reportOn(source);
  expect(crowds).toMatchObject([{ description: 'int', count: 5000, path: { root: 'log' } }]);
});

test('what only the interpreter holds is not garbage', () => {
  const source = `${NODE}import atexit\na = Node()\na.me = a\natexit.register(id, a)\ndel a`;
  expect(reportOn(source).cycles).toMatchObject([
    { fate: 'reachable', path: { root: 'the interpreter' } },
  ]);
});

test('a long report says what it leaves out', () => {
  const report = reportOn('a = []; a.append(a)\n'.repeat(25) + 'del a');
  expect(report.cycles).toHaveLength(20);
  expect(describeReport(report)).toContain('5 smaller findings are not shown.');
});

test("a program's text stays text", () => {
  const source = `a = type('<script>&', (), {})()\nsetattr(a, '"/><b>\\x1b\\ud800', {'__proto__': a})`;
  const report = reportOn(source);
  const svg = drawReport(report, '<i>.py');
  expect(svg).toContain('&#60;script&#62;&#38;');
  expect(svg).toContain("['__proto__']");
  expect(svg).not.toMatch(/<(script|b|i)>/);
  expect(describeReport(report)).toContain('<b>\\u{1b}\\u{d800}');
});

test.each(['orders', 'visits'])('the lesson shows the true report on %s.py', (name) => {
  const source = read(`tests/14-leaks/programs/${name}.py`).replace(/^.*\n/, '');
  expect(textOn(source)).toBe(read(`tests/14-leaks/reports/${name}.txt`));
});

describe("chapter 14's recipes, on the versions that its tests leave out", () => {
  testRecipes(['3.7', '3.9']);
});
