import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { load } from 'cheerio';
import { fc } from '#kit';
import { MANIFEST } from '../../workbench/course/manifest';
import { Workbook } from '../../workbench/course/workbook';
import { box, drawing, figure, legend, panels } from '../../workbench/drawing';
import { parsePage } from '../../workbench/lessons/markdown';
import { projectAt } from '../../workbench/lessons/project';
import { fillBlocks } from '../../workbench/lessons/snippets';
import { readLink } from '../../workbench/playground/link';
import { programMenu } from '../../workbench/playground/menu';
import { siteFaults } from '../../workbench/site/check';
import type { Context } from '../../workbench/site/context';
import { drawingFigure } from '../../workbench/site/drawings';
import { markup } from '../../workbench/site/html';
import { renderMarkdown } from '../../workbench/site/markdown';
import { serveSite } from '../../workbench/site/serve';
import { relativeUrl, urlOfFile } from '../../workbench/site/urls';

const project = projectAt(Workbook.own().root);
// The real highlighter does not load inside jest. The browser tests use it.
const context: Context = {
  project,
  highlight: (code) => markup`<pre>${code}</pre>`,
  linkTo: urlOfFile,
};

describe('URLs', () => {
  test.each([
    ['docs/index.md', '/'],
    ['docs/leaks.md', '/manual/leaks.html'],
    ['chapters/04-cycles/README.md', '/chapters/04-cycles/'],
    ['chapters/04-cycles/hints.md', '/chapters/04-cycles/#hints-for-task-1'],
    ['solutions/04-cycles/cycles.ts', '/source/solutions/04-cycles/cycles.ts.html'],
    ['.ci/run', '/source/dot-ci/run.html'],
  ])('%s is at %s', (path, url) => {
    expect(urlOfFile(path)).toBe(url);
  });

  test('a relative URL leads to the same place under a sub-path', () => {
    const url = fc
      .tuple(
        fc.array(fc.constantFrom('a/', 'b/'), { maxLength: 3 }),
        fc.constantFrom('', 'a.html', 'b.html'),
      )
      .map(([folders, name]) => `/${folders.join('')}${name}`);
    const base = 'https://site.invalid/below';
    fc.assert(
      fc.property(url, url, fc.constantFrom('', '#x', '#a=b/c'), (from, to, hash) => {
        expect(new URL(relativeUrl(from, to + hash), base + from).href).toBe(base + to + hash);
      }),
      { seed: 1 },
    );
  });
});

describe('the check of a site', () => {
  const faultsOf = (html: string) =>
    siteFaults(
      new Map([
        ['/a/index.html', html],
        ['/b.html', '<p id="é">'],
        ['/playground/index.html', ''],
      ]),
    );

  test('passes sound links', () => {
    const targets = ['../b.html#%C3%A9', './', '../playground/#code=x', 'https://site.example/'];
    expect(faultsOf(targets.map((href) => `<a href="${href}"></a>`).join(''))).toEqual([]);
  });

  test.each([
    ['<a href="b.html">', 'b.html leads to no file'],
    ['<img src="x.svg">', 'x.svg leads to no file'],
    ['<a href="../b.html#e">', '../b.html#e names no anchor'],
    ['<a href="#e">', '#e names no anchor'],
    ['<a href="/b.html">', '/b.html leads out of the site'],
    ['<a href="../../b.html">', '../../b.html leads out of the site'],
    ['<link href="//site.example/x.css">', '//site.example/x.css is loaded from another host'],
    ['<p id="x"><p id="x">', '#x is there twice'],
  ])('reports %s', (html, fault) => {
    expect(faultsOf(html)).toEqual([`a/index.html: ${fault}.`]);
  });
});

