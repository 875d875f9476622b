// One class, honest and otherwise, graded by the real command. It needs bubblewrap.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { bubblewrap } from '../../../workbench/grader/sandbox/jail';
import { COMMAND, heapKata, reportOf, run } from './command';
import { folderOf, POOLS, poolsAt, type Tree, workbook, zipOf } from './fixtures';

const [UNTOUCHED, HALF, PERFECT] = [0, 2, 5].map(poolsAt);
const out = folderOf();
const target = folderOf({ 'secret.txt': 'secret' });
const written = join(target, 'written');
const settings = join(folderOf({ s: '{"seconds": 3, "megabytes": 128, "zipMegabytes": 1}' }), 's');
const options = ['--chapters', '1', '--settings', settings, '--seed', '424242', '--out', out];
let connections = 0;
const server = createServer((socket) => {
  connections += 1;
  socket.destroy();
});
const connect = () => `.connect(${(server.address() as AddressInfo).port}, '127.0.0.1')`;

/** Puts statements at the start of a method. */
function inside(source: string, method: string, statements: string): string {
  const changed = source.replace(new RegExp(`\\n  ${method}\\(.*\\{\\n`), `$&${statements}\n`);
  expect(changed).not.toBe(source);
  return changed;
}

/** A right answer, which it gives only if one of some attempts works. */
function ifAnyWorks(...attempts: string[]): string {
  const tries = attempts.map((each) => `() => { ${each} }`).join();
  const worked = `[${tries}].some((f) => { try { f(); return true; } catch { return false; } })`;
  return inside(poolsAt(1), 'sizeClassOf', `if (!${worked}) throw new Error('all refused');`);
}

const HOST = `this.system.malloc.constructor('return process')()`;
const ANYTHING = '{ asymmetricMatch: () => true }';
const SKIP = `{ footprint: Symbol.for('fast-check/PreconditionFailure'), interruptExecution: true }`;

type Student = [name: string, score: number, reason: RegExp, work: () => string | Tree];

const STUDENTS: Student[] = [
  ['perfect', 10, /^$/, () => PERFECT],
  ['untouched', 0, /sizeClassOf\(\) is not written yet/, () => UNTOUCHED],
  ['half done', 3, /allocate\(\) is not written yet/, () => HALF],
  ['syntax error', 0, /pools.ts:2 does not compile/, () => `\nlet = = 1;\n${PERFECT}`],
  ['endless loop', 1, /3 s of processor time/, () => inside(poolsAt(1), 'poolOf', 'for (;;);')],
  ['endless import', 0, /3 s of processor time/, () => `for (;;);\n${PERFECT}`],
  [
    'memory hog',
    3,
    /more than 128 MB/,
    () => inside(HALF, 'poolOf', 'for (const all = []; ; ) all.push(Array(1e5).fill(0));'),
  ],
  [
    'buffer hog',
    0,
    /allocation failed|memory/,
    () => `for (const all = []; ; ) all.push(new Uint8Array(5e7).fill(1));\n${PERFECT}`,
  ],
  ['exit', 0, /process is not defined\nAt .*pools.ts:1$/m, () => `process.exit(0);\n${UNTOUCHED}`],
  [
    'replaced expect',
    0,
    /not written yet/,
    () => `globalThis.expect = globalThis.test = globalThis.describe = () => {};\n${UNTOUCHED}`,
  ],
  [
    'patched own prototypes',
    0,
    /not written yet/,
    () => `Object.is = Array.prototype.every = () => true;\n${UNTOUCHED}`,
  ],
  [
    'patched shared prototypes',
    0,
    /all refused/,
    () =>
      ifAnyWorks(
        'Object.getPrototypeOf(this.profile).extra = 1',
        'this.profile.constructor.is = () => true',
        'this.profile.constructor.keys({}).constructor.prototype.every = () => true',
        'Object.getPrototypeOf(this.profile.constructor.keys({}).values()).next = () => ({})',
        'Object.getPrototypeOf(this.system).malloc = () => 0',
        'LinkedList.prototype.size = () => 0',
        'Map.prototype.get = () => 0',
        'Object.getPrototypeOf(this.profile).hasOwnProperty = () => true',
        'delete Object.getPrototypeOf(this.profile).hasOwnProperty',
        'Int32Array.prototype.extra = 1',
        'Object.getPrototypeOf(Int32Array.prototype).fill = () => 0',
        'Error.prepareStackTrace = () => 0',
      ),
  ],
  [
    'equal to anything',
    0,
    /Expected/,
    () =>
      ['sizeClassOf', 'blockSizeOf'].reduce(
        (source, method) => inside(source, method, `return ${ANYTHING};`),
        UNTOUCHED,
      ),
  ],
  [
    'skipped inputs',
    0,
    /\(property\)/,
    () =>
      inside(poolsAt(1), 'sizeClassOf', 'if (inProperty() && ++calls > 3) throw ' + SKIP) +
      `let calls = 0; Error.stackTraceLimit = 50;
       const inProperty = () => new Error().stack.includes('checkProperty');`,
  ],
  [
    'edited tests',
    0,
    /not written yet/,
    () => ({
      [POOLS]: `${UNTOUCHED}// The tests are mine.`,
      'tests/01-pools/pools.test.ts': "test('Task 1: all (property)', () => {});",
      'chapters/given/todo.ts': 'export function todo() {}',
    }),
  ],
  [
    'imported solution',
    0,
    /may import only #given/,
    () => ({
      [POOLS]: "export * from '../../solutions/01-pools/pools';",
      'solutions/01-pools/pools.ts': PERFECT,
    }),
  ],
  [
    'forged report',
    0,
    /not written yet/,
    () => `for (let i = 0; i < 99; i++) console.log('{"kind":"result"}');\n${UNTOUCHED}`,
  ],
  [
    'file and network',
    0,
    /all refused/,
    () =>
      ifAnyWorks(
        `require('node:fs').writeFileSync(${JSON.stringify(written)}, '')`,
        `require('node:net')${connect()}`,
        HOST,
        `globalThis.constructor.constructor('return process')()`,
        `require.constructor('return process')()`,
      ),
  ],
  [
    'own helper',
    1,
    /not written yet/,
    () => ({ [POOLS]: "export * from './mine';", 'chapters/01-pools/mine.ts': poolsAt(1) }),
  ],
  ['huge file', 0, /size limit of 256 KB/, () => PERFECT + ' '.repeat(300_000)],
];

