import { type JestHookSubscriber, KEYS, type WatchPlugin } from 'jest-watcher';
import { chapterById, chapterOfPath } from '../../course/lookup';
import { Workbook } from '../../course/workbook';
import { Guide } from './guide';

/** Takes away jest's "Determining test suites to run...", as its own reporter would. */
const ERASE_LINE = '\r\x1b[K';

interface PluginOptions {
  readonly config: { readonly chapter: string };
  readonly stdin: NodeJS.ReadStream;
  readonly stdout: NodeJS.WriteStream;
}

/** Narrows jest's watch mode to the guide's chapter, and shows the guide's screen after each run. */
export class GuidePlugin implements WatchPlugin {
  private readonly guide: Guide;

  constructor(private readonly options: PluginOptions) {
    this.guide = new Guide(Workbook.own(), chapterById(options.config.chapter));
  }

  apply(hooks: JestHookSubscriber): void {
    const { guide } = this;
    const { stdin, stdout } = this.options;
    let isRunning = false;

    hooks.onFileChange(() => {
      if (!isRunning) guide.followEdits();
    });
    hooks.shouldRunTestSuite(async ({ testPath }) => {
      if (!isRunning) stdout.write(`${ERASE_LINE}Testing ${guide.chapter.id}…`);
      isRunning = true;
      return chapterOfPath(testPath) === guide.chapter;
    });
    hooks.onTestRunComplete(({ testResults }) => {
      isRunning = false;
      const screen = guide.conclude(testResults);
      if (screen !== undefined) stdout.write(`${ERASE_LINE}${screen}\n`);
      // A key is the only way for a plugin to start a run.
      else setImmediate(() => stdin.emit('data', KEYS.ENTER));
    });
  }
}
