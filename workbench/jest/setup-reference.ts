import { Workbook } from '../course/workbook';
import { REFERENCE } from '../heap/reference';
import { installHost } from './install-host';

installHost(Workbook.own(), () => REFERENCE);