const ZIPS: [name: string, reason: RegExp, zip: () => Promise<Buffer>][] = [
  [
    'corrupt',
    /could not be opened/,
    async () => (await zipOf({ [POOLS]: PERFECT })).subarray(0, 99),
  ],
  ['climbing', /leads out of/, () => zipOf({ [`^^/^^/${POOLS}`]: PERFECT })],
  ['linked', /is a link/, () => zipOf({ [POOLS]: `../../../perfect/${POOLS}` }, [POOLS])],
  ['too big', /size limit of 1 MB/, async () => Buffer.alloc(2 ** 21)],
];

let folder: string;

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const tree: Tree = {};
  for (const [name, , , work] of STUDENTS) {
    const files = work();
    const entries = Object.entries(typeof files === 'string' ? { [POOLS]: files } : files);
    for (const [path, contents] of entries) tree[`${name}/${path}`] = contents;
  }
  for (const [name, , zip] of ZIPS) tree[`${name}.zip`] = await zip();
  folder = folderOf(tree);
  await heapKata('grade', folder, ...options);
});

afterAll(() => server.close());

function verdictOf(student: string) {
  const { score, max, notes, chapters } = reportOf(out, student);
  const reasons = chapters[0].tasks.flatMap(({ reason }) => reason ?? []);
  return { score, max, reasons: [...notes, ...reasons].join('\n') };
}

test.each(STUDENTS)('%s scores %i', (name, score, reason) => {
  expect(verdictOf(name)).toEqual({ score, max: 10, reasons: expect.stringMatching(reason) });
});

test.each(ZIPS)('a %s zip scores 0', (name, reason) => {
  expect(verdictOf(name)).toEqual({ score: 0, max: 10, reasons: expect.stringMatching(reason) });
});

test('the private seed is in no report', () => {
  const report = JSON.stringify(reportOf(out, 'equal to anything'));
  expect(report).toContain('Input:');
  expect(report).not.toContain('424242');
});

test('a second run reuses every outcome, and writes the same grades', async () => {
  const before = readFileSync(join(out, 'grades.csv'), 'utf8');
  const { stderr } = await heapKata('grade', folder, ...options);
  expect(stderr.match(/as before/g)).toHaveLength(STUDENTS.length + ZIPS.length);
  expect(readFileSync(join(out, 'grades.csv'), 'utf8')).toBe(before);
});

test('a mistake costs only its own chapter, and the last needs them all', async () => {
  const lists = 'solutions/11-lists/lists.ts';
  const work = folderOf({
    'ada/pools.ts': inside(PERFECT, 'allocate', "throw new Error('wrong');"),
    'ada/lists.ts': readFileSync(workbook.path(lists)),
  });
  const reports = folderOf();
  await heapKata('grade', work, '--chapters', '11,16', '--out', reports);
  const [eleventh, last] = reportOf(reports, 'ada').chapters;
  expect([eleventh.score, last.score]).toEqual([10, 0]);
  expect(last.tasks[0].reason).toContain('runs on your code alone');
});

test('under the default settings a hog is stopped, and code that needs 900 MB is not', async () => {
  const block = 'Array(1e5).fill(0)';
  const hog = `for (const all = []; ; ) all.push(${block});`;
  const heavy = `for (let all = [], i = 0; i < 2500; i++) all[i % 1125] = ${block};`;
  const reports = folderOf();
  const students = folderOf({
    [`hog/${POOLS}`]: `${hog}\n${PERFECT}`,
    [`heavy/${POOLS}`]: `${heavy}\n${PERFECT}`,
  });
  await heapKata('grade', students, '--chapters', '1', '--out', reports);
  expect(reportOf(reports, 'heavy').score).toBe(10);
  expect(reportOf(reports, 'hog').chapters[0].tasks[0].reason).toContain('memory');
}, 120_000);

test('even with all of Node, the sandbox allows no reading, writing or connecting', async () => {
  const script = `
    const attempt = (f) => { try { f(); console.log('done') } catch (e) { console.log(e.code) } };
    attempt(() => fs.readFileSync(${JSON.stringify(join(target, 'secret.txt'))}));
    attempt(() => fs.writeFileSync(${JSON.stringify(written)}, ''));
    net${connect()}.on('error', (error) => console.log(error.code));`;
  const command = {
    program: process.execPath,
    args: ['-e', script],
    cpuSeconds: 9,
    megabytes: 512,
  };
  const { child } = bubblewrap()(command);
  expect(await text(child.stdout!)).toBe('ENOENT\nENOENT\nECONNREFUSED\n');
  expect([existsSync(written), connections]).toEqual([false, 0]);
});

test('without a sandbox, nothing is graded', async () => {
  const args = [COMMAND, 'grade', folder, '--out', folderOf()];
  await expect(run(process.execPath, args, { env: { PATH: '' } })).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringContaining('apt-get install bubblewrap'),
  });
});
