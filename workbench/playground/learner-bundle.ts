import { readFile } from 'node:fs/promises';
import { relative } from 'node:path';
import { build, type BuildFailure, type Plugin } from 'esbuild';
import { BUNDLE_OPTIONS, GIVEN_IMPORTS } from '../build/modules';
import { codeFilesOf } from '../course/lookup';
import { learnersChapters } from '../course/ownership';
import { Workbook } from '../course/workbook';
import { guardLoops } from './loop-guards';

/**
 * The learner's finished chapters as a CommonJS script, which engine/learner.ts loads. If one of
 * them does not compile, the script throws an error that says where.
 */
export async function learnerBundle(workbook = Workbook.own()): Promise<string> {
  const chapters = learnersChapters(workbook.read).map((chapter) => {
    const files = codeFilesOf(chapter).map((file) => `require('./chapters/${chapter.id}/${file}')`);
    return `'${chapter.id}': [${files.join()}]`;
  });
  const bundle = async (plugins: Plugin[]): Promise<string> => {
    const { outputFiles } = await build({
      ...BUNDLE_OPTIONS,
      platform: 'browser',
      format: 'cjs',
      absWorkingDir: workbook.root,
      stdin: { contents: `module.exports = {${chapters.join()}};`, resolveDir: workbook.root },
      external: GIVEN_IMPORTS,
      plugins,
    });
    return outputFiles[0].text;
  };
  // Guards in code that does not parse would change what its error says.
  return bundle([]).then(() => bundle([loopGuards(workbook.root)]), failingScript);
}

function failingScript(error: Partial<BuildFailure>): string {
  const [first] = error.errors ?? [];
  if (!first?.location) throw error;
  const message = `${first.location.file}:${first.location.line} does not compile: ${first.text}`;
  return `throw new Error(${JSON.stringify(message)});`;
}

function loopGuards(root: string): Plugin {
  return {
    name: 'loop guards',
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.ts$/ }, async ({ path }) => {
        const name = relative(root, path).replaceAll('\\', '/');
        return { loader: 'ts', contents: guardLoops(await readFile(path, 'utf8'), name) };
      }),
  };
}
