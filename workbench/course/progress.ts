// How far the learner is. It never runs their code, which might not return: jest's verdicts are
// kept in .cache/, and each counts only while the files that it was about are unchanged.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { Chapter } from './chapter';
import { filesOf, learnersPath, taskNumbersOf } from './lookup';
import { MANIFEST } from './manifest';
import { Memo } from './memo';
import { findTodos, type Todo } from './todos';
import { filesUnder, readText, type Workbook } from './workbook';

export class Progress {
  constructor(private readonly workbook: Workbook) {}

  /** Changes whenever the learner's code for a chapter does, or its tests. */
  fingerprint(chapter: Chapter): string {
    const hash = createHash('sha1');
    for (const tree of ['chapters', 'tests']) {
      const folder = this.workbook.path(tree, chapter.id);
      for (const file of filesUnder(folder).filter((name) => /\.(ts|py)$/.test(name))) {
        hash.update(`${file}\0${readText(join(folder, file))}\0`);
      }
    }
    return hash.digest('hex');
  }

  /** The calls of `todo` that are left, each with its file's path from the project's root. */
  todos(chapter: Chapter): (Todo & { path: string })[] {
    return filesOf(chapter).flatMap((file) => {
      const path = learnersPath(chapter, file);
      return findTodos(this.workbook.read(chapter, file) ?? '', file).map((todo) => ({
        ...todo,
        path,
      }));
    });
  }

  /** The tasks that have no `todo` left, right or wrong. */
  writtenTasks(chapter: Chapter): number[] {
    const left = this.todos(chapter).map((todo) => todo.task);
    const exists = (task: number): boolean =>
      this.workbook.read(chapter, chapter.tasks[task - 1].file) !== undefined;
    return taskNumbersOf(chapter).filter((task) => exists(task) && !left.includes(task));
  }

  /** The tasks whose tests are known to pass on the code as it is now. */
  passedTasks(chapter: Chapter): number[] {
    const record = this.latestRecord(chapter);
    return record && record.fingerprint === this.fingerprint(chapter) ? record.tasks : [];
  }

  /** The first task that is not written, or that did not pass when the chapter was last tested. */
  currentTask(chapter: Chapter): number {
    const written = this.writtenTasks(chapter);
    const passed = this.latestRecord(chapter)?.tasks ?? written;
    const isOpen = (task: number): boolean => !written.includes(task) || !passed.includes(task);
    return taskNumbersOf(chapter).find(isOpen) ?? chapter.tasks.length;
  }

  hasPassed(chapter: Chapter): boolean {
    return this.passedTasks(chapter).length === chapter.tasks.length;
  }

  /** Keeps a verdict on the code that had `fingerprint` when the run began. */
  record(chapter: Chapter, fingerprint: string, passedTasks: readonly number[]): void {
    this.memoOf(chapter).write(fingerprint, ...passedTasks);
  }

  /** Where to carry on: a chapter that is under way, or else the next after those that pass. */
  currentChapter(): Chapter | undefined {
    const open = MANIFEST.filter((chapter) => !this.hasPassed(chapter));
    const underWay = open.find((chapter) => this.writtenTasks(chapter).length > 0);
    const lastPassed = MANIFEST.findLastIndex((chapter) => !open.includes(chapter));
    return underWay ?? MANIFEST[lastPassed + 1] ?? open[0];
  }

  describe(): string {
    const count = (tasksOf: (chapter: Chapter) => readonly unknown[]): number =>
      MANIFEST.flatMap(tasksOf).length;
    const total = count((chapter) => chapter.tasks);
    const written = count((chapter) => this.writtenTasks(chapter));
    const passed = count((chapter) => this.passedTasks(chapter));
    return `${written} of ${total} tasks written, ${passed} known to pass`;
  }

  private latestRecord(chapter: Chapter): { fingerprint: string; tasks: number[] } | undefined {
    const words = this.memoOf(chapter).read();
    return words && { fingerprint: words[0], tasks: words.slice(1).map(Number) };
  }

  private memoOf(chapter: Chapter): Memo {
    return new Memo(this.workbook, 'progress', chapter.id);
  }
}
