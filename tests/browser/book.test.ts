import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { load } from 'cheerio/slim';
import type { Page } from 'playwright-core';
import { PROFILES } from '#given';
import { MANIFEST } from '../../workbench/course/manifest';
import { readText, Workbook } from '../../workbench/course/workbook';
import { readLink } from '../../workbench/playground/link';
import { maskAddresses, programOf, recordingPath } from '../../workbench/recorder/recordings';
import type { Passage } from '../../workbench/site/passage';
import { seriousViolations, useSite } from './harness';

const workbook = Workbook.own();
const CYCLES = 'chapters/04-cycles/index.html';
const PHONE = { viewport: { width: 375, height: 700 } };

// The site is built by its command, as typedoc and Shiki do not load inside jest.
let buildFailure = '';
const site = useSite((dir) =>
  promisify(execFile)(
    process.execPath,
    ['-r', 'esbuild-register', 'workbench/site/main.ts', 'build', '--out', dir],
    { cwd: workbook.root },
  ).catch(({ message }: Error) => (buildFailure = message)),
);

const built = (path: string) => readFileSync(join(site.dir, path), 'utf8');
const settingOf = (link: string) => readLink(link.split('#')[1])!;
const heading = (page: Page) => page.locator('h1').textContent();
const follow = async (page: Page, selector: string, url: RegExp) => {
  await page.locator(selector).first().click();
  await page.waitForURL(url);
};

test('the site builds, with no broken link', () => {
  expect(buildFailure).toBe('');
});

test.each(MANIFEST)('$id has hints for each task, and a link to run each program', (chapter) => {
  const $ = load(built(`chapters/${chapter.id}/index.html`));
  expect($('.hints > details > details > details')).toHaveLength(chapter.tasks.length);

  const programs = $('.listing.python').toArray();
  expect(programs.length).toBeGreaterThan(0);
  for (const program of programs) {
    const setting = settingOf($(program).find('.run').attr('href')!);
    expect(setting.source.trim()).toBe($(program).find('pre').first().text().trim());
  }
});

test("every lesson's program, as its links set it, prints the output that is shown for it", async () => {
  const page = await site.open('index.html');
  await page.evaluate(
    "import('./playground/inline.js').then((inline) => void (window.inline = inline))",
  );
  const run = async (link: string) =>
    maskAddresses(
      await page.evaluate<string>(`(async (element) => {
        await inline.runInline(${JSON.stringify(settingOf(link))}, element);
        return [...element.querySelectorAll('.stdout')].map((span) => span.textContent).join('');
      })(document.createElement('pre'))`),
    );

  const [shown, printed] = [new Map<string, string>(), new Map<string, string>()];
  for (const { id } of MANIFEST) {
    const $ = load(built(`chapters/${id}/index.html`));
    for (const output of $('.listing.output')) {
      const file = output.attribs['data-file'];
      const program = $(`[data-file="${programOf(file)}"]`);
      const link = $(output).find('.run').attr('href') ?? program.find('.run').attr('href')!;
      const { version, collector } = settingOf(link);
      expect([recordingPath(programOf(file)!, version), collector]).toEqual([file, 'cpython']);
      shown.set(file, $(output).find('pre').text().trimEnd());
      printed.set(file, (await run(link)).trimEnd());
    }
    // A program whose output the lesson leaves out may still have a recording.
    for (const program of $('.listing.python')) {
      const link = $(program).find('.run').attr('href')!;
      const file = recordingPath(program.attribs['data-file'], settingOf(link).version);
      const recording = readText(workbook.path(file));
      if (shown.has(file) || recording === undefined) continue;
      shown.set(file, recording);
      printed.set(file, await run(link));
    }
  }
  expect(shown.size).toBeGreaterThan(50);
  expect(printed).toEqual(shown);
});

test('search gives away no hint and no answer', () => {
  const passages = JSON.parse(built('assets/passages.json')) as Passage[];
  const searched = passages.map(({ text }) => text).join();
  const $ = load(built(CYCLES));
  const secrets = $('details > p')
    .toArray()
    .map((secret) => $(secret).text().replace(/\s+/g, ' '));
  expect(secrets.length).toBeGreaterThan(10);
  expect(secrets.filter((secret) => searched.includes(secret))).toEqual([]);
});

