import { build, type BuildFailure } from 'esbuild';
import { BUNDLE_OPTIONS, GIVEN_IMPORTS } from '../build/modules';
import { codeFilesOf } from '../course/lookup';
import { learnersChapters } from '../course/ownership';
import { Workbook } from '../course/workbook';

/** The learner's finished chapters as one script. `LearnerScript` in engine/learner.ts is its type. */
export async function learnerBundle(workbook = Workbook.own()): Promise<string> {
  const chapters = learnersChapters(workbook.read).map((chapter) => {
    const files = codeFilesOf(chapter).map((file) => `require('./chapters/${chapter.id}/${file}')`);
    return `'${chapter.id}': [${files.join()}]`;
  });
  const body = await build({
    ...BUNDLE_OPTIONS,
    platform: 'browser',
    format: 'cjs',
    absWorkingDir: workbook.root,
    stdin: { contents: `module.exports = {${chapters.join()}};`, resolveDir: workbook.root },
    external: GIVEN_IMPORTS,
  }).then(
    ({ outputFiles }) => `const module = {};\n${outputFiles[0].text}\nreturn module.exports;`,
    (error: Partial<BuildFailure>) => {
      const [first] = error.errors ?? [];
      if (!first?.location) throw error;
      const { file, line } = first.location;
      return `return ${JSON.stringify(`${file}:${line} does not compile: ${first.text}`)};`;
    },
  );
  return `globalThis.heapKataLearner = (require) => {\n'use strict';\n${body}\n};\n`;
}
