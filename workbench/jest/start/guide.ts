import type { TestResult } from '@jest/reporters';
import type { Chapter } from '../../course/chapter';
import { MANIFEST } from '../../course/manifest';
import { Progress } from '../../course/progress';
import type { Workbook } from '../../course/workbook';
import { passedTasks, verdictsOf } from '../verdict';
import { describeLeftovers } from '../wording';
import { taskScreen } from './screen';

/** Decides which chapter `npm start` tests next, and what it shows. */
export class Guide {
  /** The chapter to test. */
  chapter: Chapter;
  private readonly progress: Progress;
  /** Each chapter's code as it was when the latest run began. */
  private fingerprints: Map<Chapter, string>;
  /** What to say about a chapter that has just passed, above the next one's first task. */
  private news: string[] = [];

  constructor(
    private readonly workbook: Workbook,
    chosen?: Chapter,
  ) {
    this.progress = new Progress(workbook);
    this.chapter = chosen ?? this.progress.currentChapter() ?? MANIFEST[MANIFEST.length - 1];
    this.fingerprints = this.takeFingerprints();
  }

  /** Turns to the chapter that the learner has saved, and says whether there is one. */
  followEdits(): boolean {
    const before = this.fingerprints;
    this.fingerprints = this.takeFingerprints();
    const edited = MANIFEST.filter((one) => before.get(one) !== this.fingerprints.get(one));
    if (edited.length > 0 && !edited.includes(this.chapter)) this.chapter = edited[0];
    return edited.length > 0;
  }

  /** What to show after a run, or undefined if another run should come first. */
  conclude(results: readonly TestResult[]): string | undefined {
    const { chapter, progress } = this;
    const tested = this.fingerprints.get(chapter) ?? '';
    // Jest ignores a save that comes during a run.
    if (this.followEdits()) return undefined;

    const verdict = verdictsOf(this.workbook, results).find((one) => one.chapter === chapter);
    if (verdict === undefined) return `No test of ${chapter.id} ran. Press a to run them all.`;
    progress.record(chapter, tested, passedTasks(verdict));

    const next = progress.hasPassed(chapter) ? this.nextChapter() : undefined;
    if (next === undefined) return taskScreen(this.workbook, verdict, this.news.splice(0));
    this.news = [`${chapter.id} passes all its tests.`, ...describeLeftovers(progress, chapter)];
    this.chapter = next;
    return undefined;
  }

  private nextChapter(): Chapter | undefined {
    const later = MANIFEST.slice(MANIFEST.indexOf(this.chapter) + 1);
    return [...later, ...MANIFEST].find((chapter) => !this.progress.hasPassed(chapter));
  }

  private takeFingerprints(): Map<Chapter, string> {
    return new Map(MANIFEST.map((chapter) => [chapter, this.progress.fingerprint(chapter)]));
  }
}