test('a reader goes from the first page through the chapters', async () => {
  const page = await site.open('index.html');
  const start = await page.getByRole('link', { name: 'Read chapter 1' }).boundingBox();
  expect(start!.y + start!.height).toBeLessThan(page.viewportSize()!.height);

  await follow(page, 'text=Read chapter 1', /01-pools\/$/);
  await follow(page, '[rel=next]', /02-arenas\/$/);
  await follow(page, '#sidebar a:has-text("Generations")', /05-generations\/$/);
  await follow(page, '[rel=prev]', /04-cycles\/$/);
  expect(await heading(page)).toBe('Chapter 4 Cycles');
  await follow(page, '#contents >> text=Invariants', /#invariants$/);
  await page.locator('#contents [aria-current]', { hasText: 'Invariants' }).waitFor();
});

test('search loads when it is opened, and works by keyboard', async () => {
  const page = await site.open(CYCLES);
  const fetched = () => performance.getEntriesByType('resource').map(({ name }) => name);
  expect((await page.evaluate(fetched)).join()).not.toMatch(/search|passages/);

  await page.keyboard.press('/');
  await page.keyboard.type('<b>nothinglikeit');
  await page.getByText('Nothing found.').waitFor();
  await page.getByRole('textbox').fill('trashcan');
  await page.locator('#search mark').first().waitFor();
  await page.getByRole('textbox').fill('fullest first');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.waitForURL(site.url('chapters/02-arenas/#fullest-first'));
});

test('with no script, on a phone, hints unfold one by one and the menus open', async () => {
  const page = await site.open(CYCLES, { ...PHONE, javaScriptEnabled: false });
  const rungs = page.locator('#hints-for-task-3 summary');
  for (const opened of [1, 2]) {
    expect(await rungs.filter({ visible: true }).count()).toBe(opened);
    await rungs.nth(opened - 1).press('Enter');
  }
  expect(await page.locator('#hints-for-task-3 pre').isVisible()).toBe(false);
  await rungs.nth(2).press('Enter');
  expect(await page.locator('#hints-for-task-3 pre').isVisible()).toBe(true);

  await page.getByRole('button', { name: 'Menu' }).press('Enter');
  await page.locator('#sidebar a', { hasText: 'Dicts' }).first().press('Enter');
  await page.waitForURL(/13-dicts\/$/);
  await page.keyboard.press('Tab');
  expect(await page.locator(':focus').textContent()).toBe('Skip to the text');
});

test('a prediction is settled by running it, and an example opens in the playground', async () => {
  const page = await site.open('chapters/09-weak-containers/index.html');
  const recording = (name: string) =>
    readFileSync(workbook.path(`tests/09-weak-containers/programs/${name}.3.14.out`), 'utf8');
  await page.locator('button.reveal').click();
  await page.locator('#predict ~ details[open]').waitFor();
  expect(await page.locator('.live').textContent()).toBe(recording('equal-keys'));

  await follow(page, '[data-file$="/register.py"] .run', /playground\/#/);
  await page.getByText(recording('register')).first().waitFor();
});

test('a prediction about collectors is run on each of them', async () => {
  const page = await site.open('chapters/15-other-collectors/index.html');
  await page.locator('button.reveal').click();
  await page.locator('#predict ~ details[open]').waitFor();
  const printed = (collector: string) => page.textContent(`.live[data-collector=${collector}]`);
  expect(await printed('cpython')).toMatch(/gone\n.*left\n$/);
  expect(await printed('nursery')).toMatch(/left\n.*gone\n$/);
});

test('on a phone a figure fits, until it is tapped', async () => {
  const page = await site.open('chapters/01-pools/index.html', { ...PHONE, hasTouch: true });
  const plate = page.locator('.wide .plate').first();
  const width = () => plate.evaluate(({ scrollWidth }) => scrollWidth);
  expect(await width()).toBe(PHONE.viewport.width);
  await plate.tap();
  expect(await width()).toBeGreaterThan(660);
});

test('a lesson and the API reference link to each other', async () => {
  const page = await site.open(CYCLES);
  await follow(page, '.api-link:has-text("moveUnreachable")', /#Cycles\.moveUnreachable$/);
  expect(await page.locator(':target pre').textContent()).toBe(
    'moveUnreachable(candidates: GcList): GcList',
  );
  await follow(page, ':target >> text=Task 3', /04-cycles\/#task-3-move-the-unreachable$/);

  await follow(page, 'a:text-is("the reference")', /solutions\/04-cycles\/cycles\.ts\.html$/);
  expect(await page.getByText('This is a solution.').isVisible()).toBe(true);
  expect(await page.locator('pre').isVisible()).toBe(false);
});

test('the API reference links to no solution', () => {
  const pages = readdirSync(join(site.dir, 'api'));
  expect(pages).toEqual(expect.arrayContaining(MANIFEST.map(({ id }) => `${id}.html`)));
  for (const name of pages) {
    expect(built(`api/${name}`)).not.toContain('solutions/');
  }
});

test("the table of versions has the profiles' values and the rules' comments", async () => {
  const page = await site.open('manual/version-differences.html');
  const row = page.locator('tr', { has: page.locator('th > code:text-is("alignment")') });
  expect(await row.locator('td').allTextContents()).toEqual(
    Object.values(PROFILES).map(({ alignment }) => String(alignment)),
  );
  expect(await row.locator('th p').textContent()).toMatch(/multiples/);
  expect(await seriousViolations(page)).toEqual([]);
});

test('the choice of dark lasts from page to page, but not onto paper', async () => {
  const page = await site.open('index.html', { colorScheme: 'light' });
  const scheme = () => page.evaluate(() => getComputedStyle(document.body).colorScheme);
  await page.locator('#switch-theme').click();
  await page.goto(site.url(CYCLES));
  expect(await scheme()).toBe('dark');
  await page.emulateMedia({ media: 'print' });
  expect(await scheme()).toBe('light');
  expect(await page.locator('#sidebar').isVisible()).toBe(false);
});

test('no chapter is wider than a phone', async () => {
  const page = await site.open('index.html', PHONE);
  const paths = ['', 'api/', 'api/object.html', ...MANIFEST.map(({ id }) => `chapters/${id}/`)];
  for (const path of paths) {
    await page.goto(site.url(path));
    const width = await page.evaluate(() => {
      for (const details of document.querySelectorAll('details')) details.open = true;
      return document.documentElement.scrollWidth;
    });
    expect([path, width]).toEqual([path, PHONE.viewport.width]);
  }
});

test.each([
  ['index.html', { colorScheme: 'light' }],
  ['api/04-cycles.html', { colorScheme: 'dark' }],
  [CYCLES, { colorScheme: 'light' }],
  [CYCLES, { colorScheme: 'dark', ...PHONE }],
] as const)('axe finds nothing serious in %s, with %j', async (path, options) => {
  const page = await site.open(path, options);
  await page.evaluate(() => {
    for (const details of document.querySelectorAll<HTMLDetailsElement>('article details')) {
      details.open = true;
    }
  });
  expect(await seriousViolations(page)).toEqual([]);
});
