// Python tasks: their starters, and that real CPython judges chapter 14's as the model does.
import { PROFILES } from '#given';
import { chapterById, filesOf, isPython } from '../../workbench/course/lookup';
import { isFinished } from '../../workbench/course/ownership';
import { generateStage } from '../../workbench/course/starters/generate';
import { pythonStageOf } from '../../workbench/course/starters/python-stage';
import { findTodos } from '../../workbench/course/todos';
import { Workbook } from '../../workbench/course/workbook';
import { assemble } from '../../workbench/heap/assemble';
import { REFERENCE } from '../../workbench/heap/reference';
import { checksIn, withExam, withoutCollector } from '../14-leaks/exam';

const chapter = chapterById('14-leaks');
const stage = (written: number) => generateStage(Workbook.own(), chapter, written);

test('a starter has the old lines and a TODO, and a later stage the new lines', () => {
  const solution = 'if a:\n  # #region task 3\n  # was: old()\n  new()\n  # #endregion\n';
  const [before, after] = [2, 3].map((written) => pythonStageOf(chapter, solution, written));
  expect(before).toMatch(/\n\nif a:\n {2}old\(\)\n$/);
  expect(after).toMatch(/\n\nif a:\n {2}new\(\)\n$/);
  expect(findTodos(before, 'a.py')).toEqual([{ line: 2, task: 3 }]);
  expect(findTodos(`${after}todo()`, 'a.py')).toEqual([]);
});

test("the learner's finder is in use before the cures are written", () => {
  const finished = [1, 2]
    .map(stage)
    .map((files) => isFinished(chapter, (_, file) => files.get(file)));
  expect(finished).toEqual([false, true]);
});

const { recordings } = kitHost.readProgram('tests/14-leaks/exams/on_cpython.py');

test.each(recordings)('on $version, each starter leaks and no cure does', ({ version, output }) => {
  const trees = Object.entries({ chapters: stage(0), solutions: stage(chapter.tasks.length) });
  const lines = filesOf(chapter)
    .filter(isPython)
    .flatMap((file) =>
      trees.flatMap(([tree, files]) => {
        const heap = withoutCollector(assemble(REFERENCE, PROFILES[version]));
        const run = kitHost.runPython(withExam(files.get(file)!, file, [3, 8, 1]), file, heap);
        const failed = checksIn(run.output).filter(({ actual, expected }) => actual !== expected);
        expect(run.errorOutput).toBe('');
        expect(new Set(failed.map(({ actual }) => actual))).toEqual(
          new Set(tree === 'chapters' ? ["'alive'"] : []),
        );
        const faults = failed.map(({ operation, actual }) => `  ${operation}: ${actual}\n`);
        return [`${tree}/14-leaks/${file}\n`, ...faults];
      }),
    );
  expect(lines.join('')).toBe(output);
});
