// The handout and the exported packages, each used as its users would, on the same piece of work.
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { filesUnder } from '../../../workbench/course/workbook';
import { type Entry, listZip } from '../../../workbench/grader/class/entries';
import { writeInto } from '../../../workbench/grader/folders';
import type { Report } from '../../../workbench/grader/score';
import { heapKata, readJson, reportOf, run } from './command';
import { folderOf, POOLS, poolsAt, workbook } from './fixtures';

/** Tasks 1 to 3 are written, and task 2 has a mistake. */
const WORK = poolsAt(3).replace('> this.profile.poolSize', '>= this.profile.poolSize');
const OPTIONS = ['--chapters', '1', '--weights', '1=2'];
let local: Report;

beforeAll(async () => {
  const out = folderOf();
  await heapKata('grade', folderOf({ [`ada/${POOLS}`]: WORK }), '--out', out, ...OPTIONS);
  local = reportOf(out, 'ada');
  expect(local.chapters[0].tasks.slice(0, 2).map(({ score }) => score)).toEqual([2, 0]);
});

test('the solutions score every point', async () => {
  const [work, out] = [folderOf(), folderOf()];
  cpSync(workbook.path('solutions'), join(work, 'ada', 'chapters'), { recursive: true });
  await heapKata('grade', work, '--out', out);
  const { chapters, score, max } = reportOf(out, 'ada');
  expect(chapters.flatMap(({ tasks }) => tasks.flatMap(({ reason }) => reason ?? []))).toEqual([]);
  expect(score).toBe(max);
});

/** Stands in for the package's `npm install`, and opens the folder to the unprivileged user. */
function install(root: string, folder: string): void {
  const compiler = `node_modules/@esbuild/linux-${process.arch}`;
  cpSync(workbook.path(compiler), join(root, folder, compiler), { recursive: true });
  chmodSync(root, 0o755);
}

async function extract(entries: Entry[], folder: string): Promise<void> {
  for (const entry of entries) {
    if (entry.kind === 'folder') await extract(entry.children(), join(folder, ...entry.path));
    else writeInto(folder, entry.path[0], await entry.read());
  }
}

test("Gradescope's package gives the local score", async () => {
  const root = folderOf({ 'submission/pools.ts': WORK });
  await heapKata('export', 'gradescope', '--out', join(root, 'a.zip'), ...OPTIONS);
  await extract(await listZip(readFileSync(join(root, 'a.zip'))), join(root, 'source'));
  install(root, 'source');
  mkdirSync(join(root, 'results'));
  const env = { ...process.env, AUTOGRADER: root };
  await run('bash', [join(root, 'source', 'run_autograder')], { env });
  expect(readJson(root, 'results', 'results.json')).toMatchObject({
    score: local.score,
    tests: local.chapters[0].tasks.map(({ score, max }) => ({ score, max_score: max })),
  });
});

test("Classroom 50's package gives the local score", async () => {
  const [root, checkout] = [folderOf(), folderOf({ [POOLS]: WORK })];
  await heapKata('export', 'classroom50', '--out', root, ...OPTIONS);
  install(root, '.');
  const env = { ...process.env, ASSIGNMENT: 'heap' };
  await run('python3', [join(root, 'autograder.py')], { cwd: checkout, env });
  expect(readJson(checkout, 'result.json')).toMatchObject({
    schema: 'classroom50/result/v1',
    assignment: 'heap',
    score: local.score,
    'max-score': 20,
  });
});

test('a handout holds no solution, and its jest passes the tests that the grader does', async () => {
  const root = folderOf();
  await heapKata('handout', root, '--chapters', '1,3');
  const files = filesUnder(root);
  const chapters = files.filter((file) => /^chapters\/\d.*README/.test(file)).map(dirname);
  expect(chapters).toEqual(['chapters/01-pools', 'chapters/03-refcounting']);
  expect(existsSync(join(root, 'solutions'))).toBe(false);
  const answer = 'pool.nextOffset = this.profile.poolHeaderSize';
  expect(WORK).toContain(answer);
  expect(files.filter((file) => readFileSync(join(root, file)).includes(answer))).toEqual([]);

  const lesson = readFileSync(join(root, 'chapters/01-pools/README.md'), 'utf8');
  expect(lesson).toContain('](../given/records/linked-list.ts)');
  expect(lesson).toMatch(/chapter 2/i);
  expect(lesson).not.toMatch(/\]\([./]*(02-arenas|solutions)/);

  symlinkSync(workbook.path('node_modules'), join(root, 'node_modules'));
  writeInto(root, POOLS, WORK);
  const jest = ['jest', 'tests/01', '--json', '--outputFile', 'results.json'];
  await expect(run('npx', jest, { cwd: root })).rejects.toMatchObject({ code: 1 });
  const [{ assertionResults }] = readJson(root, 'results.json').testResults;
  expect(assertionResults).toMatchObject(
    local.chapters[0].tasks.flatMap(({ tests }) => tests.map(({ status }) => ({ status }))),
  );
});
