// The Python programs that a page shows, and what the page runs each of them on.
import { parseArgs } from 'node:util';
import { DEFAULT_VERSION, type Version, VERSIONS } from '#given';
import { type Collector, COLLECTORS } from '../heap/collectors';
import { programOf, recordingPath, versionsOf } from '../recorder/recordings';
import type { Page } from './markdown';
import type { Project } from './project';
import { withoutHeader } from './snippets';

export interface Run {
  readonly version: Version;
  readonly collector: Collector;
  /** The file of the output that the page shows for it, if it shows any. */
  readonly recording?: string;
}

export interface Example {
  readonly source: string;
  /** The first is the one that it opens with. */
  readonly runs: readonly Run[];
}

type NamedRun = Run & { readonly program: string };

/**
 * A page's examples, by their paths. A program is run as in each output that the page quotes, and
 * then as in each command that names it. If none does, but the page's commands try other collectors
 * than CPython's, it is run on those.
 */
export function examplesOf({ blocks }: Page, project: Project): Map<string, Example> {
  const quoted = blocks.flatMap(({ source }) => source ?? []);
  const commands = blocks.flatMap(({ language, code }) => (language === 'sh' ? runsIn(code) : []));
  const recorded = quoted.flatMap(recordedRun);
  const others = commands.map(({ collector }) => collector).filter((each) => each !== 'cpython');
  const programs = quoted
    .map((path) => programOf(path) ?? path)
    .filter((path) => path.endsWith('.py') && project.exists(path));

  return new Map(
    programs.map((path) => {
      const example = exampleOf(project.read(path));
      const isOwn = ({ program }: NamedRun): boolean => program === path;
      const shown = recorded.filter(isOwn);
      const { version } = shown[0] ?? example.runs[0];
      const asked = commands.some(isOwn)
        ? commands.filter(isOwn)
        : others.map((collector) => ({ version, collector }));
      const runs = distinct([...shown, ...asked]);
      return [path, runs.length > 0 ? { ...example, runs } : example];
    }),
  );
}

/** A program of which nothing else is known runs on the newest version that its first line lists. */
export function exampleOf(text: string): Example {
  const version = versionsOf(text).at(-1) ?? DEFAULT_VERSION;
  return { source: withoutHeader(text), runs: [{ version, collector: 'cpython' }] };
}

function recordedRun(recording: string): NamedRun[] {
  const program = programOf(recording);
  const version = VERSIONS.find((each) => program && recordingPath(program, each) === recording);
  return program && version ? [{ program, version, collector: 'cpython', recording }] : [];
}

function runsIn(script: string): NamedRun[] {
  return [...script.matchAll(/\bheap-kata (?:run|plot|leaks) (.*)/g)].flatMap(([, words]) => {
    const { values, positionals } = parseArgs({
      args: words.split(/\s+/),
      options: { python: { type: 'string' }, collector: { type: 'string' } },
      strict: false,
    });
    const program = positionals.find((word) => word.endsWith('.py'));
    const version = VERSIONS.find((each) => each === values.python) ?? DEFAULT_VERSION;
    const collector = COLLECTORS.find((each) => each === values.collector) ?? 'cpython';
    return program === undefined ? [] : { program, version, collector };
  });
}

function distinct(runs: readonly Run[]): Run[] {
  return runs
    .filter((run) => run === runs.find((first) => areAlike(first, run)))
    .map(({ version, collector, recording }) => ({ version, collector, recording }));
}

function areAlike(one: Run, other: Run): boolean {
  return one.version === other.version && one.collector === other.collector;
}
