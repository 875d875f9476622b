import { Workbook } from '../course/workbook';
import { REFERENCE } from '../heap/reference';
import { installHost } from './install-host';

const workbook = Workbook.own();

installHost(workbook, () => REFERENCE, workbook.readSolution);
