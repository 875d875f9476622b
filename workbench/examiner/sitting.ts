import * as esbuild from 'esbuild';
import { LearnerCode } from '../build/learner-code';
import { SourceMaps } from '../build/source-maps';
import type { Chapter } from '../course/chapter';
import { chapterById } from '../course/lookup';
import { choiceForTests, type LoadFile } from '../course/ownership';
import { taskOf } from '../course/titles';
import { filesUnder, readText, type Workbook } from '../course/workbook';
import { type ChapterId, REFERENCE } from '../heap/reference';
import { nodeHost, type Python } from '../kit/node-host';
import type { CollectedTest } from '../runner/collect';
import { compileSuite, type Suite } from '../runner/suite';
import type { ListedTest, Outcome } from './examiner';
import { CANNOT_START, type Failure, readFailure, textOf, titleInTask } from './failure';
import { Limits } from './limits';

type Result = Omit<Outcome, 'logged'>;

/** The tests of one chapter at a time, on the learner's code. Only what changes is compiled again. */
export class Sitting {
  private readonly limits = new Limits();
  private readonly maps = new SourceMaps();
  private readonly code: FolderCache<LearnerCode>;
  private readonly suites: FolderCache<Promise<Suite>>;
  private tests: CollectedTest[] = [];

  constructor(
    private readonly workbook: Workbook,
    private readonly python: Python,
  ) {
    const { maps } = this;
    this.code = new FolderCache(
      workbook,
      'chapters',
      () => new LearnerCode(workbook, esbuild, maps),
    );
    this.suites = new FolderCache(workbook, 'tests', (one) => compileSuite(workbook, one, maps));
  }

  async open(id: ChapterId, without: readonly ChapterId[]): Promise<Result> {
    const { workbook, python } = this;
    const chapter = chapterById(id);
    const load: LoadFile = (one, file) =>
      without.includes(one.id) ? REFERENCE[one.id] : this.code.get(one).load(one, file);
    try {
      const suite = await this.suites.get(chapter);
      this.tests = this.limits.run('small', () => {
        const choice = choiceForTests(workbook.read, chapter, load);
        return suite(nodeHost(workbook, () => choice, python, workbook.read));
      });
    } catch (error) {
      return { failure: this.explain(CANNOT_START, error) };
    }
    this.tests.sort((a, b) => listed(a, 0).task - listed(b, 0).task);
    return { tests: this.tests.map(listed) };
  }

  run(index: number): Result {
    const test = this.tests[index];
    try {
      this.limits.run(index === 0 ? 'small' : 'any', test.body);
      return {};
    } catch (error) {
      return { failure: this.explain(listed(test, index).title, error) };
    }
  }

  private explain(title: string, thrown: unknown): Failure {
    const text = thrown instanceof Error ? textOf(thrown) : String(thrown);
    return readFailure(title, this.maps.translate(text));
  }
}

function listed({ blocks, title }: CollectedTest, index: number): ListedTest {
  return { index, task: taskOf(blocks) ?? 1, title: titleInTask(blocks, title) };
}

/** Keeps something for each chapter, until the TypeScript in its folder changes. */
class FolderCache<Value> {
  private readonly kept = new Map<Chapter, { sources: string; value: Value }>();

  constructor(
    private readonly workbook: Workbook,
    private readonly tree: 'chapters' | 'tests',
    private readonly make: (chapter: Chapter) => Value,
  ) {}

  get(chapter: Chapter): Value {
    const path = (file = ''): string => this.workbook.path(this.tree, chapter.id, file);
    const files = filesUnder(path()).filter((file) => file.endsWith('.ts'));
    const sources = files.map((file) => `${file}\0${readText(path(file))}`).join('\0');
    if (this.kept.get(chapter)?.sources !== sources) {
      this.kept.set(chapter, { sources, value: this.make(chapter) });
    }
    return this.kept.get(chapter)!.value;
  }
}
