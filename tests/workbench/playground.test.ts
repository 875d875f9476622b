import fc from 'fast-check';
import { VERSIONS } from '#given';
import { COLLECTORS } from '../../workbench/heap/collectors';
import { REFERENCE } from '../../workbench/heap/reference';
import { loadParser } from '../../workbench/interpreter/syntax/parser';
import { readWasm } from '../../workbench/interpreter/syntax/wasm-files';
import { WELCOME } from '../../workbench/playground/browser/welcome';
import { compareWithReference } from '../../workbench/playground/engine/departure';
import { loadLearner } from '../../workbench/playground/engine/learner';
import type { Machine } from '../../workbench/playground/engine/machine';
import { replay } from '../../workbench/playground/engine/replay';
import { playgroundLink, readLink, type Setting } from '../../workbench/playground/link';
import { guardLoops } from '../../workbench/playground/loop-guards';
import { type Scene, type Target, THE_END } from '../../workbench/playground/protocol';
import { learnerScriptWith } from './learner-script';

const widths = { graph: 800, curve: 400 };
let machine: Machine;
beforeAll(async () => {
  machine = { parser: await loadParser(readWasm()), choice: REFERENCE };
});

function sceneOf(source: string, target: Target, setting: Partial<Setting> = {}) {
  return replay(machine, { setting: { source, version: '3.14', ...setting }, target, widths });
}

test('a link gives back its program and settings', () => {
  const settings = fc.record({
    source: fc.string({ unit: 'binary' }),
    version: fc.constantFrom(...VERSIONS),
    collector: fc.constantFrom(...COLLECTORS),
  });
  fc.assert(
    fc.property(settings, (setting) => {
      const { hash } = new URL(playgroundLink(setting), 'http://localhost/');
      expect(readLink(hash)).toEqual(setting);
    }),
    { seed: 1 },
  );
});

test.each([
  '',
  '#top',
  '#python=3.14&collector=cpython&code=%%%',
  '#python=4&collector=cpython&code=Q',
])('"%s" is no link', (fragment) => expect(readLink(fragment)).toBeUndefined());

test('a step comes before its line has had any effect', () => {
  const source = 'a = []\nb = a\ndel a\ndel b\n';
  const steps = [1, 2, 3, 4].map((step) => sceneOf(source, { step }));
  expect(steps.map(({ line }) => line)).toEqual([2, 3, 4, 0]);
  expect(steps.map(({ views }) => views!.objects.at(-1))).toEqual([
    'list of 0 #1: count 1 · gen 0.',
    'list of 0 #1: count 2 · gen 0.',
    'list of 0 #1: count 1 · gen 0.',
    'list of 0 #1: freed.',
  ]);
});

test('no handler and no finalizer runs past the step', () => {
  const source = [
    'class A:',
    '    def __del__(self):',
    '        try:',
    '            print(1)',
    '            print(2)',
    '        finally:',
    '            print(3)',
    'A()',
  ].join('\n');
  const { step: last } = sceneOf(source, THE_END);
  const scenes = Array.from({ length: last }, (_, step) => sceneOf(source, { step }));
  expect(scenes.find(({ line }) => line === 5)!.output).toEqual([
    { stream: 'stdout', text: '1\n' },
  ]);
});

test.each(COLLECTORS)('a stranded cycle is drawn as garbage under %s', (collector) => {
  const source = 'kept = list(range(50))\nd = {}\nd[1] = d\ndel d\n';
  const { objects } = sceneOf(source, THE_END, { collector }).views!;
  expect(objects.filter((line) => /^dict.*garbage/.test(line))).toEqual([
    expect.stringMatching(/^(dict #\d+):.*\[1\] → \1\.$/),
  ]);
});

test.each(COLLECTORS)('a collection that starts by itself is a step under %s', (collector) => {
  const source = 'rows = []\nfor _ in range(5000):\n    rows.append([bytearray(50000)])\n';
  const scene = sceneOf(source, { step: 0, collection: true }, { collector });
  expect(scene.title).toMatch(/collection.* starts/);
  expect(scene.line).toBeGreaterThan(1);
});

test('steps that are drawn in one replay are those that a replay of each draws', () => {
  const scenes: Scene[] = [];
  const request = { setting: WELCOME, target: { step: 20, following: 99 }, widths };
  scenes.push(replay(machine, request, { scene: (scene) => scenes.push(scene) }));
  expect(scenes.map(({ title }) => title)).toContain('Counts copied');
  expect(scenes.at(-1)).toMatchObject({ isLast: true, step: 19 + scenes.length });
  expect(scenes).toEqual(scenes.map(({ step }) => sceneOf(WELCOME.source, { step })));
});

describe("a learner's chapter", () => {
  async function tryEdit(from: string, to: string) {
    const script = await learnerScriptWith('04-cycles', (solution) => {
      expect(solution).toContain(from);
      return solution.replace(from, to);
    });
    const learners = { ...machine, choice: loadLearner(script).choice };
    const { departure } = compareWithReference(learners, WELCOME);
    const at = (step: number) => replay(learners, { setting: WELCOME, target: { step } });
    return departure && { ...departure, scene: at(departure.step) };
  }

  test('that is right in another way agrees', async () => {
    expect(await tryEdit('gcRefs -= 1', 'gcRefs--')).toBeUndefined();
  });

  test('that is wrong departs at the phase that it gets wrong', async () => {
    expect(await tryEdit('gcRefs -= 1', 'gcRefs -= 0')).toMatchObject({
      scene: { title: 'Internal references subtracted' },
      yours: expect.stringMatching(/has gcRefs [1-9]/),
      reference: expect.stringMatching(/has gcRefs \d/),
    });
  });

  test('that loops for ever is stopped, with the place of the loop', async () => {
    const departure = await tryEdit('object = next;', '');
    expect(departure!.yours).toMatch(/loop at chapters\/04-cycles\/cycles\.ts:\d+ went round/);
    expect(departure!.reference).toMatch(/^Unreachable objects set aside/);
  });

  test('that does not compile is named', async () => {
    await expect(tryEdit('gcRefs -= 1', 'gcRefs -= )')).rejects.toThrow(
      /^chapters\/04-cycles\/cycles\.ts:\d+ does not compile: Unexpected "\)"/,
    );
  });

  test.each([
    'for (let i = 0; i < 3; i++) for (const j of [1, 2]) out.push(i, j)',
    'a: b: for (const i in "xyz") { while (true) { out.push(i); continue a } }',
    'if (out) do out.push(1); while (out.length < 3)\nelse out.push(2)',
    'while (out.push(0) < 3);for (;;) break',
  ])('means the same with its loops guarded: %s', (code) => {
    const run = (text: string) => new Function('out', `${text}\nreturn out;`)([]);
    expect(run(guardLoops(code, 'file.ts'))).toEqual(run(code));
  });
});
