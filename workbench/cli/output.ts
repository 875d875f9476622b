import { writeSync } from 'node:fs';
import { isatty, WriteStream } from 'node:tty';
import { EXIT } from './exit-codes';

const STDOUT = 1;
const STDERR = 2;
const BUFFER_LENGTH = 1 << 16;
const ERASE_LINE = '\r\x1b[K';
const USUAL_WIDTH = 160;

/** 0 if it is no terminal. A worker thread's `process.stdout` never knows. */
function columnsOf(descriptor: number): number {
  return isatty(descriptor) ? new WriteStream(descriptor).columns : 0;
}

/** The columns of the terminal on standard output, or else `$COLUMNS`. */
export function terminalWidth(): number {
  return columnsOf(STDOUT) || Number(process.env.COLUMNS) || USUAL_WIDTH;
}

/**
 * The process's two output streams, kept in the order in which they are written. It writes
 * synchronously, because a running program never yields, and Node's streams would only queue.
 */
export class Output {
  /** Whether there is a terminal on which to show a status. */
  readonly hasStatus = isatty(STDERR) && process.env.TERM !== 'dumb';

  private readonly statusWidth = columnsOf(STDERR) || Infinity;
  private pending = '';
  private showsStatus = false;
  private midLine = false;
  private readonly flushesEachLine = isatty(STDOUT);

  readonly stdout = (text: string): void => {
    this.pending += text;
    const endsLine = this.flushesEachLine && text.includes('\n');
    if (endsLine || this.pending.length >= BUFFER_LENGTH) this.flush();
  };

  readonly stderr = (text: string): void => {
    this.flush();
    writeAll(STDERR, text);
    if (text !== '') this.midLine = !text.endsWith('\n');
  };

  /** Shows a line that the next output replaces. It never overwrites a line of the program's. */
  status(text: string): void {
    this.flush();
    if (this.midLine) return;
    writeAll(STDERR, text.slice(0, this.statusWidth - 1));
    this.showsStatus = true;
  }

  flush(): void {
    if (this.showsStatus) writeAll(STDERR, ERASE_LINE);
    this.showsStatus = false;
    writeAll(STDOUT, this.pending);
    if (this.flushesEachLine && this.pending !== '') this.midLine = !this.pending.endsWith('\n');
    this.pending = '';
  }
}

function writeAll(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EPIPE' || code === 'ECONNRESET') process.exit(EXIT.brokenPipe);
      if (code !== 'EAGAIN') throw error;
      // The pipe is full. This is a millisecond's sleep.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
