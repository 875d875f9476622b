import { fc, ruleBroken, type Version } from '#kit';
import { kit } from './bench';
import { checksIn, LAST, withExam, withoutCollector } from './exam';

const VERSIONS: readonly Version[] = ['3.14', '3.9', '3.7'];
const RUNS = 'A cured program runs to its end';

/** Declares the tests of one Python task. */
export function testCure(file: string): void {
  test.each(VERSIONS)('it does its job, and its objects die (%s)', (version) => {
    examine(file, version, [3, 8, 1]);
  });

  const numbers = fc.array(fc.nat(40), { minLength: 1, maxLength: 6 });
  const inputs = fc.noShrink(fc.tuple(fc.constantFrom(...VERSIONS), numbers));
  kit.property('the same for any numbers', inputs, (input) => examine(file, ...input), 4);
}

function examine(file: string, version: Version, numbers: readonly number[]): void {
  const source = withExam(kit.read(file), file, numbers);
  const heap = withoutCollector(kit.heap(version));
  const { output, errorOutput } = kitHost.runPython(source, file, heap);

  const checks = checksIn(output);
  for (const { rule, operation, actual, expected } of checks) {
    const advice = `\nTry: npx heap-kata leaks chapters/14-leaks/${file}`;
    if (actual === expected) continue;
    ruleBroken(rule, operation, expected, actual === "'alive'" ? actual + advice : actual);
  }
  if (checks.at(-1)?.operation !== LAST || errorOutput !== '') {
    const operation = `${file} on ${version}, followed by tests/14-leaks/exams/${file}`;
    ruleBroken(RUNS, operation, 'no error', errorOutput.trimEnd() || 'an early exit');
  }
}
