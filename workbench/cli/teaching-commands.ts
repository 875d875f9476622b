// The instructor's commands. Their code is loaded only when one is used, and from the workbook's
// source, so that it agrees with the tests and the manifest as they are now.
import { existsSync } from 'node:fs';
import { Argument, type Command } from 'commander';
import { BUNDLE_OPTIONS, evaluate } from '../build/modules';
import { Workbook } from '../course/workbook';
import type * as Grade from '../grader/grade';
import type * as Handout from '../grader/handout';
import { printable } from '../grader/reports/text';
import type * as Export from '../grader/services/export';
import { type Service, SERVICES } from '../grader/services/results';
import type { SettingsOptions } from '../grader/settings';
import { EXIT } from './exit-codes';
import { count } from './options';

export function addTeachingCommands(program: Command): void {
  withScoring(program.command('grade'))
    .description('grade a workbook, or a whole class, in a sandbox')
    .argument('<path>', 'a workbook, a folder of submissions, or a Canvas or Moodle download')
    .requiredOption('--out <folder>', 'where the reports go; run again to resume')
    .option('--sheet <file.csv>', 'a Canvas or Moodle sheet, to fill in as import.csv')
    .option('--column <title>', "the sheet's column for the grade")
    .option('--jobs <count>', 'students to grade at once (default: one for each core)', count)
    .action((path: string, options: Grade.GradeOptions) =>
      using<typeof Grade>('grade.ts', ({ grade }, workbook) => grade(workbook, path, options, say)),
    );

  withChapters(program.command('handout'))
    .description('write a student edition, without the solutions')
    .argument('<folder>', 'a new or empty folder')
    .action((folder: string, options: SettingsOptions) =>
      using<typeof Handout>('handout.ts', async ({ handout }, workbook) =>
        say(await handout(workbook, folder, options)),
      ),
    );

  withScoring(program.command('export'))
    .description('write an autograder for a grading service')
    .addArgument(new Argument('<service>').choices(SERVICES))
    .option('--out <path>', 'where to write it (default: gradescope.zip, or classroom50/)')
    .action((service: Service, options: Export.ExportOptions) =>
      using<typeof Export>('services/export.ts', async ({ exportPackage }, workbook) =>
        say(await exportPackage(workbook, service, options)),
      ),
    );
}

function withChapters(command: Command): Command {
  return command
    .option('--settings <file.json>', 'settings, which the options below override')
    .option('--chapters <list>', 'only these chapters, as in 1-4,7');
}

function withScoring(command: Command): Command {
  return withChapters(command)
    .option('--weights <list>', "multiply some chapters' points, as in 3=2,16=0.5")
    .option('--seed <number>', 'a private seed for the generated tests');
}

function say(line: string): void {
  console.error(printable(line));
}

/** Loads a file of workbench/grader. It is never the current folder's, which may be a student's. */
async function using<Module>(
  file: string,
  use: (module: Module, workbook: Workbook) => Promise<void>,
): Promise<void> {
  // Unlike the signal's own default, an exit lets temporary files be removed.
  process.once('SIGINT', () => process.exit(EXIT.interrupted));
  try {
    const workbook = Workbook.around(__dirname);
    const needed = ['solutions', 'node_modules/expect'];
    if (!workbook || !needed.every((path) => existsSync(workbook.path(path)))) {
      throw new Error('This command needs the full workbook: run `npm ci` in a clone of it.');
    }
    const entry = workbook.path('workbench', 'grader', file);
    const { buildSync } = await import('esbuild');
    const bundle = buildSync({ ...BUNDLE_OPTIONS, entryPoints: [entry], packages: 'external' });
    await use(evaluate(bundle.outputFiles[0].text, entry) as Module, workbook);
  } catch (error) {
    say(`heap-kata: ${(error as Error).message}`);
    process.exit(EXIT.refused);
  }
}
