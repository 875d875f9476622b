import type { Chapter } from './chapter';
import { chapter as c01 } from './entries/01';
import { chapter as c02 } from './entries/02';
import { chapter as c03 } from './entries/03';
import { chapter as c04 } from './entries/04';
import { chapter as c05 } from './entries/05';
import { chapter as c06 } from './entries/06';
import { chapter as c07 } from './entries/07';
import { chapter as c08 } from './entries/08';
import { chapter as c09 } from './entries/09';
import { chapter as c10 } from './entries/10';
import { chapter as c11 } from './entries/11';
import { chapter as c12 } from './entries/12';
import { chapter as c13 } from './entries/13';
import { chapter as c14 } from './entries/14';
import { chapter as c15 } from './entries/15';
import { chapter as c16 } from './entries/16';

/** The chapters in working order. The CLI, jest, the grader and the site all read this. */
export const MANIFEST: readonly Chapter[] = [
  c01,
  c02,
  c03,
  c04,
  c05,
  c06,
  c07,
  c08,
  c09,
  c10,
  c11,
  c12,
  c13,
  c14,
  c15,
  c16,
].filter((chapter) => chapter.tasks.length > 0);
