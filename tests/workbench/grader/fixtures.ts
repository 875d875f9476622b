import { rmSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { chapterById } from '../../../workbench/course/lookup';
import { scratchWorkbook } from '../../../workbench/course/scratch';
import { generateStage } from '../../../workbench/course/starters/generate';
import { Workbook } from '../../../workbench/course/workbook';
import { writeInto } from '../../../workbench/grader/folders';

export type Tree = Record<string, string | Buffer>;

export const workbook = Workbook.own();
export const POOLS = 'chapters/01-pools/pools.ts';

/** Chapter 1, with this many of its five tasks written. */
export function poolsAt(stage: number): string {
  return generateStage(workbook, chapterById('01-pools'), stage).get('pools.ts')!;
}

const made: string[] = [];
afterAll(() => made.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A temporary folder that holds these files. */
export function folderOf(tree: Tree = {}): string {
  const { root } = scratchWorkbook();
  made.push(root);
  for (const [path, contents] of Object.entries(tree)) writeInto(root, path, contents);
  return root;
}

/** `links` names the entries that are symbolic links. A part `^^` of a path is stored as `..`. */
export async function zipOf(tree: Tree, links: string[] = []): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, contents] of Object.entries(tree)) {
    const mode = links.includes(path) ? 0o120777 : 0o100644;
    zip.addBuffer(Buffer.from(contents), path, { mode });
  }
  zip.end();
  const bytes = await buffer(zip.outputStream);
  if (!Object.keys(tree).some((path) => path.includes('^^/'))) return bytes;
  return Buffer.from(bytes.toString('latin1').replaceAll('^^/', '../'), 'latin1');
}
