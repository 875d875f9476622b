import { posix } from 'node:path';
import { type Page, parsePage } from './markdown';
import { isLearnersFile, type Project } from './project';
import type { Fault } from './snippets';

/** Finds relative links that lead to no file, or to no heading in it. */
export function linkFaults(path: string, page: Page, project: Project): Fault[] {
  return page.links.flatMap(({ target, line }) => {
    if (/^[a-z][a-z+.-]*:/i.test(target)) return [];
    const [file, anchor] = decodeURI(target).split('#') as [string, string?];
    const linked = file === '' ? path : posix.join(posix.dirname(path), file);
    // A starter exists if its solution does, whatever a learner has done with it since.
    const witness = isLearnersFile(linked) ? linked.replace('chapters', 'solutions') : linked;
    if (!project.exists(witness)) return [{ line, message: `The link to ${target} is broken.` }];

    if (anchor === undefined || !linked.endsWith('.md')) return [];
    const { headings } = linked === path ? page : parsePage(project.read(linked));
    if (headings.some((heading) => heading.anchor === anchor)) return [];
    return [{ line, message: `The link to ${target} names no heading of ${linked}.` }];
  });
}
