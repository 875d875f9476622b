import { PROFILES, type Version } from '#given';
import { Workbook } from '../../../workbench/course/workbook';
import { precompile, precompiledRunner } from '../../../workbench/grader/inside/precompiled';
import { assemble } from '../../../workbench/heap/assemble';
import { REFERENCE } from '../../../workbench/heap/reference';
import { loadParser, type PythonParser } from '../../../workbench/interpreter';
import { readWasm } from '../../../workbench/interpreter/syntax/wasm-files';
import { folderOf } from './fixtures';

const SOURCE = '# python: 2.7 3.14\nprint(7 / 2)\n';
const exam = new Workbook(
  folderOf({
    'tests/01-pools/programs/half.py': SOURCE,
    'tests/01-pools/programs/invalid.py': '# python: 3.14\nprint 1\n',
  }),
);
const NO_PARSER: PythonParser = {
  parse() {
    throw new Error('It was parsed.');
  },
};

function outputOf(source: string, version: Version): string {
  let output = '';
  const write = (text: string) => (output += text);
  precompiledRunner(exam)({
    source,
    fileName: 'half.py',
    heap: assemble(REFERENCE, PROFILES[version]),
    parser: NO_PARSER,
    stdout: write,
    stderr: write,
  });
  return output;
}

beforeAll(async () => precompile(exam, ['01-pools'], await loadParser(readWasm())));

test("an exam's program runs unparsed, as each of its versions", () => {
  expect([outputOf(SOURCE, '2.7'), outputOf(SOURCE, '3.14')]).toEqual(['3\n', '3.5\n']);
});

test('another text or version is compiled as usual', () => {
  expect(() => outputOf(`${SOURCE}pass\n`, '3.14')).toThrow('It was parsed.');
  expect(() => outputOf(SOURCE, '3.9')).toThrow('It was parsed.');
});
