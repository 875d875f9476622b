import type { Chapter } from '../course/chapter';
import { HintLadder } from '../course/hints';
import { numberOf } from '../course/lookup';
import { MANIFEST } from '../course/manifest';
import { placeOfTask } from '../course/places';
import { Progress } from '../course/progress';
import type { Workbook } from '../course/workbook';
import { findCulprit } from '../examiner/blame';
import { Examiner } from '../examiner/examiner';
import { chapterHeading, describeLeftovers } from '../examiner/wording';
import { type FailedTest, findings } from './round';
import type { View } from './screen';
import { TypeChecker } from './type-checker';

/** How long a test may hold up a newer save, and how long before the screen names it. */
const PATIENCE_MILLISECONDS = 1500;

/** Thrown to abandon a round of tests whose code has been replaced. */
class Superseded extends Error {}

/** Decides what `npm start` tests next, and what it shows. */
export class Guide {
  view: View;
  /** Settles once the type errors of the latest save are in the view. */
  typesChecked: Promise<void> = Promise.resolve();

  private readonly progress: Progress;
  private readonly examiner: Examiner;
  private readonly typeChecker: TypeChecker;
  /** Each chapter's code as it was last saved. */
  private readonly fingerprints: Map<Chapter, string>;
  /** The chapter of the latest save, until a round has turned to it. */
  private saved: Chapter | undefined;
  /** The chapter that the learner left in order to mend an earlier one. */
  private interrupted: Chapter | undefined;
  private isTesting = false;
  private isSuperseded = false;
  private impatience: NodeJS.Timeout | undefined;

  constructor(
    private readonly workbook: Workbook,
    chosen: Chapter | undefined,
    private readonly show: (view: View) => void,
  ) {
    this.progress = new Progress(workbook);
    this.examiner = new Examiner(workbook);
    this.typeChecker = new TypeChecker(workbook);
    this.fingerprints = new Map(MANIFEST.map((one) => [one, this.progress.fingerprint(one)]));
    this.view = this.firstViewOf(chosen ?? this.progress.currentChapter() ?? MANIFEST.at(-1)!);
  }

  /** Tests a chapter if its code has changed, and so turns to it. */
  noteSave(chapter: Chapter): void {
    const fingerprint = this.progress.fingerprint(chapter);
    if (fingerprint === this.fingerprints.get(chapter)) return;
    this.fingerprints.set(chapter, fingerprint);
    if (this.saved !== this.view.chapter) this.saved = chapter;
    void this.test();
  }

  /** Tests until a task fails or every chapter passes. If that is under way, it starts again. */
  async test(): Promise<void> {
    if (this.isTesting) {
      this.isSuperseded = true;
      this.impatience ??= setTimeout(() => this.examiner.stop(), PATIENCE_MILLISECONDS);
      return;
    }
    this.isTesting = true;
    do {
      this.beginRound();
      try {
        while (await this.testChapter()) if (!this.moveOn()) break;
      } catch (error) {
        if (!(error instanceof Superseded)) throw error;
      }
    } while (this.isSuperseded);
    this.isTesting = false;
    this.update({ activity: undefined });
  }

  showNextHint(): void {
    const ladder = new HintLadder(this.workbook, this.view.chapter, this.view.task);
    // After the last, the key goes round them again.
    const next = (this.view.hint?.index ?? ladder.seen().length - 1) + 1;
    const index = next < ladder.hints.length ? next : 0;
    const hint = ladder.seen()[index] ?? ladder.climb().at(-1);
    this.update({ hint: hint && { index, text: ladder.describe(hint) } });
  }

  stop(): void {
    this.examiner.stop();
    this.typeChecker.stop();
  }

  private beginRound(): void {
    clearTimeout(this.impatience);
    this.impatience = undefined;
    this.isSuperseded = false;
    const { saved, view } = this;
    this.saved = undefined;
    if (saved !== undefined && saved !== view.chapter) {
      if (numberOf(saved) < numberOf(view.chapter)) this.interrupted ??= view.chapter;
      this.view = this.firstViewOf(saved);
    }
    this.view = { ...this.view, news: [] };
  }

