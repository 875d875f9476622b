import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { createInterface } from 'node:readline';
import { Workbook } from '../course/workbook';
import type { RealPython } from '../recorder/interpreters';

/** One long-lived CPython that compiles programs, and never runs them. */
export class RealCompiler {
  private child!: ChildProcessWithoutNullStreams;
  private answers!: AsyncIterator<string>;

  constructor(private readonly python: RealPython) {
    this.start();
  }

  /** CPython's error, '' if it accepts the source, or undefined if it crashes or never answers. */
  async objectionTo(source: Uint8Array): Promise<string | undefined> {
    this.child.stdin.write(`${Buffer.from(source).toString('hex')}\n`);
    const { done, value } = await this.answers.next();
    if (!done) return value;
    this.start();
    return undefined;
  }

  close(): void {
    this.child.stdin.end();
  }

  private start(): void {
    this.child = this.python.start([Workbook.own().path('workbench/recorder/probes/compiles.py')]);
    // Its death shows as the end of its answers.
    this.child.stdin.on('error', () => {});
    this.child.stderr.resume();
    this.answers = createInterface(this.child.stdout)[Symbol.asyncIterator]();
  }
}
