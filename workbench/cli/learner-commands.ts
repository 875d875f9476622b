import type { Command } from 'commander';
import { createRequire } from 'node:module';
import { Workbook } from '../course/workbook';
import { EXIT } from './exit-codes';
import type * as Actions from './learner-actions';

const CHAPTER = 'a chapter, as 3, 03 or refcounting';

/** `heap-kata status`, `hint`, `solution` and `reset`. */
export function addLearnerCommands(program: Command): void {
  program
    .command('status')
    .description('show how far you are in each chapter, and what is next')
    .action(() => inWorkbook((actions, workbook) => actions.status(workbook)));

  program
    .command('hint')
    .description("show a task's next hint, after those that you have seen")
    .argument('[chapter]', `${CHAPTER}; by default, the one that you are in`)
    .argument('[task]', "a task's number; by default, the first that does not pass")
    .action((chapter?: string, task?: string) =>
      inWorkbook((actions, workbook) => actions.hint(workbook, chapter, task)),
    );

  program
    .command('solution')
    .description('show how the reference differs from your code')
    .argument('[chapter]', `${CHAPTER}; by default, the one that you are in`)
    .argument('[task]', 'show the reference only as far as this task')
    .option('-y, --yes', 'do not ask, though the chapter does not pass yet', false)
    .action((chapter: string | undefined, task: string | undefined, { yes }: { yes: boolean }) =>
      inWorkbook((actions, workbook) => actions.solution(workbook, chapter, task, yes)),
    );

  program
    .command('reset')
    .description("put a chapter's starter back, and keep a copy of your work")
    .argument('<chapter>', CHAPTER)
    .action((chapter: string) =>
      inWorkbook((actions, workbook) => actions.reset(workbook, chapter)),
    );
}

/**
 * The actions are loaded from the workbook itself. So they match its release, and neither they nor
 * the compiler that they need add to the start of `heap-kata run`.
 */
async function inWorkbook(
  act: (actions: typeof Actions, workbook: Workbook) => void | Promise<void>,
): Promise<void> {
  try {
    const workbook = Workbook.around(process.cwd());
    if (workbook === undefined) {
      throw new Error('This folder is not in a workbook. `heap-kata init DIR` makes one.');
    }
    const load = createRequire(workbook.loader)(workbook.loader);
    await act(load('cli/learner-actions.ts'), workbook);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const missing = `${message.split('\n')[0]}. Run \`npm install\` in the workbook.`;
    console.error(`heap-kata: ${code === 'MODULE_NOT_FOUND' ? missing : message}`);
    process.exitCode = EXIT.refused;
  }
}
