import { PROFILES } from '#given';
import { generateProgram } from '../../workbench/differential/generate';
import { shrink } from '../../workbench/differential/shrink';

test('a seed always gives the same program, and another seed gives another', () => {
  const program = generateProgram(1, PROFILES['3.14']);
  expect(generateProgram(1, PROFILES['3.14'])).toBe(program);
  expect(generateProgram(2, PROFILES['3.14'])).not.toBe(program);
  expect(program).not.toContain('$');
});

test('shrinking leaves the kept lines, the fault, and the definitions that it uses', async () => {
  const lines = (...all: string[]) => `${all.join('\n')}\n`;
  const used = ['def fault():', '    pass'];
  const loop = ['for _ in range(3):', '    b = 2', '    fault()'];
  const source = lines('def unused():', '    pass', ...used, 'start', 'a = 1', ...loop, 'end');
  const small = await shrink(source, new Set(['start', 'end']), async (candidate) =>
    /^ *fault\(\)$/m.test(candidate),
  );
  expect(small).toBe(lines(...used, 'start', 'fault()', 'end'));
});
