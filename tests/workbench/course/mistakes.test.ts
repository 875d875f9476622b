import { type Mistake, mistakeFault, testsFrom } from '../../../workbench/course/checks/mistakes';
import { chapterById } from '../../../workbench/course/lookup';
import { Trial } from '../../../workbench/mutation/trial';
import type { Mutant } from '../../../workbench/mutation/stryker';
import type { Switchboard } from '../../../workbench/mutation/switchboard';
import type { CollectedTest } from '../../../workbench/runner/collect';
import type { TestsOn } from '../../../workbench/runner/variant';

function testOf(task: number, body: () => void): CollectedTest {
  return { blocks: [`Task ${task}: A task`], title: `test ${task}`, body };
}

describe('a mistake', () => {
  const solution = new Map([['sum.js', 'return 1 + 1;']]);
  const testsOn: TestsOn = (variant) => {
    const sum = new Function(variant.get('sum.js')!);
    const demand = (rule: string) => () => {
      if (sum() !== 2) throw new Error(rule);
    };
    return [testOf(1, demand('One and one make two')), testOf(2, demand('Later'))];
  };
  const mistake: Mistake = { title: '', file: 'sum.js', find: '+', replace: '-', rule: 'make two' };

  test("meets the tests in the order of their tasks, from its file's first", () => {
    const shuffled = () => [6, 3, 4, 1, 5].map((task) => testOf(task, () => {}));
    const tests = testsFrom(chapterById('02-arenas'), 'reallocate.ts', shuffled)(solution);
    expect(tests.map(({ title }) => title)).toEqual(['test 4', 'test 5', 'test 6']);
  });

  test('is accepted if the first failure names its rule', () => {
    expect(mistakeFault(mistake, solution, testsOn)).toBeUndefined();
  });

  test.each([
    [{ rule: 'Later' }, '"test 1" fails first, and does not say "Later"'],
    [{ rule: '' }, 'names no rule'],
    [{ replace: '+ 0 +' }, 'passes every test'],
    [{ replace: '+ )' }, 'does not load'],
    [{ find: '1' }, 'occurs 2 times'],
    [{ find: '*' }, 'occurs 0 times'],
    [{ file: 'other.js' }, 'no file other.js'],
    [{ find: 'return', replace: 'for (;;);' }, 'did not end within 500 ms'],
  ])('with %j is a fault', (change, fault) => {
    expect(mistakeFault({ ...mistake, ...change }, solution, testsOn, 500)).toContain(fault);
  });
});

describe('a mutant', () => {
  /** A switch, as Stryker writes it. */
  function isOn(id: string) {
    const board: Switchboard = Reflect.get(globalThis, '__stryker__');
    if (board.activeMutant === id) return true;
    const { currentTestId: current, mutantCoverage: coverage } = board;
    (current ? (coverage.perTest[current] ??= {}) : coverage.static)[id] = 1;
    return false;
  }

  function newTrial() {
    let spoilt = false;
    return new Trial({ variant: new Map(), mutants: [] }, () => {
      const loadedWrongly = isOn('acts on loading');
      return [
        testOf(1, () => expect([isOn('is wrong'), loadedWrongly]).toEqual([false, false])),
        testOf(2, () => void isOn('is harmless')),
        testOf(3, () => expect((spoilt ||= isOn('spoils'))).toBe(false)),
        testOf(4, () => {
          while (isOn('loops'));
        }),
      ];
    });
  }

  test.each([
    ['is wrong', 'failed'],
    ['acts on loading', 'failed'],
    ['loops', 'endless'],
    ['is harmless', 'survived'],
    ['is in dead code', 'unreached'],
  ])('that %s is judged: %s', (id, verdict) => {
    const trial = newTrial();
    expect(trial.judge({ id } as Mutant)).toBe(verdict);
    expect(() => trial.confirmTestsStillPass()).not.toThrow();
  });

  test('that leaves a test broken voids the score', () => {
    const trial = newTrial();
    trial.judge({ id: 'spoils' } as Mutant);
    expect(() => trial.confirmTestsStillPass()).toThrow('void');
  });
});
