// How verdicts read, under `npx jest` and `npm start` alike.
import colours from 'picocolors';
import type { Chapter } from '../course/chapter';
import { codeFilesOf, isPython, numberOf } from '../course/lookup';
import { describeOwners, learnersChapters } from '../course/ownership';
import type { Progress } from '../course/progress';
import type { Workbook } from '../course/workbook';
import type { Failure } from './failure';

const SHOWN_LINES = 30;

export function indent(text: string, spaces: number): string {
  return text.replace(/^(?=.)/gm, ' '.repeat(spaces));
}

export function chapterHeading(workbook: Workbook, chapter: Chapter): string {
  const owners = describeOwners(learnersChapters(workbook.read, chapter));
  return `${colours.bold(`Chapter ${numberOf(chapter)}: ${chapter.title}`)}\n${colours.dim(owners)}`;
}

export function isLearners(place: string): boolean {
  return place.startsWith('chapters/');
}

export function describeMissingBody({ missingBody, places }: Failure): string {
  const place = places.find(isLearners);
  return `${missingBody} is not written yet${place === undefined ? '' : `, in ${place}`}`;
}

export function describeFailure(failure: Failure): string {
  const { title, message, places, missingBody } = failure;
  const heading = colours.red(`● ${title}`);
  if (missingBody !== undefined) return `${heading}\n  ${describeMissingBody(failure)}`;

  const inTest = places.find((place) => !isLearners(place));
  const shown = [...places.filter(isLearners).slice(0, 3), ...(inTest ? [inTest] : [])];
  const lines = [...shorten(message.split('\n')), ...shown.map((at) => colours.dim(`at ${at}`))];
  return `${heading}\n${indent(lines.join('\n'), 2)}`;
}

export function describeCulprit(culprit: Chapter): string {
  const number = numberOf(culprit);
  const files = codeFilesOf(culprit).map((file) => `chapters/${culprit.id}/${file}`);
  return colours.yellow(
    `Your chapter ${number} is at fault: this test passes with the reference's in its place.\n` +
      `Look in ${files.join(', ')}.`,
  );
}

export function describeLogged(logged: readonly string[]): string[] {
  if (logged.length === 0) return [];
  return ['  Your code logged:', indent(shorten(logged).join('\n'), 4)];
}

/** For a chapter that passes: a `todo` that no test reaches still keeps it from being used. */
export function describeLeftovers(progress: Progress, chapter: Chapter): string[] {
  return progress
    .todos(chapter)
    .map(({ path, line }) =>
      isPython(path)
        ? `Delete the TODO line at ${path}:${line}, to mark its task as written.`
        : `Remove the todo() at ${path}:${line}, to build on this chapter.`,
    )
    .map((note) => colours.yellow(note));
}

function shorten(lines: readonly string[]): readonly string[] {
  const hidden = lines.length - SHOWN_LINES;
  return hidden <= 1 ? lines : [...lines.slice(0, SHOWN_LINES), `… and ${hidden} more lines`];
}
