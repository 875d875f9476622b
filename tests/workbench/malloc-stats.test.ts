import { PROFILES, type Version } from '#given';
import { assemble } from '../../workbench/heap/assemble';
import { REFERENCE } from '../../workbench/heap/reference';
import { mallocStatistics } from '../../workbench/interpreter/modules/malloc-stats';
import { replay } from '../01-pools/replay';
import report from './traces/report.json';

function linesAfterTrace(version: Version) {
  const heap = assemble(REFERENCE, PROFILES[version]);
  return mallocStatistics({ ...heap, ...replay(REFERENCE, 'report', version) }).split('\n');
}

test.each(['3.7', '3.9'] as const)('the report is that of CPython %s, line for line', (version) => {
  expect(linesAfterTrace(version)).toEqual(report[version]);
});

test("3.14's report ends with its arena map, as that of a small real program does", () => {
  expect(linesAfterTrace('3.14').slice(-10)).toEqual([
    '',
    'arena map counts',
    '# arena map mid nodes              =                    1',
    '# arena map bot nodes              =                    1',
    '',
    '# bytes lost to arena map root     =              262,144',
    '# bytes lost to arena map mid      =              262,144',
    '# bytes lost to arena map bot      =              131,072',
    'Total                              =              655,360',
    '',
  ]);
});
