// `heap-kata export`: the grader and an exam, packed as a grading service expects them.
import { cpSync, createWriteStream, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { build, version } from 'esbuild';
import { ZipFile } from 'yazl';
import { BUNDLE_OPTIONS } from '../../build/modules';
import { scratchWorkbook } from '../../course/scratch';
import { filesUnder, type Workbook } from '../../course/workbook';
import { writeExam } from '../exam';
import { requireEmpty } from '../folders';
import { scoresOf } from '../score';
import { readSettings, type Settings, type SettingsOptions, toWritten } from '../settings';
import type { Service } from './results';

export interface ExportOptions extends SettingsOptions {
  readonly out?: string;
}

const SOURCES = 'workbench/grader/services';
/** With this heap, even code that takes all it can leaves room in Gradescope's usual 768 MB. */
const GRADESCOPE_DEFAULTS = { megabytes: 400 };

/** Returns what to tell the instructor. */
export async function exportPackage(
  workbook: Workbook,
  service: Service,
  options: ExportOptions,
): Promise<string> {
  const settings = readSettings(options, service === 'gradescope' ? GRADESCOPE_DEFAULTS : {});
  if (service === 'classroom50') {
    const { out = 'classroom50' } = options;
    const tasks = scoresOf(settings, []).chapters.flatMap((chapter) => chapter.tasks);
    if (!tasks.every(({ max }) => Number.isInteger(max))) {
      throw new Error('Classroom 50 takes only whole points. Use whole numbers as weights.');
    }
    requireEmpty(out);
    await writePackage(workbook, service, settings, out);
    return `Copy what is in ${out} to CLASSROOM/autograders/ASSIGNMENT/. Anyone can read it there.`;
  }

  const { out = 'gradescope.zip' } = options;
  const { root } = scratchWorkbook();
  try {
    await writePackage(workbook, service, settings, root);
    await zipFolder(root, out);
  } finally {
    rmSync(root, { recursive: true });
  }
  return `Upload ${out} as the assignment's autograder.`;
}

async function writePackage(
  workbook: Workbook,
  service: Service,
  settings: Settings,
  folder: string,
): Promise<void> {
  await writeExam(workbook, settings.chapters, join(folder, 'exam'));
  cpSync(workbook.path(SOURCES, service), folder, { recursive: true });
  const { outputFiles } = await build({
    ...BUNDLE_OPTIONS,
    entryPoints: [workbook.path(SOURCES, 'main.ts')],
    minify: true,
  });
  writeFileSync(join(folder, 'grader.cjs'), outputFiles[0].text);
  writeFileSync(join(folder, 'settings.json'), JSON.stringify(toWritten(settings)));
  // The compiler is a native program, so the service installs the one for its own processor.
  const manifest = { private: true, dependencies: { esbuild: version } };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
}

async function zipFolder(folder: string, out: string): Promise<void> {
  const zip = new ZipFile();
  for (const file of filesUnder(folder)) {
    const isScript = file === 'setup.sh' || file === 'run_autograder';
    zip.addFile(join(folder, file), file, { mode: isScript ? 0o100755 : 0o100644 });
  }
  zip.end();
  mkdirSync(dirname(out), { recursive: true });
  await pipeline(zip.outputStream, createWriteStream(out));
}
