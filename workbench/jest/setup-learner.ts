import { choiceForTests } from '../course/ownership';
import { Workbook } from '../course/workbook';
import { installHost } from './install-host';

/** Supplied by environment.ts, and so missing under any other configuration. */
const { withinLimits = (job) => job() } = globalThis as {
  withinLimits?: <Result>(job: () => Result) => Result;
};

const workbook = Workbook.own();

installHost(
  workbook,
  (underTest) =>
    choiceForTests(workbook.read, underTest, (chapter, file) =>
      withinLimits(() => jest.requireActual(workbook.learnersFile(chapter, file))),
    ),
  workbook.read,
);
