import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type Axe from 'axe-core';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { launchChromium, type Served, serveFolder } from '../../workbench/playground/chromium';

/** A site is served below the root, as GitHub Pages serves it. */
const SUB_PATH = 'some/project/';

export interface Site {
  /** The folder that the site is built in. */
  readonly dir: string;
  url(path: string): string;
  /** Opens a page, which is closed when the test ends. */
  open(path: string, options?: BrowserContextOptions): Promise<Page>;
}

/**
 * Builds and serves a site for the tests of one file, and starts Chromium. A test fails if a page
 * reports an error, or requests anything from outside the site.
 */
export function useSite(build: (dir: string) => unknown): Site {
  const root = mkdtempSync(join(tmpdir(), 'heap-kata-site-'));
  const dir = join(root, SUB_PATH);
  const faults: string[] = [];
  let browser: Browser | undefined;
  let server: Served | undefined;
  // A profile takes a second to start, so pages share one unless they need settings of its own.
  const profiles = new Map<string, BrowserContext>();
  const url = (path: string) => `${server!.url}${SUB_PATH}${path}`;

  beforeAll(async () => {
    mkdirSync(dir, { recursive: true });
    server = await serveFolder(root);
    await Promise.all([build(dir), launchChromium().then((started) => (browser = started))]);
  });
  afterEach(async () => {
    for (const page of [...profiles.values()].flatMap((profile) => profile.pages())) {
      await page.evaluate(() => localStorage.clear());
      await page.close();
    }
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    server?.close();
    rmSync(root, { recursive: true, force: true });
  });

  async function startProfile(options: BrowserContextOptions): Promise<BrowserContext> {
    const context = await browser!.newContext(options);
    context.on('weberror', (error) => faults.push(`Uncaught: ${error.error().message}`));
    context.on('console', (message) => {
      if (message.type() === 'error') faults.push(`${message.text()} (${message.location().url})`);
    });
    context.on('request', (request) => {
      if (!request.url().startsWith(url(''))) faults.push(`Outside the site: ${request.url()}`);
    });
    return context;
  }

  async function open(path: string, options: BrowserContextOptions = {}): Promise<Page> {
    const { viewport, colorScheme, ...settings } = options;
    const key = JSON.stringify(settings);
    if (!profiles.has(key)) profiles.set(key, await startProfile(settings));
    const page = await profiles.get(key)!.newPage();
    if (viewport) await page.setViewportSize(viewport);
    if (colorScheme) await page.emulateMedia({ colorScheme });
    await page.goto(url(path));
    return page;
  }
  return { dir, url, open };
}

/** What axe finds serious or critical on a page as it stands, a line for each element. */
export async function seriousViolations(page: Page): Promise<string[]> {
  await page.evaluate(readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate<Axe.AxeResults>(
    "axe.run({ resultTypes: ['violations'] })",
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
}
