import type { Project } from '../lessons/project';
import type { Highlight } from './highlight';

/** What every page is made with. */
export interface Context {
  readonly project: Project;
  readonly highlight: Highlight;
  /** Gives the URL of one of the project's files, and sees to it that the site has the file. */
  readonly linkTo: (path: string, anchor?: string) => string;
}
