import { equals, iterableEquality } from '@jest/expect-utils';
import { format, type NewPlugin } from 'pretty-format';
import { Arena, HeapObject, Pool } from '#given';

/** A rule of the lesson does not hold. */
class RuleError extends Error {
  override readonly name = 'RuleError';
}

/** Fails with the rule, the operation, and both outcomes in words. */
export function ruleBroken(
  rule: string,
  operation: string,
  expected: string,
  actual: string,
): never {
  const rows = Object.entries({ Operation: operation, Expected: expected, Actual: actual });
  const table = rows.map(
    ([label, text]) => `  ${label}:`.padEnd(13) + `${text}`.replaceAll('\n', `\n${' '.repeat(13)}`),
  );
  const error = new RuleError([rule, ...table].join('\n'));
  // Without the kit's own frames, an editor shows the line of the test.
  error.stack = error.stack?.replace(/\n +at .*(workbench[\\/]kit|node_modules)[\\/].*/g, '');
  throw error;
}

/** Fails with the rule, the operation and both values, unless they are equal as for `toEqual`. */
export function expectRule<Value>(
  rule: string,
  operation: string,
  actual: Value,
  expected: Value,
): void {
  if (actual === expected || equals(actual, expected, [iterableEquality])) return;
  ruleBroken(rule, operation + firstDifference(actual, expected), show(expected), show(actual));
}

/** The same error, with more lines at the end of its message. */
export function withNote(thrown: unknown, note: string): Error {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  const { message, stack } = error;
  error.message = `${message}\n${note}`;
  error.stack = stack?.replace(message, () => error.message);
  return error;
}

const SHOWN_ITEMS = 40;

/** Long arrays are shown cut short, perhaps before the place where they differ. */
function firstDifference(actual: unknown, expected: unknown): string {
  if (!Array.isArray(actual) || !Array.isArray(expected)) return '';
  const length = Math.max(actual.length, expected.length);
  if (length <= SHOWN_ITEMS) return '';
  let index = 0;
  while (index < length && equals(actual[index], expected[index], [iterableEquality])) index++;
  return `\n(item ${index} should be ${show(expected[index])}, and is ${show(actual[index])})`;
}

// Printed in full, one record would drag in every record that it is linked to.
const RECORDS: NewPlugin = {
  test: (value) => value instanceof HeapObject || value instanceof Pool || value instanceof Arena,
  serialize(record: HeapObject | Pool | Arena) {
    const kind = record instanceof HeapObject ? record.type.name : record.constructor.name;
    return `<${kind} at 0x${Number(record.address).toString(16)}>`;
  },
};

function show(value: unknown): string {
  return format(value, { min: true, maxDepth: 4, maxWidth: SHOWN_ITEMS, plugins: [RECORDS] });
}
