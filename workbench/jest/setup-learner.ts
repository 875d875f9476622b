import { choiceForTests } from '../course/ownership';
import { Workbook } from '../course/workbook';
import { installHost } from './install-host';

const workbook = Workbook.own();

installHost(
  workbook,
  (underTest) =>
    choiceForTests(workbook.read, underTest, (chapter, file) =>
      jest.requireActual(workbook.learnersFile(chapter, file)),
    ),
  workbook.read,
);
