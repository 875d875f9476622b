// `npm test` checks the workbook itself. With any argument it is `npx jest`, on the learner's code,
// because someone who types `npm test -- 03` is asking about their own chapter 3.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { text } from 'node:stream/consumers';
import { run, runCLI } from 'jest';
import { Progress } from '../course/progress';
import { Workbook } from '../course/workbook';
import { thriftyFlags } from '../runner/v8-flags';

interface Tally {
  readonly passed: number;
  readonly failed: number;
}

const workbook = Workbook.own();

async function testReference(): Promise<Tally> {
  const config = workbook.path('jest.reference.config.ts');
  // Jest leaves a core free, which on a small machine is half of it.
  const maxWorkers = Math.max(2, availableParallelism() - 1);
  const { results } = await runCLI({ $0: 'jest', _: [], config, maxWorkers }, [workbook.root]);
  const failed = results.numFailedTests + results.numRuntimeErrorTestSuites;
  return { passed: results.numPassedTests, failed: results.success ? 0 : Math.max(failed, 1) };
}

async function checkStages(): Promise<Tally & { report: string }> {
  // Jest tests the solutions.
  const command = ['workbench/course/checks/main.ts', '--skip-last'];
  const child = fork('workbench/build/run-bundled.ts', command, {
    cwd: workbook.root,
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  // A check that dies before it sends its count has failed.
  let tally: Tally = { passed: 0, failed: 1 };
  child.on('message', (message: Tally) => (tally = message));
  const [report] = await Promise.all([text(child.stdout!), once(child, 'close')]);
  return { ...tally, report };
}

async function checkWorkbook(): Promise<void> {
  // The stages' process and jest's workers inherit these.
  process.execArgv.push(...thriftyFlags());
  const [stages, tests] = await Promise.all([checkStages(), testReference()]);
  const failed = tests.failed + stages.failed;
  console.log(`\n${stages.report}`);
  console.log('This checked the reference solutions and the workbench, not your code.');
  console.log(
    `Your progress: ${new Progress(workbook).describe()}. \`npm start\` tests your code.`,
  );
  console.log(`${tests.passed + stages.passed} passed, ${failed} failed`);
  process.exitCode = failed === 0 ? 0 : 1;
}

// Jest's own command sets this, and `runCLI` does not.
process.env.NODE_ENV ??= 'test';
const jestArguments = process.argv.slice(2);
void (jestArguments.length > 0 ? run(jestArguments) : checkWorkbook());
