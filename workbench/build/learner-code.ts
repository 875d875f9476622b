import { SourceMap } from 'node:module';
import type * as Esbuild from 'esbuild';
import { ChapterError, type LoadFile } from '../course/ownership';
import type { Workbook } from '../course/workbook';
import { BUNDLE_OPTIONS, evaluate, GIVEN_IMPORTS } from './modules';

/** Compiles a learner's files outside jest, and traces errors back to their lines. */
export class LearnerCode {
  /** The source map of each compiled file, by the name that stack traces give that file. */
  private readonly maps = new Map<string, string>();

  constructor(
    private readonly workbook: Workbook,
    private readonly esbuild: typeof Esbuild,
  ) {}

  readonly load: LoadFile = (chapter, file) => {
    const path = this.workbook.learnersFile(chapter, file);
    const [map, code] = this.compile(path);
    this.maps.set(path, map.text);
    return evaluate(code.text, path);
  };

  /** The innermost line of the learner's code in an error's stack, as `chapters/…/file.ts:12`. */
  placeOf(error: Error): string | undefined {
    for (const frame of error.stack?.split('\n') ?? []) {
      const position = /:(\d+):(\d+)\)?$/.exec(frame);
      const map = [...this.maps].find(([path]) => frame.includes(path))?.[1];
      if (position === null || map === undefined) continue;
      const [line, column] = [Number(position[1]) - 1, Number(position[2]) - 1];
      const entry = new SourceMap(JSON.parse(map)).findEntry(line, column);
      if ('originalSource' in entry) return `${entry.originalSource}:${entry.originalLine + 1}`;
    }
    return undefined;
  }

  private compile(path: string): Esbuild.OutputFile[] {
    try {
      return this.esbuild.buildSync({
        ...BUNDLE_OPTIONS,
        absWorkingDir: this.workbook.root,
        entryPoints: [path],
        outfile: 'bundle.js',
        external: GIVEN_IMPORTS,
        sourcemap: 'external',
        sourcesContent: false,
      }).outputFiles;
    } catch (error) {
      const [first] = (error as Partial<Esbuild.BuildFailure>).errors ?? [];
      if (!first?.location) throw error;
      const { file, line } = first.location;
      throw new ChapterError(`${file}:${line} does not compile: ${first.text}`);
    }
  }
}
