import { choiceForTests } from '../course/ownership';
import { Workbook } from '../course/workbook';
import { installHost } from './install-host';

/** Supplied by environment.ts, and so missing under any other configuration. */
const { withinLimits = (job) => job() } = globalThis as {
  withinLimits?: <Result>(job: () => Result) => Result;
};

const workbook = Workbook.own();

// A task's block may call the learner's code while it declares its tests.
const unlimited = describe;
Object.assign(globalThis, {
  describe: Object.assign(
    (title: string, body: () => void) => unlimited(title, () => withinLimits(body)),
    unlimited,
  ),
});

installHost(
  workbook,
  (underTest) =>
    choiceForTests(workbook.read, underTest, (chapter, file) =>
      withinLimits(() => jest.requireActual(workbook.learnersFile(chapter, file))),
    ),
  workbook.read,
);