  /** Returns whether the whole chapter passes. */
  private async testChapter(): Promise<boolean> {
    const { chapter, task, failure: lastFailure } = this.view;
    const fingerprint = this.progress.fingerprint(chapter);
    const heading = chapterHeading(this.workbook, chapter);
    const cleared = { failure: undefined, culprit: undefined, logged: [], typeErrors: [] };
    this.update({ ...cleared, heading, passed: [], activity: 'Testing…' });

    const { tests, failure, logged } = await this.roundExaminer.open(chapter);
    if (tests === undefined) {
      this.update({ failure, logged, taskPlace: placeOfTask(this.workbook, chapter, task) });
      this.checkTypes(chapter);
      return false;
    }

    let failed: FailedTest | undefined;
    let isFirst = true;
    for await (const finding of findings(this.roundExaminer, tests, {
      task,
      title: lastFailure?.title,
    })) {
      if ('passedTask' in finding) this.notePass(finding.passedTask);
      else this.noteFailure((failed = finding));
      // Only now, so that the compiler never competes with the verdict.
      if (isFirst) this.checkTypes(chapter);
      isFirst = false;
    }
    this.progress.record(chapter, fingerprint, this.view.passed.toSorted());
    if (failed === undefined) return this.view.passed.length === chapter.tasks.length;

    const { test, failure: cause } = failed;
    this.update({
      culprit: await findCulprit(this.workbook, this.roundExaminer, chapter, test.task, cause),
    });
    return false;
  }

  private notePass(passedTask: number): void {
    const { chapter, task, passed } = this.view;
    this.view = { ...this.view, passed: [...passed, passedTask] };
    if (passedTask !== task) return this.update({});
    this.turnTo(Math.min(task + 1, chapter.tasks.length));
    this.update({ news: [`Task ${task} of chapter ${numberOf(chapter)} passes.`] });
  }

  private noteFailure({ test, failure, logged }: FailedTest): void {
    if (test.task < this.view.task) this.view = { ...this.view, news: [] };
    this.turnTo(test.task);
    const taskPlace = placeOfTask(this.workbook, this.view.chapter, test.task);
    this.update({ failure, logged, taskPlace });
  }

  private turnTo(task: number): void {
    if (task !== this.view.task) this.view = { ...this.view, task, hint: undefined };
  }

  /** Turns from a chapter that passes to one that does not, and returns whether there is one. */
  private moveOn(): boolean {
    const { chapter } = this.view;
    const later = MANIFEST.slice(MANIFEST.indexOf(chapter) + 1);
    const next = [this.interrupted, ...later, ...MANIFEST].find(
      (one) => one !== undefined && !this.progress.hasPassed(one),
    );
    this.interrupted = undefined;
    const news = [
      next ? `Chapter ${numberOf(chapter)} passes all its tests.` : 'Every chapter passes.',
      ...describeLeftovers(this.progress, chapter),
    ];
    this.view = { ...(next ? this.firstViewOf(next) : this.view), news };
    return next !== undefined;
  }

  private checkTypes(chapter: Chapter): void {
    this.typesChecked = this.typeChecker.errorsIn(chapter).then((typeErrors) => {
      if (typeErrors !== undefined && chapter === this.view.chapter) this.update({ typeErrors });
    });
  }

  /** The examiner, for a round: it names a slow test, and gives up once there is newer code. */
  private readonly roundExaminer: Pick<Examiner, 'open' | 'run'> = {
    open: (chapter, without) => this.wait('loading', this.examiner.open(chapter, without)),
    run: (test) => this.wait(test.title, this.examiner.run(test)),
  };

  private async wait<Result>(what: string, answer: Promise<Result>): Promise<Result> {
    const nameIt = (): void => this.update({ activity: `Testing… ${what}` });
    const timer = setTimeout(nameIt, PATIENCE_MILLISECONDS);
    const result = await answer;
    clearTimeout(timer);
    if (this.isSuperseded) throw new Superseded();
    this.view = { ...this.view, activity: 'Testing…' };
    return result;
  }

  private firstViewOf(chapter: Chapter): View {
    return {
      chapter,
      heading: chapterHeading(this.workbook, chapter),
      passedElsewhere: new Map(MANIFEST.map((one) => [one, this.progress.passedTasks(one).length])),
      task: this.progress.currentTask(chapter),
      passed: [],
      news: [],
      logged: [],
      typeErrors: [],
    };
  }

  private update(changes: Partial<View>): void {
    this.view = { ...this.view, ...changes };
    this.show(this.view);
  }
}
