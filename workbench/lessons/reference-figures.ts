import { createRequire } from 'node:module';
import { DEFAULT_VERSION, PROFILES } from '#given';
import { assemble } from '../heap/assemble';
import { REFERENCE } from '../heap/reference';
import { loadParser, runProgram } from '../interpreter';
import { readWasm } from '../interpreter/syntax/wasm-files';
import type { FigureContext, Figures } from './figures';
import type { Project } from './project';

const load = createRequire(__filename);

/** Draws a chapter's figures, and returns their text by file name. */
export type DrawFigures = (chapterId: string) => Map<string, string>;

/** Prepares to run the code in `workbench/figures` on the reference solutions. */
export async function referenceFigures(project: Project): Promise<DrawFigures> {
  const parser = await loadParser(readWasm());
  const heap: FigureContext['heap'] = (version = DEFAULT_VERSION, collector) =>
    assemble(REFERENCE, PROFILES[version], collector);

  const run: FigureContext['run'] = (source, version, options = {}) => {
    const result = { stdout: '', stderr: '', heap: options.heap ?? heap(version) };
    const exitCode = runProgram({
      source,
      fileName: 'figure.py',
      heap: result.heap,
      parser,
      stdout: (text) => (result.stdout += text),
      stderr: (text) => (result.stderr += text),
      atStart: options.atStart,
      atEnd: options.atEnd,
    });
    if (exitCode !== 0) throw new Error(`A figure's program failed:\n${result.stderr}`);
    return { ...result, exitCode };
  };

  return (chapterId) => {
    if (!project.exists(`workbench/figures/${chapterId}.ts`)) return new Map();
    const { figures } = load(`../figures/${chapterId}.ts`) as { figures: Figures };
    const context = { heap, run, read: project.read };
    return new Map(Object.entries(figures).map(([name, draw]) => [`${name}.svg`, draw(context)]));
  };
}
