import { PROFILES, todo, TodoError } from '#given';
import { expectRule, fc } from '#kit';
import { layoutFaults, stageFaults } from '../../../workbench/course/checks/stages';
import { chapterById } from '../../../workbench/course/lookup';
import { assemble } from '../../../workbench/heap/assemble';
import { REFERENCE } from '../../../workbench/heap/reference';
import { checkProperty } from '../../../workbench/kit/property';
import { collectTests, failureOf } from '../../../workbench/runner/collect';

type JestGlobals = { describe: jest.Describe; test: jest.It; expect: jest.Expect };

describe('a broken rule', () => {
  test('names the rule and the operation, with expected beside actual', () => {
    expect(() => expectRule('Sums add up', 'sum(1, 2)', [4], [3])).toThrow(
      'Sums add up\n  Operation: sum(1, 2)\n  Expected:  [3]\n  Actual:    [4]',
    );
  });

  test('says where two long arrays part', () => {
    const zeros = new Array(100).fill(0);
    expect(() => expectRule('', '', zeros.with(77, 1), zeros)).toThrow('item 77 should be 0');
  });

  test('shows a record by its address, without all that it is linked to', () => {
    const { pools } = assemble(REFERENCE, PROFILES['3.14']);
    const pool = pools.poolOf(pools.allocate(8));
    expect(() => expectRule('', '', pool, undefined)).toThrow(/Actual: +<Pool at 0x[\da-f]+>$/);
  });
});

describe('a property', () => {
  test('fails with its own message, for the smallest input', () => {
    const check = (n: number) => expectRule('Small', `small(${n})`, n < 10, true);
    expect(() => checkProperty(fc.nat(), check, 100)).toThrow(/small\(10\)[^]*Input: +10 \(seed/);
  });

  test('fails if its check returns false', () => {
    expect(() => checkProperty(fc.nat(), () => false, 100)).toThrow('returning false');
  });

  test('stops at the first missing body', () => {
    const check = jest.fn(() => todo('01-pools', 1, 'sizeClassOf'));
    expect(() => checkProperty(fc.array(fc.nat()), check, 100)).toThrow(TodoError);
    expect(check).toHaveBeenCalledTimes(1);
  });

  test('gets the same inputs on every run', () => {
    const inputs = () => {
      const seen: number[] = [];
      checkProperty(fc.nat(), (n) => void seen.push(n), 20);
      return seen;
    };
    expect(inputs()).toEqual(inputs());
  });
});

describe('the small runner', () => {
  test('declares and judges tests as jest does', () => {
    const tests = collectTests((globals) => {
      const { describe, test, expect } = globals as JestGlobals;
      describe.each(['a'])('block %s', () => {
        test.each([1, 2])('%i is one', (n) => expect(n).toBe(1));
      });
      test('waits', async () => {});
    });
    expect(tests.map((one) => [...one.blocks, one.title, failureOf(one)])).toEqual([
      ['block a', '1 is one', undefined],
      ['block a', '2 is one', expect.stringContaining('toBe')],
      ['waits', expect.stringContaining('synchronous')],
    ]);
  });
});

describe('the check of the stages', () => {
  const taskTest = (task: number, passes: boolean, title = 'it') => ({
    blocks: [`Task ${task}: Title`],
    title,
    body: () => expect(passes).toBe(true),
  });

  test.each([
    [0, [false, false], []],
    [0, [false, true], ['passes, though nothing is written']],
    [1, [true, false], []],
    [1, [false, false], ['fails']],
    [1, [true, true], ['Task 2 passes before it is written']],
    [2, [true, true], []],
  ])('with %i written and passes %j', (written, passes, faults) => {
    const tests = passes.map((pass, index) => taskTest(index + 1, pass));
    expect(stageFaults(tests, written)).toEqual(faults.map((f) => expect.stringContaining(f)));
  });

  test('wants every test in a task, and a property in every task', () => {
    const seeded = [1, 2, 3, 5].map((task) => taskTest(task, true, 'it (property)'));
    const tests = [...seeded, taskTest(4, true), { ...taskTest(1, true), blocks: [] }];
    expect(layoutFaults(chapterById('01-pools'), tests)).toEqual([
      '"it" is outside kit.task.',
      'Task 4 has no kit.property.',
    ]);
  });
});
