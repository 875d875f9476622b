import type { Settings } from '../settings';
import { type Entry, isZip, listZip, nameOf } from './entries';
import { ARCHIVE } from './roster';

const DEEPEST_PATH = 24;
const MOST_ZIPS = 20;

/** Walks one student's uploads, into folders and zips, within limits that hold for them all. */
export class Unpacker {
  private zips = 0;
  private zipBytes = 0;

  constructor(
    private readonly settings: Settings,
    private readonly note: (text: string) => void,
  ) {}

  /** The files in an entry, with their whole paths. */
  async *filesIn(entry: Entry): AsyncGenerator<Entry> {
    const shown = entry.path.join('/');
    if (entry.kind === 'unsafe') {
      this.note(`${shown} was ignored: it is a link, or a path that leads out of the submission.`);
    } else if (entry.path.length > DEEPEST_PATH) {
      this.note(`${shown} was ignored: it is more than ${DEEPEST_PATH} folders deep.`);
    } else if (entry.kind === 'folder' || isZip(entry)) {
      for (const child of await this.open(entry, shown)) {
        yield* this.filesIn({ ...child, path: [...entry.path, ...child.path] });
      }
    } else if (ARCHIVE.test(nameOf(entry))) {
      this.note(`${shown} was not opened: only zip archives are.`);
    } else {
      yield entry;
    }
  }

  private async open(entry: Entry, shown: string): Promise<Entry[]> {
    const { zipMegabytes } = this.settings;
    try {
      if (entry.kind === 'folder') return entry.children();
      if (++this.zips > MOST_ZIPS) throw new Error(`there are more than ${MOST_ZIPS} zips`);
      if (this.zipBytes + entry.size > zipMegabytes * 2 ** 20) {
        throw new Error(`it is past the size limit of ${zipMegabytes} MB`);
      }
      this.zipBytes += entry.size;
      return await listZip(await entry.read());
    } catch (error) {
      this.note(`${shown} could not be opened: ${(error as Error).message.replace(/\.$/, '')}.`);
      return [];
    }
  }
}
