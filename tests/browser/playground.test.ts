import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readText, Workbook } from '../../workbench/course/workbook';
import { buildPlayground } from '../../workbench/playground/build';
import { downloadSize } from '../../workbench/playground/download-size';
import { learnerScriptWith } from '../workbench/learner-script';
import { seriousViolations, useSite } from './harness';
import { Playground } from './playground-page';

const workbook = Workbook.own();
const site = useSite(buildPlayground);

test('all of its files come to at most 640 KB gzipped', () => {
  expect(downloadSize(join(site.dir, 'playground'))).toBeLessThanOrEqual(640_000);
});

test('it steps by line and through a collection, forward and back', async () => {
  const playground = await Playground.open(site);
  const marked = () => playground.page.textContent('.at-line, .at-collection');
  expect(await playground.text('output')).toBe('alive: True\nalive: False\n');

  await playground.press('First step', 'Step');
  expect(await marked()).toBe('import weakref');
  expect(await playground.text('output')).toBe('');

  await playground.press('Next collection');
  expect(await marked()).toBe('gc.collect()');
  expect(await playground.text('output')).toBe('alive: True\n');
  const workingCounts = async () =>
    (await playground.objects()).join().match(/(?<=Node #\d+: count \d, gcRefs )\d/g);
  await playground.press('Step');
  expect(await workingCounts()).toEqual(['2', '1', '1', '1']);
  await playground.press('Step');
  // A full collection has the dict of global variables among its candidates.
  expect(await workingCounts()).toEqual(['0', '0', '0', '0']);
  await playground.press('Step');
  expect((await playground.text('graph')).match(/unreachable/g)).toHaveLength(2);
  expect(await playground.text('words')).toMatch(/weakref #\d+: .*weak → Node/);
  await playground.press('Back');
  expect(await workingCounts()).toEqual(['0', '0', '0', '0']);

  await playground.page.getByRole('slider').press('End');
  await playground.settle();
  expect(await playground.text('title')).toBe('Finished');
  expect(await playground.text('words')).toContain('weakref (dead)');
  expect(await playground.text('allocator')).toMatch(/Arena 0.*-byte blocks/s);
  expect(await playground.text('curve-caption')).toContain('1 collection');
});

test('the version and the collector change the run, and a link carries them', async () => {
  const source = 'class A(object):\n    def __del__(self): print("é gone")\nA()\nprint(7 / 2)\n';
  const playground = await Playground.open(site, source, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  expect(await playground.text('output')).toBe('é gone\n3.5\n');
  await playground.choose('version', '2.7');
  await playground.run(source.replace('é ', ''));
  expect(await playground.text('output')).toBe('gone\n3\n');
  await playground.choose('collector', 'nursery');
  expect(await playground.text('output')).toMatch(/^3\n/);

  await playground.press('Copy link');
  const link = await playground.page.evaluate(() => navigator.clipboard.readText());
  const copy = new Playground(await site.open(link.slice(site.url('').length)));
  await copy.settle();
  for (const id of ['editor', 'output'])
    expect(await copy.text(id)).toBe(await playground.text(id));
  expect(await copy.page.inputValue('#version')).toBe('2.7');
  expect(await copy.page.inputValue('#collector')).toBe('nursery');

  await copy.page.goto(link.slice(0, -9));
  await copy.page.getByText('That link is damaged.').waitFor();
  await copy.choose('example', { label: 'stranded.py' });
  expect(await copy.text('output')).toBe(
    readText(workbook.path('tests/04-cycles/programs/stranded.3.14.out')),
  );
});

test('endless programs stop, faults are explained, and markup stays text', async () => {
  const playground = await Playground.open(site, '');
  const { page } = playground;
  await playground.start('n = 0\nwhile n >= 0:\n    n += 1\n    print(n)');
  await page.getByText('The rest of the output is left out.').waitFor();
  await playground.press('Stop');
  expect(await playground.text('title')).toBe('Stopped');
  await playground.press('Step', 'Step');
  expect(await playground.text('title')).toBe('Line 2 is next');

  await playground.run('x = 1\nx = = 2');
  expect(await playground.text('title')).toBe('SyntaxError on line 2');
  await playground.run('1 / 0');
  expect(await playground.text('output')).toMatch(/^Traceback.*ZeroDivisionError/s);

  const markup = '<script>alert(1)</script><img src=x>';
  await playground.run(`d = {"<img src=x>": type("<img src=x>", (), {})()}\nprint("${markup}")`);
  expect(await playground.text('output')).toBe(`${markup}\n`);
  expect(await playground.text('graph')).toContain('<img src=x>');
  expect(await page.locator('main script, main img').count()).toBe(0);
});

test('a heap of 300,000 objects is summarised, and its next steps are drawn ahead', async () => {
  const source = 'rows = [[] for _ in range(300000)]\na = 1\nb = 2\nc = 3';
  const playground = await Playground.open(site, source);
  expect(await playground.text('graph')).toContain('list of 300,000');
  expect(await playground.text('graph-caption')).toMatch(/tracks 300,\d{3} containers/);
  expect(await playground.page.locator('main *').count()).toBeLessThan(1500);

  await playground.press('Back', 'Back');
  expect(await playground.text('title')).toBe('Line 3 is next');
  // No further replay can start, so this step has to come from the one that looked ahead.
  await playground.page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await playground.press('Back');
  expect(await playground.text('title')).toBe('Line 2 is next');
  expect(await playground.text('graph')).toContain('list of 300,000');
});

test('it fits 375 px, keeps its theme, and has no serious violation in either', async () => {
  const viewport = { width: 375, height: 700 };
  const playground = await Playground.open(site, undefined, { viewport, colorScheme: 'dark' });
  const { page } = playground;
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await playground.press('First step', 'Next collection');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  expect(await seriousViolations(page)).toEqual([]);

  const dark = await background();
  await playground.press('Switch between light and dark');
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.reload();
  await playground.settle();
  expect(await background()).not.toBe(dark);
  expect(await seriousViolations(page)).toEqual([]);

  await page.getByRole('textbox').press('Escape');
  await page.keyboard.press('Tab');
  expect(await page.evaluate(() => document.activeElement?.id)).toBe('output');
});

test("the learner's heap is compared with the reference's", async () => {
  const folder = join(site.dir, 'served');
  await buildPlayground(folder, { learner: true });
  const offer = async (edit: (solution: string) => string) =>
    writeFileSync(
      join(folder, 'playground/learner.js'),
      await learnerScriptWith('04-cycles', edit),
    );

  await offer((solution) => solution);
  const playground = new Playground(await site.open('served/playground/index.html'));
  await playground.settle();
  expect(await playground.text('verdict')).toMatch(
    /^Your code: chapter 4\..* agrees .* at all \d+ steps/,
  );

  await offer((solution) => solution.replace('gcRefs -= 1', 'gcRefs -= 0'));
  await playground.press('Run');
  expect(await playground.text('output')).toBe('alive: True\nalive: True\n');
  const [button] = /Go to step \d+/.exec(await playground.text('verdict'))!;
  await playground.press(button);
  expect(await playground.text('title')).toBe('Internal references subtracted');

  await offer((solution) => solution.replace('object = next;', ''));
  await playground.press('Run');
  expect(await playground.text('status')).toMatch(/moveUnreachable failed.*cycles\.ts:\d+ went/);

  await offer((solution) => `${solution}\n)`);
  await playground.press('Run');
  expect(await playground.text('explanation')).toMatch(/cycles\.ts:\d+ does not compile/);
  await playground.choose('chapters', 'reference');
  expect(await playground.text('output')).toBe('alive: True\nalive: False\n');
});
