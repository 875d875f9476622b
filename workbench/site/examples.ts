import { DEFAULT_VERSION, type Version, VERSIONS } from '#given';
import type { Project } from '../lessons/project';
import { programOf, recordingPath, versionsOf } from '../recorder/recordings';

/** A program, and the version on which a page shows it. */
export interface Example {
  readonly source: string;
  readonly version: Version;
}

/** The program and version of a recording such as `pair.3.9.out`. */
export function recordingOf(path: string): { program: string; version: Version } | undefined {
  const program = programOf(path);
  if (program === undefined) return undefined;
  const version = VERSIONS.find((each) => recordingPath(program, each) === path);
  return version && { program, version };
}

/**
 * A program's text as an example. Its version is that of the first recording which the page
 * quotes, or else the newest that its first line lists.
 */
export function exampleOf(text: string, quoted?: Version): Example {
  return {
    source: text.replace(/^# python:.*\n+/, ''),
    version: quoted ?? versionsOf(text).at(-1) ?? DEFAULT_VERSION,
  };
}

/** The example behind a quoted file, if that is a program or a recording. */
export function exampleOfFile(
  path: string,
  quotedFiles: readonly string[],
  project: Project,
): Example | undefined {
  const recording =
    recordingOf(path) ?? quotedFiles.map(recordingOf).find((each) => each?.program === path);
  const program = recording?.program ?? path;
  if (!program.endsWith('.py') || !project.exists(program)) return undefined;
  return exampleOf(project.read(program), recording?.version);
}
