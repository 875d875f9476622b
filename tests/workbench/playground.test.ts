import fc from 'fast-check';
import { VERSIONS } from '#given';
import { COLLECTORS } from '../../workbench/heap/collectors';
import { REFERENCE } from '../../workbench/heap/reference';
import { loadParser } from '../../workbench/interpreter/syntax/parser';
import { readWasm } from '../../workbench/interpreter/syntax/wasm-files';
import { type Machine, replay } from '../../workbench/playground/engine/replay';
import { playgroundLink, readLink, type Setting } from '../../workbench/playground/link';
import { type Target, THE_END } from '../../workbench/playground/protocol';

let machine: Machine;
beforeAll(async () => {
  machine = { parser: await loadParser(readWasm()), choice: REFERENCE };
});

function sceneOf(source: string, target: Target, setting: Partial<Setting> = {}) {
  const widths = { graph: 800, curve: 400 };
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
