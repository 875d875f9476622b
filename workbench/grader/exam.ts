// An exam is a folder with all that the sandbox may read: the instructor's tests, the supplied code
// and the reference as one script, and the tests' Python programs and recordings.
import { execFileSync } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { BUNDLE_OPTIONS } from '../build/modules';
import type { Chapter } from '../course/chapter';
import { filesUnder, type Workbook } from '../course/workbook';
import { readWasm } from '../interpreter/syntax/wasm-files';
import { writeInto } from './folders';
import { PREPARE, WORKER } from './protocol';

/**
 * Jest takes anything with an `asymmetricMatch` method at its word, and fast-check skips an input if
 * what is thrown has a `footprint`. In an exam, both have names that a student cannot know.
 */
const TRUSTED_NAMES = ['asymmetricMatch', 'footprint'];
const SECRET = '$secret$';

/** Writes the exam for some chapters into a folder, and returns a fingerprint of it. */
export async function writeExam(
  workbook: Workbook,
  chapters: readonly Chapter[],
  folder: string,
): Promise<string> {
  const hash = createHash('sha256');
  const write = (path: string, contents: string | Uint8Array, hashed = contents): void => {
    hash.update(`${path}\0`).update(hashed);
    writeInto(folder, path, contents);
  };

  const script = await bundleWorker(workbook, chapters);
  write(WORKER, script.replaceAll(SECRET, randomUUID().replaceAll('-', '')), script);
  for (const [name, bytes] of Object.entries(readWasm())) write(`${name}.wasm`, bytes);
  for (const file of filesUnder(workbook.path('tests'))) {
    if (!/^\d\d-.*\.(py|out|err)$/.test(file)) continue;
    write(`tests/${file}`, readFileSync(workbook.path('tests', file)));
  }
  // The script does it, as the workbook's compiler may be newer than the one in this command.
  execFileSync(process.execPath, [join(folder, WORKER), PREPARE]);
  return hash.digest('hex');
}

async function bundleWorker(workbook: Workbook, chapters: readonly Chapter[]): Promise<string> {
  const suites = chapters.map((chapter) => {
    const loads = workbook.testFiles(chapter).map((file) => `require(${JSON.stringify(file)});`);
    return `'${chapter.id}': () => { ${loads.join(' ')} }`;
  });
  const contents = `import { work } from './workbench/grader/inside/worker'; work({ ${suites} });`;
  const { outputFiles } = await build({
    ...BUNDLE_OPTIONS,
    absWorkingDir: workbook.root,
    stdin: { contents, resolveDir: workbook.root },
    // A stack trace gives away the receiver and the function of any frame that is not strict.
    banner: { js: "'use strict';" },
    // The package's ES module needs `import.meta`, which a CommonJS bundle lacks.
    alias: { 'web-tree-sitter': require.resolve('web-tree-sitter') },
    mangleProps: new RegExp(`^(${TRUSTED_NAMES.join('|')})$`),
    mangleQuoted: true,
    mangleCache: Object.fromEntries(TRUSTED_NAMES.map((name) => [name, name + SECRET])),
    minifyWhitespace: true,
  });
  return outputFiles[0].text;
}
