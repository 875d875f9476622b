import { fragment } from 'xmlbuilder2';
import type { Report } from '../score';
import { printable } from './text';

/** A `testsuite` for a student, with a `testcase` for each task of the manifest. */
export function junitSuite({ student, chapters, score, max }: Report): string {
  const tasks = chapters.flatMap(({ id, tasks }) => tasks.map((task) => ({ id, ...task })));
  const suite = fragment().ele('testsuite', {
    name: literal(student),
    tests: tasks.length,
    failures: tasks.filter(({ passed }) => !passed).length,
  });
  const properties = suite.ele('properties');
  properties.ele('property', { name: 'score', value: score });
  properties.ele('property', { name: 'max', value: max });
  for (const { id, title, reason } of tasks) {
    const testCase = suite.ele('testcase', { classname: id, name: title });
    if (reason === undefined) continue;
    testCase.ele('failure', { message: literal(reason.split('\n')[0]) }).txt(literal(reason));
  }
  return suite.end({ prettyPrint: true });
}

/** xmlbuilder2 passes on anything that looks like an entity, even one that XML does not have. */
function literal(text: string): string {
  return printable(text).replaceAll('&', '&amp;');
}
