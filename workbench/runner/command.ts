import { program } from 'commander';
import type { Chapter } from '../course/chapter';
import { chaptersMatching } from '../course/lookup';
import { Workbook } from '../course/workbook';
import { loadParser, runProgram } from '../interpreter';
import { readWasm } from '../interpreter/syntax/wasm-files';
import { prepareTests, type TestsOn } from './variant';

/** Checks one chapter, prints what it finds, and returns whether the chapter passed. */
type Check = (workbook: Workbook, chapter: Chapter, testsOn: TestsOn) => boolean | Promise<boolean>;

/**
 * Runs `npm run NAME -- FILTER…`, a script that checks one chapter after another. Returns whether
 * it got to the end, whatever the checks found.
 */
export async function checkChapters(
  name: string,
  description: string,
  check: Check,
): Promise<boolean> {
  async function main(filters: string[]): Promise<void> {
    const workbook = Workbook.own();
    const python = { runProgram, parser: await loadParser(readWasm()) };
    for (const chapter of new Set(filters.flatMap(chaptersMatching))) {
      const testsOn = await prepareTests(workbook, chapter, () => python);
      if (!(await check(workbook, chapter, testsOn))) process.exitCode = 1;
    }
  }

  program
    .name(`npm run ${name} --`)
    .description(description)
    .argument('[filters...]', 'only chapters with one of these texts in their names', [''])
    .action(main);
  try {
    await program.parseAsync();
    return true;
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
    return false;
  }
}
