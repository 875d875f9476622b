import { choiceOf, learnersChapters } from '../course/ownership';
import { Workbook } from '../course/workbook';
import { installHost } from './install-host';

const workbook = Workbook.own();

installHost(
  workbook,
  (underTest) =>
    choiceOf(learnersChapters(workbook.read, underTest), (chapter, file) =>
      jest.requireActual(workbook.learnersFile(chapter, file)),
    ),
  workbook.read,
);
