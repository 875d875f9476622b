// The parts of the recorder that need no real interpreter. `npm run record -- --check` runs the rest.
import * as fc from 'fast-check';
import { planPrograms } from '../../workbench/recorder/programs';
import {
  maskAddresses,
  programOf,
  recordingPath,
  recordsStderr,
  versionsOf,
} from '../../workbench/recorder/recordings';
import { list, pack, readOutcomes } from '../../workbench/recorder/traces/formats';
import type { Operation, Outcome } from '../../workbench/recorder/traces/operations';

describe("a program's first lines", () => {
  test.each([
    ['# python: 3.9 3.14\nprint(1)\n', ['3.9', '3.14']],
    ['# python: 2.7\r\nprint 1\r\n', ['2.7']],
    ['print(1)\n# python: 3.9\n', []],
  ])('%j lists %j', (source, versions) => expect(versionsOf(source)).toEqual(versions));

  test.each(['# python: 3.8\n', '# python:\n', '# python: 3.9, 3.14\n'])(
    '%j is an error',
    (source) => {
      expect(() => versionsOf(source)).toThrow('must list some of 2.7 3.7 3.9 3.14');
    },
  );

  test('only the second line can ask for standard error', () => {
    expect(recordsStderr('# python: 3.9\n# record: stderr\npass\n')).toBe(true);
    expect(recordsStderr('# python: 3.9\npass\n# record: stderr\n')).toBe(false);
  });
});

describe('recordings', () => {
  test('addresses are masked', () => {
    expect(maskAddresses('<a at 0x7f3a2c; to 0x10> 0 x')).toBe('<a at 0x…; to 0x…> 0 x');
  });

  test('a name leads back to its program', () => {
    expect(recordingPath('a.py/b.py', '3.14', 'err')).toBe('a.py/b.3.14.err');
    expect(programOf('a.py/b.3.14.err')).toBe('a.py/b.py');
    expect(programOf('notes.out')).toBeUndefined();
  });

  test("a filter leaves other programs' recordings alone", () => {
    const files = ['tests/a/gone.3.9.out', 'tests/b/other.3.9.out', 'tests/a/notes.txt'];
    expect(planPrograms(files, 'tests/a')).toEqual({ jobs: [], existing: [files[0]] });
    expect(planPrograms(files, 'gone.py').existing).toEqual([files[0]]);
  });

  test('both forms of a trace give back the outcomes that went in', () => {
    const inArena = fc.record({ arena: fc.nat(500), offset: fc.nat(2 ** 20) });
    const place = fc.oneof(fc.constantFrom(null, 'malloc' as const), inArena);
    const check = (outcomes: Outcome[]) => {
      const operations = outcomes.map((): Operation => ({ kind: 'allocate', size: 8 }));
      expect([...readOutcomes(pack(outcomes))]).toEqual(outcomes);
      expect([...readOutcomes(list(operations, outcomes))]).toEqual(outcomes);
    };
    fc.assert(fc.property(fc.array(fc.record({ place, mapped: fc.nat(500) })), check), { seed: 1 });
  });
});
