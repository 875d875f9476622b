import { rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { InvalidArgumentError, program } from 'commander';
import { Workbook } from '../course/workbook';
import { learnerBundle } from '../playground/learner-bundle';
import { buildSite } from './build';
import { serveSite } from './serve';

const SITE = 'docs/_site';
/** The preview's playground expects a server behind it, so it is kept apart from what is published. */
const PREVIEW = '.cache/site';

async function build({ out }: { out?: string }): Promise<void> {
  const faults = await buildSite(out === undefined ? emptied(SITE) : resolve(out));
  if (faults.length > 0) program.error(faults.join('\n'));
  console.log(`Built ${out ?? SITE}.`);
}

async function serve({ port }: { port: number }): Promise<void> {
  const folder = emptied(PREVIEW);
  console.log('Building the site…');
  for (const fault of await buildSite(folder, { learner: true })) console.error(fault);
  const server = await serveSite(folder, port, learnerBundle).catch(({ message }: Error) =>
    program.error(`${message}\nChoose another port: npm run docs:serve -- --port NUMBER`),
  );
  const { address, port: chosen } = server.address() as AddressInfo;
  console.log(`The book is at http://${address}:${chosen}/ until you press Ctrl+C.`);
}

/** Only the site's own folders are emptied, never one that is named on the command line. */
function emptied(folder: string): string {
  const path = Workbook.own().path(folder);
  rmSync(path, { recursive: true, force: true });
  return path;
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

program.name('site');
program
  .command('build')
  .description(`Builds ${SITE}, and checks its links.`)
  .option('--out <folder>', 'build into this folder instead')
  .action(build);
program
  .command('serve')
  .description('Previews the site on this machine, with your chapters in the playground.')
  .option('--port <number>', 'the port to listen on, or 0 for any free one', parsePort, 8000)
  .action(serve);
void program.parseAsync();
