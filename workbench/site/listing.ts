import { posix } from 'node:path';
import { type Example, exampleOf, type Run } from '../lessons/examples';
import type { CodeBlock } from '../lessons/markdown';
import { playgroundLink } from '../playground/link';
import { programOf } from '../recorder/recordings';
import type { Context } from './context';
import { type Html, link, markup } from './html';
import { PLAYGROUND_URL } from './urls';

/** What a page shows of Python. */
export interface Shown {
  readonly examples: ReadonlyMap<string, Example>;
  /** The files that it quotes. */
  readonly files: ReadonlySet<string | undefined>;
}

/** A block of code under a caption that names its file and, for Python, runs it. */
export function listing(block: CodeBlock, { examples, files }: Shown, context: Context): Html {
  const { code, language } = block;
  const file = block.source?.split('#')[0];
  const figure = (kind: string, label: Html | string | false, links?: Html): Html =>
    markup`<figure class="listing ${kind}"${file && markup` data-file="${file}"`}>
${label && markup`<figcaption><span>${label}</span> ${links}</figcaption>`}${context.highlight(code, language)}</figure>`;

  if (file === undefined) {
    return language === 'python'
      ? figure(language, 'Python', runLinks(exampleOf(code)))
      : figure(language, false);
  }
  const program = programOf(file) ?? file;
  const example = examples.get(program);
  const recorded = example?.runs.find(({ recording }) => recording === file);
  // Each run has one link: on its output, unless it is the first or no output is shown.
  const isOnProgram = (run: Run): boolean =>
    files.has(program) && (run === example!.runs[0] || run.recording === undefined);

  if (example && recorded) {
    const links = runLinks(example, isOnProgram(recorded) ? [] : [recorded]);
    return figure('output', `CPython ${recorded.version} prints`, links);
  }
  const name = link({ title: posix.basename(file), url: context.linkTo(file) });
  const runs = file === program ? example?.runs.filter(isOnProgram) : [];
  return figure(language, name, example && runLinks(example, runs));
}

export function runLinks({ source, runs: all }: Example, runs = all): Html {
  return markup`${runs.map((run, index) => {
    const url = PLAYGROUND_URL + playgroundLink({ source, ...run });
    return markup`<a class="run" href="${url}">${index === 0 && 'Run on '}${nameOf(run)}</a>`;
  })}`;
}

export function nameOf({ version, collector }: Run): string {
  return collector === 'cpython' ? version : collector;
}
