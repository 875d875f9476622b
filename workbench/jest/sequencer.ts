import Sequencer from '@jest/test-sequencer';
import type { Test } from '@jest/reporters';

const LONGEST = /[\\/](programs|learner-loop|cli)\.test\.ts$/;

/** Starts the longest files first. Until jest has timed them, it takes a short file for a quick one. */
export class LongestFirst extends Sequencer {
  override async sort(tests: Test[]): Promise<Test[]> {
    const rank = ({ path }: Test): number => (LONGEST.test(path) ? 0 : 1);
    return (await super.sort(tests)).sort((a, b) => rank(a) - rank(b));
  }
}
