import { writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { EXIT } from './exit-codes';

const STDOUT = 1;
const STDERR = 2;
const BUFFER_LENGTH = 1 << 16;

/**
 * The process's two output streams, kept in the order in which they are written. It writes
 * synchronously, because a running program never yields, and Node's streams would only queue.
 */
export class Output {
  private pending = '';
  private readonly flushesEachLine = isatty(STDOUT);

  readonly stdout = (text: string): void => {
    this.pending += text;
    const endsLine = this.flushesEachLine && text.includes('\n');
    if (endsLine || this.pending.length >= BUFFER_LENGTH) this.flush();
  };

  readonly stderr = (text: string): void => {
    this.flush();
    writeAll(STDERR, text);
  };

  flush(): void {
    writeAll(STDOUT, this.pending);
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
