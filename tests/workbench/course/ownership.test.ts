import { fc } from '#kit';
import { chapterById, filesOf } from '../../../workbench/course/lookup';
import { MANIFEST } from '../../../workbench/course/manifest';
import {
  choiceForTests,
  choiceOf,
  describeOwners,
  learnersChapters,
  type ReadSource,
} from '../../../workbench/course/ownership';
import { findTodos } from '../../../workbench/course/todos';
import { REFERENCE } from '../../../workbench/heap/reference';

const [pools, arenas, refcounting, cycles] = MANIFEST;
const UNWRITTEN = "return todo('01-pools', 2, 'isFull');";

describe('finding what is left to do', () => {
  test('a call gives its line and its task', () => {
    expect(findTodos(`\r\n\r\n${UNWRITTEN}`)).toEqual([{ line: 3, task: 2 }]);
  });

  test.each([
    'todo ( )',
    "return todo(\n  '01-pools',\n  2,\n  'isFull',\n);",
    `const url = 'http://example'; ${UNWRITTEN}`,
    `// it isn't done\n${UNWRITTEN}`,
    `const opens = '/*'; ${UNWRITTEN} /* */`,
    `if ((( { ${UNWRITTEN}`,
  ])('%j is a call', (source) => expect(findTodos(source)).toHaveLength(1));

  test.each([
    `// ${UNWRITTEN}`,
    `/*\n${UNWRITTEN}\n*/`,
    'const note = "todo()"',
    'const note = `\ntodo()`',
    "import { todo } from '#given';",
    'this.todo(); mytodo(); const todo = [];',
  ])('%j is not', (source) => expect(findTodos(source)).toEqual([]));
});

describe('whose code a run uses', () => {
  const withFinished =
    (finished: readonly unknown[]): ReadSource =>
    (chapter) =>
      finished.includes(chapter) ? '' : UNWRITTEN;

  test('a test uses its own chapter and the finished ones before it', () => {
    const read = withFinished([pools, cycles]);
    expect(learnersChapters(read, refcounting)).toEqual([pools, refcounting]);
  });

  test('a program uses exactly the finished chapters', () => {
    fc.assert(
      fc.property(fc.subarray([...MANIFEST]), (finished) => {
        expect(learnersChapters(withFinished(finished))).toEqual(finished);
      }),
    );
  });

  test('a test never reads a later chapter', () => {
    const read = jest.fn(withFinished(MANIFEST));
    learnersChapters(read, arenas);
    expect(new Set(read.mock.calls.map(([chapter]) => chapter))).toEqual(new Set([pools]));
  });

  test.each([UNWRITTEN, undefined])('one file that is %j leaves its chapter unfinished', (text) => {
    const read: ReadSource = (_, file) => (file === filesOf(arenas)[1] ? text : '');
    expect(learnersChapters(read, refcounting)).toEqual([pools, refcounting]);
  });

  test("the last chapter's tests take nothing from the reference, and name what is missing", () => {
    const last = chapterById('16-whole-heap');
    const load: Parameters<typeof choiceOf>[1] = ({ id }) => ({ ...REFERENCE[id], mine: true });
    const choice = choiceForTests(withFinished(MANIFEST.slice(0, -1)), last, load);
    for (const { id } of MANIFEST) expect(choice[id]).toHaveProperty('mine');

    const read = withFinished(MANIFEST.filter((each) => each !== arenas && each !== cycles));
    expect(() => choiceForTests(read, last, load)).toThrow(
      new RegExp(`Finish these first:\n  2. Arenas\n  4. ${cycles.title}$`),
    );
  });

  test("a choice has the learner's chapters, and the reference for the rest", () => {
    class PoolAllocator {}
    const choice = choiceOf([pools], () => ({ ...REFERENCE['01-pools'], PoolAllocator }));
    expect(choice['01-pools'].PoolAllocator).toBe(PoolAllocator);
    expect(choice['02-arenas']).toBe(REFERENCE['02-arenas']);
  });

  test('the reference never stands in for an export that the learner has removed', () => {
    expect(() => choiceOf([chapterById('01-pools')], () => ({}))).toThrow(
      'chapters/01-pools/pools.ts must export PoolAllocator',
    );
  });

  test.each([
    [[], 'The reference: every chapter.'],
    [[arenas], 'Your code: chapter 2. The reference: the rest.'],
    [[pools, arenas, cycles], 'Your code: chapters 1–2, 4. The reference: the rest.'],
  ])('a run says which is whose (%#)', (chapters, words) => {
    expect(describeOwners(chapters)).toBe(words);
  });
});
