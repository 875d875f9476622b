import { readFileSync } from 'node:fs';
import { Learner } from './learner';

let learner: Learner;
beforeAll(() => {
  learner = new Learner();
  expect(learner.script('build')).toMatchObject({ status: 0 });
}, 120_000);
afterAll(() => learner.leave());

const leaks = (...args: string[]) => learner.node('dist/heap-kata.js', 'leaks', ...args);
const LEAKY = 'chapters/14-leaks/weak_keys.py';

test("the learner's finder explains a leak that is not cured yet", () => {
  learner.solve('14-leaks', 2);
  const { status, stdout, stderr } = leaks(LEAKY);
  expect(status).toBe(0);
  expect(stderr).toMatch(/Your code: chapter 14\.[^]*200 layouts are left/);
  expect(stdout).toMatch(/^No cycles found\.\n[^]*200 × Page [^]*\.page -> Page/);
});

test('--out draws the report, even of a program that fails', () => {
  learner.write('program.py', 'a = []\na.append(a)\n1 / 0');
  expect(leaks('program.py', '--reference', '--out', 'a.svg')).toMatchObject({
    status: 1,
    stdout: '',
  });
  expect(readFileSync(learner.workbook.path('a.svg'), 'utf8')).toMatch(/^<svg[^]*>\[0\]</);
});

test.each(['a.png', 'missing/a.svg'])('--out %s is refused', (out) => {
  const { status, stderr } = leaks(LEAKY, '--reference', '--out', out);
  expect(status).toBe(2);
  expect(stderr).toContain(out);
});
