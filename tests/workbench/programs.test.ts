// Runs every program in programs/ on the reference, and compares it with what CPython printed.
import { join } from 'node:path';
import { filesUnder } from '../../workbench/course/workbook';
import { REFERENCE } from '../../workbench/heap/reference';
import { testProgram } from '../../workbench/kit/programs';

for (const file of filesUnder(join(__dirname, 'programs')).filter((name) => name.endsWith('.py'))) {
  testProgram(file, `tests/workbench/programs/${file}`, REFERENCE);
}
