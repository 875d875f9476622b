// A browser and a server for it, for the tests and the benchmark.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import sirv from 'sirv';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** Starts the browser that `CHROMIUM` names, or else the one on the PATH. */
export function launchChromium(): Promise<Browser> {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const executablePath =
    process.env.CHROMIUM ??
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (executablePath === undefined) {
    throw new Error('Chromium is not on the PATH. Install it, or set CHROMIUM to its full path.');
  }
  // Playwright's own flags already switch off background networking, updates and sync.
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

export interface Served {
  /** With a slash at the end. */
  readonly url: string;
  close(): void;
}

/** Serves a folder on a free port of the loopback interface. */
export async function serveFolder(folder: string): Promise<Served> {
  const server = createServer(sirv(folder, { dev: true })).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