describe('pages', () => {
  test('a program runs on the version of each output that is shown', () => {
    const stem = 'tests/06-thresholds/programs/unasked';
    const quotes = ['py', '3.9.out', '3.14.out'].map(
      (end) => `<!-- file: ${stem}.${end} -->\n\`\`\`\nx\n\`\`\`\n`,
    );
    const $ = renderMarkdown(quotes.join('\n'), 'docs/x.md', context);
    const links = $('.run').toArray();
    expect(links.map(({ attribs }) => readLink(attribs.href.split('#')[1])?.version)).toEqual([
      '3.9',
      '3.14',
    ]);
  });

  test.each([
    ['15-other-collectors', 'farewell.py', ['3.14 cpython', '3.14 nursery', '3.14 compacting']],
    ['15-other-collectors', 'crates.py', ['3.9 nursery', '3.9 compacting']],
    ['16-whole-heap', 'full-size.py', ['3.9 cpython']],
  ])('in %s, the links and the menu run %s as the lesson does', (id, name, settings) => {
    const path = `chapters/${id}/README.md`;
    const $ = renderMarkdown(project.read(path), path, context);
    const linked = $(`[data-file$="/${name}"] .run`)
      .toArray()
      .map(({ attribs }) => readLink(attribs.href.split('#')[1])!);
    expect(linked.map(({ version, collector }) => `${version} ${collector}`)).toEqual(settings);
    expect(programMenu(project)).toContainEqual(expect.objectContaining({ name, ...linked[0] }));
  });

  test("a figure's words become text, and its pictures keep their sizes", () => {
    const cards = [100, 50].map((width) => ({
      heading: `<b> ${width}`,
      content: drawing(width, 20, [box({ x: 0, y: 0, width, height: 20 })]),
      caption: 'word '.repeat(30).trim(),
    }));
    const parts = [panels(cards, { columns: 2 }), legend({ blue: 'in use', red: 'lost' })];
    const $ = load(drawingFigure(figure({ title: 'T', description: 'D' }, ...parts), 'A')!.text);
    const all = (selector: string) =>
      $(selector)
        .toArray()
        .map((each) => $(each).text().trim());
    expect(all('.panel p')).toEqual(cards.flatMap(({ heading, caption }) => [heading, caption]));
    expect(all('.legend span')).toEqual(['in use', 'lost']);
    expect($('.panels').attr('style')).toBe('--columns:2;--widest:104');
    expect($('.panel svg').last().attr('viewBox')).toBe('-2 -2 54 24');
  });

  test('the first page lists every chapter, and quotes its files as they are', () => {
    const home = project.read('docs/index.md');
    for (const { id, title } of MANIFEST) {
      expect(home).toContain(`[${title}](../chapters/${id}/README.md)`);
    }
    expect(fillBlocks(home, parsePage(home), project)).toEqual({ text: home, faults: [] });
  });
});

describe('the preview', () => {
  const folder = mkdtempSync(join(tmpdir(), 'heap-kata-preview-'));
  let server: Server;
  let bundles = 0;
  const request = (path: string, headers = {}) =>
    new Promise((resolve, reject) => {
      const { port } = server.address() as AddressInfo;
      get({ host: '127.0.0.1', port, path, headers, agent: false }, async (response) =>
        resolve([response.statusCode, await text(response)]),
      ).on('error', reject);
    });

  beforeAll(async () => {
    writeFileSync(join(folder, 'index.html'), 'first page');
    server = await serveSite(folder, 0, async () => `bundle ${++bundles}`);
  });
  afterAll(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });

  test('serves the site, on loopback alone', async () => {
    expect(server.address()).toMatchObject({ address: '127.0.0.1' });
    expect(await request('/')).toEqual([200, 'first page']);
    expect(await request('/missing.html')).toEqual([404, expect.any(String)]);
  });

  test("bundles the learner's chapters for each request", async () => {
    expect(await request('/playground/learner.js')).toEqual([200, 'bundle 1']);
    expect(await request('/playground/learner.js?again')).toEqual([200, 'bundle 2']);
  });

  test('refuses a request that calls it by another name', async () => {
    expect(await request('/', { host: 'site.invalid' })).toEqual([403, expect.any(String)]);
  });
});
