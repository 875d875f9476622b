import { posix } from 'node:path';
import { playgroundLink } from '../playground/link';
import type { Context } from './context';
import { type Example, exampleOf, exampleOfFile, recordingOf } from './examples';
import { type Html, link, markup } from './html';
import { PLAYGROUND_URL } from './urls';

export interface Listing {
  readonly code: string;
  readonly language: string;
  /** The file that it is quoted from. */
  readonly file?: string;
}

/** A block of code under a caption that names its file and, for Python, runs it. */
export function listing(
  { code, language, file }: Listing,
  quotedFiles: readonly string[],
  { project, highlight, linkTo }: Context,
): Html {
  const pre = highlight(code.replace(/\n$/, ''), language);
  if (file === undefined) {
    const caption = markup`<figcaption>Python ${runLink(exampleOf(code))}</figcaption>`;
    return markup`<figure class="listing ${language}">${language === 'python' && caption}${pre}</figure>`;
  }
  const recording = recordingOf(file);
  const example = exampleOfFile(file, quotedFiles, project);
  const label = recording
    ? `CPython ${recording.version} prints`
    : link({ title: posix.basename(file), url: linkTo(file) });
  // A recording needs a link of its own only where its program's does not lead to it.
  const isReached =
    recording !== undefined &&
    quotedFiles.includes(recording.program) &&
    exampleOfFile(recording.program, quotedFiles, project)?.version === recording.version;
  return markup`<figure class="listing ${recording ? 'output' : language}" data-file="${file}">
<figcaption><span>${label}</span> ${example && !isReached && runLink(example)}</figcaption>${pre}</figure>`;
}

export function runLink({ source, version }: Example): Html {
  const url = PLAYGROUND_URL + playgroundLink({ source, version });
  return markup`<a class="run" href="${url}" data-version="${version}">Run on ${version}</a>`;
}
