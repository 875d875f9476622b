// Tries each mutant on only the tests that reach it, the cheapest first, until one fails.
import * as fc from 'fast-check';
import type { CollectedTest } from '../runner/collect';
import { firstFailure } from '../runner/first-failure';
import type { TestsOn } from '../runner/variant';
import type { Instrumented, Mutant } from './stryker';
import { Switchboard } from './switchboard';

export type Verdict = 'failed' | 'endless' | 'survived' | 'unreached';

/** A test is taken to be endless at this many times the solution's steps, plus the spare ones. */
const STEP_FACTOR = 20;
const SPARE_STEPS = 100_000;
/** For a loop in supplied code, where no steps are counted. A busy machine must not reach it. */
const TIME_LIMIT_MS = 600_000;

/** What a test does on the solution. */
interface Baseline {
  readonly index: number;
  readonly steps: number;
  readonly milliseconds: number;
}

export class Trial {
  private readonly board = new Switchboard();
  private readonly tests: CollectedTest[];
  private readonly baselines: Baseline[];
  private lastKiller: Baseline | undefined;

  constructor(
    private readonly instrumented: Instrumented,
    private readonly testsOn: TestsOn,
  ) {
    Object.assign(globalThis, { __stryker__: this.board });
    this.tests = this.declare();
    this.baselines = this.tests.map((_, index) => this.measure(index));
    this.baselines.sort((a, b) => a.milliseconds - b.milliseconds);
    this.board.currentTestId = 'mutants';
  }

  judge({ id }: Mutant): Verdict {
    const { static: whileLoading, perTest } = this.board.mutantCoverage;
    this.board.activate(id);
    if (id in whileLoading) return this.reloadAndRun();
    const reaching = this.baselines.filter(({ index }) => perTest[index]?.[id] !== undefined);
    return reaching.length === 0 ? 'unreached' : this.run(this.tests, reaching);
  }

  /** A mutant that left the tests broken would make every later one look killed. */
  confirmTestsStillPass(): void {
    this.board.activate(null);
    this.board.allow(Infinity);
    const failure = firstFailure(this.tests, TIME_LIMIT_MS);
    if (failure === undefined) return;
    const { test, message } = failure;
    throw new Error(`The score is void: "${test.title}" now fails with no mutant.\n${message}`);
  }

  private declare(): CollectedTest[] {
    const tests = this.testsOn(this.instrumented.variant);
    // Nobody reads these failures, so finding their smallest input would be wasted work.
    fc.configureGlobal({ ...fc.readConfigureGlobal(), endOnFailure: true });
    return tests;
  }

  private measure(index: number): Baseline {
    this.board.currentTestId = String(index);
    this.board.allow(Infinity);
    const started = performance.now();
    const failure = firstFailure([this.tests[index]], TIME_LIMIT_MS);
    if (failure) throw new Error(`The solution fails "${failure.test.title}": ${failure.message}`);
    return { index, steps: this.board.steps, milliseconds: performance.now() - started };
  }

  /** A mutant that acts while the files load may affect any test. */
  private reloadAndRun(): Verdict {
    this.board.allow(Infinity);
    let tests: CollectedTest[];
    try {
      tests = this.declare();
    } catch {
      return 'failed';
    }
    return this.run(tests, this.baselines);
  }

  private run(tests: readonly CollectedTest[], chosen: readonly Baseline[]): Verdict {
    // Neighbouring mutants tend to fall to the same test.
    const likeliest = chosen.filter((baseline) => baseline === this.lastKiller);
    for (const baseline of new Set([...likeliest, ...chosen])) {
      this.board.allow(STEP_FACTOR * baseline.steps + SPARE_STEPS);
      const failure = firstFailure([tests[baseline.index]], TIME_LIMIT_MS);
      if (failure === undefined) continue;
      this.lastKiller = baseline;
      return failure.timedOut || this.board.overran ? 'endless' : 'failed';
    }
    return 'survived';
  }
}
