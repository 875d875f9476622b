// Stryker's instrumenter puts all of a file's mutants into one text, each behind a switch. Learners
// have no use for it, so it is no dependency of the project: its first use installs it in .cache/.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { isPython } from '../course/lookup';
import { readText, type Workbook } from '../course/workbook';
import type { Variant } from '../runner/variant';

const PACKAGE = '@stryker-mutator/instrumenter';
const VERSION = '9.6.1';

/** Both count from 0. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export interface Mutant {
  readonly id: string;
  readonly fileName: string;
  readonly location: { readonly start: Position; readonly end: Position };
  readonly replacement: string;
}

export interface Instrumented {
  readonly variant: Variant;
  readonly mutants: readonly Mutant[];
}

interface Instrumenter {
  instrument(
    files: { name: string; content: string; mutate: boolean }[],
    options: object,
  ): Promise<{ files: { name: string; content: string }[]; mutants: Mutant[] }>;
}

/** Applies every one of Stryker's mutators to all of a chapter's TypeScript. */
export async function instrument(workbook: Workbook, solution: Variant): Promise<Instrumented> {
  const sources = [...solution]
    .filter(([name]) => !isPython(name))
    .map(([name, content]) => ({ name, content, mutate: true }));
  const options = { plugins: null, excludedMutations: [], ignorers: [] };
  const { files, mutants } = await loadInstrumenter(workbook).instrument(sources, options);
  const variant = new Map(solution);
  for (const { name, content } of files) variant.set(name, content);
  return { variant, mutants };
}

function loadInstrumenter(workbook: Workbook): Instrumenter {
  const folder = workbook.path('.cache', 'stryker');
  const manifest = `${folder}/node_modules/${PACKAGE}/package.json`;
  if (JSON.parse(readText(manifest) ?? '{}').version !== VERSION) install(folder);
  const { Instrumenter } = createRequire(`${folder}/`)(PACKAGE);
  const ignore = (): void => {};
  return new Instrumenter({ debug: ignore, info: ignore, isDebugEnabled: () => false });
}

function install(folder: string): void {
  const npm = process.env.npm_execpath;
  if (npm === undefined) throw new Error('Start this with `npm run mutation`.');
  const command = ['install', '--prefix', folder, '--ignore-scripts', `${PACKAGE}@${VERSION}`];
  execFileSync(process.execPath, [npm, ...command], { stdio: 'inherit' });
}
