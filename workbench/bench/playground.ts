// Times the playground and Pyodide from the start of navigation to the first output on the page.
import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Browser } from 'playwright-core';
import { DEFAULT_VERSION } from '#given';
import { buildPlayground } from '../playground/build';
import { launchChromium, serveFolder } from '../playground/chromium';
import { downloadSize } from '../playground/download-size';
import { playgroundLink } from '../playground/link';
import type { BenchOptions } from './options';
import { installPeer, PEERS_FOLDER } from './peers';
import { median, printRow } from './table';

const SOURCE = 'print("hello")';

const PYODIDE_PAGE = `<!doctype html><pre id="output"></pre><script type="module">
import { loadPyodide } from './pyodide.mjs';
const pyodide = await loadPyodide({ stdout: (line) => output.append(line) });
pyodide.runPython(${JSON.stringify(SOURCE)});
</script>`;

const STOPWATCH = `window.firstOutput = new Promise((resolve) => {
  const look = () => document.getElementById('output')?.textContent.includes('hello') && resolve(performance.now());
  new MutationObserver(look).observe(document, { childList: true, subtree: true });
});`;

interface Contender {
  readonly name: string;
  /** From the folder that is served. */
  readonly folder: string;
  readonly fragment: string;
  readonly times: number[];
  readonly files: Set<string>;
}

export async function benchPlayground({ runs }: BenchOptions): Promise<void> {
  const contenders = [
    ['Playground', 'playground', playgroundLink({ source: SOURCE, version: DEFAULT_VERSION })],
    ['Pyodide', installPyodide(), ''],
  ].map(([name, folder, fragment]): Contender => ({
    name,
    folder,
    fragment,
    times: [],
    files: new Set(),
  }));
  await buildPlayground(PEERS_FOLDER);

  const browser = await launchChromium();
  const server = await serveFolder(PEERS_FOLDER);
  try {
    for (let run = 0; run < runs; run++) {
      for (const contender of contenders) await visit(browser, server.url, contender);
    }
  } finally {
    server.close();
    await browser.close();
  }

  console.log(`${SOURCE} in Chromium ${browser.version()}, with an empty cache, over loopback.`);
  printRow(`Median of ${runs}`, 'gzipped KB', 'output at, ms');
  const [ours, theirs] = contenders.map(({ name, folder, times, files }) => {
    const size = downloadSize(join(PEERS_FOLDER, folder), [...files]) / 1000;
    const time = median(times);
    printRow(name, size.toFixed(0), time.toFixed(0));
    return { size, time };
  });
  printRow('Ratio', (ours.size / theirs.size).toFixed(3), (ours.time / theirs.time).toFixed(3));
}

/** Returns its folder. */
function installPyodide(): string {
  const folder = installPeer('pyodide');
  writeFileSync(join(PEERS_FOLDER, folder, 'index.html'), PYODIDE_PAGE);
  return folder;
}

async function visit(browser: Browser, url: string, contender: Contender): Promise<void> {
  const context = await browser.newContext();
  context.on('response', (response) => {
    if (response.ok()) contender.files.add(basename(new URL(response.url()).pathname));
  });
  await context.addInitScript(STOPWATCH);
  const page = await context.newPage();
  await page.goto(`${url}${contender.folder}/index.html${contender.fragment}`);
  await page.locator('#output', { hasText: 'hello' }).waitFor({ timeout: 180_000 });
  contender.times.push(await page.evaluate<number>('firstOutput'));
  await context.close();
}
