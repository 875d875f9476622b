// Well-known advice on what leaks. Each program must print what CPython does, and the finder must
// explain it.
import { expectRule, type Version } from '#kit';
import type { RecordedProgram } from '../../workbench/kit/host';
import { type LeakReport, LeakWatch } from '../../workbench/leaks';
import { maskAddresses } from '../../workbench/recorder/recordings';
import { kit } from './bench';

interface Recipe {
  readonly title: string;
  readonly program: string;
  /** The labels on the program's cycles, or none. */
  readonly labels: readonly string[];
  /** How many different cycles it makes. By default, one if there are labels. */
  readonly cycles?: number;
  /** Text that it prints on every version, and on some. */
  readonly prints: Partial<Record<Version | 'all', string>>;
}

const FREED = { all: 'freed at del: True\nthe collector finds: 0' };
const KEPT = { all: 'freed at del: False' };
const STUCK = { ...KEPT, '2.7': 'uncollectable: 1', '3.14': 'finalized' };
const LAMBDA = ['.read', 'captures self'];
const TRACEBACK = ['.error', '[2]', '.tb_frame', 'local self'];

const RECIPES: readonly Recipe[] = [
  {
    title: '[C15] a stored lambda that uses self is a cycle of 5, or of 4 on 3.14',
    program: 'stored-lambda',
    labels: LAMBDA,
    prints: {
      ...KEPT,
      '2.7': 'finds: 5',
      '3.7': 'finds: 5',
      '3.9': 'finds: 5',
      '3.14': 'finds: 4',
    },
  },
  {
    title: '[C15] with __del__, 2.7 never frees it',
    program: 'stored-lambda-del',
    labels: LAMBDA,
    prints: STUCK,
  },
  {
    title: '[C16] a lambda that is only passed along is harmless',
    program: 'passed-lambda',
    labels: [],
    prints: FREED,
  },
  {
    title: "[C2] a stored exc_info holds the callers' variables too",
    program: 'stored-traceback',
    labels: TRACEBACK,
    prints: { all: "the caller's parcel is alive: True\nafter a collection: False" },
  },
  {
    title: '[C2] it strands 7 objects',
    program: 'traceback-count',
    labels: TRACEBACK,
    prints: { all: '7\n' },
  },
  {
    title: '[C8] the traceback leads to a frame, and the frame to self',
    program: 'traceback-reprs',
    labels: TRACEBACK,
    prints: {
      all:
        "(<type 'exceptions.RuntimeError'>, RuntimeError('no such street',), <traceback object at 0x…>)\n" +
        "<frame object at 0x…>\n{'self': <__main__.Courier instance at 0x…>}",
    },
  },
  {
    title: '[C17] with __del__, 2.7 never frees a stored exc_info',
    program: 'exc-info-del',
    labels: TRACEBACK,
    prints: STUCK,
  },
  {
    title: '[C17] clearing the attribute cures it',
    program: 'exc-info-cleared',
    labels: [],
    prints: FREED,
  },
  {
    title: '[C21] so does storing the traceback as text',
    program: 'formatted-traceback',
    labels: [],
    prints: FREED,
  },
  {
    title: '[C18] self in the outermost iterable is not captured',
    program: 'outermost-iterable',
    labels: [],
    prints: FREED,
  },
  {
    title: '[C18] self in the condition is',
    program: 'self-in-condition',
    labels: ['.queue', 'local self'],
    prints: { ...KEPT, '2.7': 'finds: 8' },
  },
  {
    title: '[C19] a generator function holds an unused self',
    program: 'unused-self',
    labels: ['.queue', 'local self'],
    prints: KEPT,
  },
  {
    title: '[C20] capturing the value makes no cycle',
    program: 'captured-value',
    labels: [],
    prints: FREED,
  },
  {
    title: '[C20] unless the value is a bound method',
    program: 'captured-method',
    labels: ['.read', 'captures value', '.__self__'],
    prints: KEPT,
  },
  {
    title: '[C22] iterating the argument makes no cycle',
    program: 'iterate-argument',
    labels: [],
    prints: FREED,
  },
  {
    title: '[C23] a lazy filter makes none, and does not repeat',
    program: 'filtered',
    labels: [],
    prints: { all: `[1, 2]\n[]\n${FREED.all}` },
  },
  {
    title: '[C24] a property makes none, and starts afresh each time',
    program: 'property',
    labels: [],
    prints: { all: `[1, 1]\n${FREED.all}` },
  },
  {
    title: 'two of three stored generators make a cycle',
    program: 'three-queues',
    labels: ['.queue', 'local self'],
    cycles: 2,
    prints: { all: '1: freed\n2: still here\n3: still here' },
  },
];

/** Declares a test for each recipe that is recorded on any of these versions. */
export function testRecipes(versions: readonly Version[]): void {
  for (const recipe of RECIPES) {
    const all = kitHost.readProgram(`tests/14-leaks/programs/${recipe.program}.py`);
    const recordings = all.recordings.filter(({ version }) => versions.includes(version));
    if (recordings.length > 0) test(recipe.title, () => follow(recipe, { ...all, recordings }));
  }
}

function follow(recipe: Recipe, { source, recordings }: RecordedProgram): void {
  const { program, labels, cycles = labels.length > 0 ? 1 : 0, prints } = recipe;
  for (const { version, output: recorded } of recordings) {
    const heap = kit.heap(version);
    const watch = new LeakWatch(heap);
    let report!: LeakReport;
    const run = kitHost.runPython(
      source,
      `${program}.py`,
      heap,
      () => (report = watch.report()),
      watch.atStart,
    );

    const name = `${program}.py on ${version}`;
    const output = maskAddresses(run.output);
    expectRule('A program prints what real CPython prints', name, output, recorded);
    for (const text of [prints.all, prints[version]]) expect(output).toContain(text ?? '');

    const rule = "The finder explains a program's leak";
    const counts = report.cycles.map(({ count }) => count);
    expectRule(rule, `the cycles of ${name}`, counts, Array(cycles).fill(1));
    const found = report.cycles.flatMap(({ links }) => links.map(({ label }) => label));
    const missing = labels.filter((label) => !found.includes(label));
    expectRule(rule, `the edges missing from the cycle of ${name}`, missing, []);
  }
}
