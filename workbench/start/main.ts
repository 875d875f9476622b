import { emitKeypressEvents, type Key } from 'node:readline';
import { program } from 'commander';
import type { Chapter } from '../course/chapter';
import { chapterNamed } from '../course/chapter-names';
import { Workbook } from '../course/workbook';
import { Guide } from './guide';
import { watchSaves } from './saves';
import { drawScreen, keysLine, type View } from './screen';

const CLEAR = '\x1b[H\x1b[2J\x1b[3J';

const workbook = Workbook.own();

async function printOnce(chosen: Chapter | undefined): Promise<void> {
  const guide = new Guide(workbook, chosen, () => {});
  await guide.test();
  await guide.typesChecked;
  guide.stop();
  console.log(drawScreen(guide.view));
}

async function keepWatching(chosen: Chapter | undefined): Promise<void> {
  const { stdin, stdout } = process;
  let shown = '';
  const show = (view: View): void => {
    const screen = `${drawScreen(view)}\n\n${keysLine(view)}\n`;
    if (screen !== shown) stdout.write((stdout.isTTY ? CLEAR : '\f') + screen);
    shown = screen;
  };
  const guide = new Guide(workbook, chosen, show);
  process.on('exit', () => guide.stop());
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
  stdout.on('error', () => process.exit());

  emitKeypressEvents(stdin);
  if (stdin.isTTY) stdin.setRawMode(true);
  stdin.on('keypress', (_, { name: key, ctrl }: Key) => {
    if (key === 'q' || (ctrl && (key === 'c' || key === 'd'))) process.exit();
    if (key === 'h') guide.showNextHint();
    if (key === 'return' || key === 'enter') void guide.test();
  });
  watchSaves(workbook, (chapter) => guide.noteSave(chapter));
  await guide.test();
}

program
  .name('npm start --')
  .description('Shows your next task, and tests it each time you save.')
  .argument('[chapter]', 'where to start, as 3, 03 or refcounting')
  .option('--watch', 'keep watching even without a terminal', false)
  .action((name: string | undefined, { watch }: { watch: boolean }) => {
    const chosen = name === undefined ? undefined : chapterNamed(name);
    const hasTerminal = process.stdin.isTTY && process.stdout.isTTY;
    return watch || hasTerminal ? keepWatching(chosen) : printOnce(chosen);
  })
  .parseAsync()
  .catch((error: Error) => {
    console.error(error.message);
    process.exit(2);
  });
