import { join } from 'node:path';
import type * as Esbuild from 'esbuild';
import type { Chapter } from '../course/chapter';
import { codeFilesOf } from '../course/lookup';
import { ChapterError, type LoadFile } from '../course/ownership';
import type { Workbook } from '../course/workbook';
import { BUNDLE_OPTIONS, evaluate, GIVEN_IMPORTS } from './modules';
import { SourceMaps } from './source-maps';

/** Compiles a learner's files outside jest, and traces errors back to their lines. */
export class LearnerCode {
  /** What each file of a chapter exports. */
  private readonly chapters = new Map<Chapter, object[]>();

  constructor(
    private readonly workbook: Workbook,
    private readonly esbuild: typeof Esbuild,
    private readonly maps = new SourceMaps(),
  ) {}

  readonly load: LoadFile = (chapter, file) => {
    const files = this.chapters.get(chapter) ?? this.loadChapter(chapter);
    this.chapters.set(chapter, files);
    return files[codeFilesOf(chapter).indexOf(file)];
  };

  /** The innermost line of the learner's code in an error's stack, as `chapters/…/file.ts:12`. */
  placeOf(error: Error): string | undefined {
    const frames = error.stack?.split('\n') ?? [];
    return frames.flatMap((frame) => this.maps.placeOf(frame) ?? [])[0];
  }

  /** A chapter is one bundle, so that a file which another imports exists only once. */
  private loadChapter(chapter: Chapter): object[] {
    const folder = this.workbook.path('chapters', chapter.id);
    const requires = codeFilesOf(chapter).map((file) => `require('./${file}')`);
    const [map, code] = this.compile(`module.exports = [${requires.join()}];`, folder);
    const name = join(folder, 'bundle.js');
    this.maps.add(name, map.text);
    return evaluate(code.text, name) as object[];
  }

  private compile(contents: string, resolveDir: string): Esbuild.OutputFile[] {
    try {
      return this.esbuild.buildSync({
        ...BUNDLE_OPTIONS,
        absWorkingDir: this.workbook.root,
        stdin: { contents, resolveDir },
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
