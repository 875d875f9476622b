// A lesson's page loads this when the reader first asks to run an example.
import type { Setting } from '../link';
import { type Progress, THE_END } from '../protocol';
import { spansOf } from './dom';
import { Runner } from './runner';

const MOST_SECONDS = 60;

const runner = new Runner();
let queue = Promise.resolve();

/** Runs a program, after any that are waiting, and shows its output in an element. */
export function runInline(setting: Setting, element: HTMLElement): Promise<void> {
  element.hidden = false;
  element.ariaBusy = 'true';
  return (queue = queue.then(() => run(setting, element)));
}

async function run(setting: Setting, element: HTMLElement): Promise<void> {
  const complain = (text: string): void =>
    element.append(...spansOf([{ stream: 'stderr', text: `${text}\n` }]));
  const show = (progress: Progress): void => {
    if (progress.kind === 'output') element.append(...spansOf(progress.output));
    if (progress.kind !== 'scene') return;
    const { output, kind, title, explanation } = progress.scene;
    element.replaceChildren(...spansOf(output));
    if (kind === 'problem') complain(`${title}: ${explanation}`);
  };
  const timer = setTimeout(() => {
    runner.stop();
    complain(`Stopped after ${MOST_SECONDS} seconds.`);
  }, MOST_SECONDS * 1000);

  element.replaceChildren();
  const failure = await runner.ask({ setting, target: THE_END }, show);
  clearTimeout(timer);
  if (failure !== undefined) complain(failure);
  element.ariaBusy = 'false';
}
