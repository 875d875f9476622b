import type { Printed } from '../protocol';

const MOST_CHARACTERS = 100_000;
const MOST_PIECES = 2000;
/** The first writes go out at once, in case the program then hangs inside a builtin. */
const EAGER_WRITES = 200;
const MILLISECONDS_BETWEEN = 80;

/** What a program prints, up to a limit, passed on in batches that a page can keep up with. */
export class Transcript {
  readonly all: Printed[] = [];
  private unsent: Printed[] = [];
  private room = MOST_CHARACTERS;
  private writes = 0;
  private sentAt = 0;

  constructor(private readonly send?: (output: Printed[]) => void) {}

  write(stream: Printed['stream'], text: string): void {
    if (this.room < 0) return;
    this.add({ stream, text: text.slice(0, this.room) });
    this.room = this.all.length > MOST_PIECES ? -1 : this.room - text.length;
    if (this.room < 0)
      this.add({ stream: 'stderr', text: '\n(The rest of the output is left out.)\n' });
    if (++this.writes <= EAGER_WRITES) this.sentAt = -Infinity;
    this.flushIfDue();
  }

  flushIfDue(): void {
    if (this.unsent.length === 0 || performance.now() < this.sentAt + MILLISECONDS_BETWEEN) return;
    this.send?.(this.unsent);
    this.unsent = [];
    this.sentAt = performance.now();
  }

  private add({ stream, text }: Printed): void {
    for (const pieces of [this.all, this.unsent]) {
      const earlier = pieces.at(-1)?.stream === stream ? pieces.pop()!.text : '';
      pieces.push({ stream, text: earlier + text });
    }
  }
}
