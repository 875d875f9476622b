import { SourceMap } from 'node:module';

/** Traces the lines of bundles back to the files that they came from. */
export class SourceMaps {
  /** By the name that stack traces give the bundle. A map is parsed only once it is needed. */
  private readonly maps = new Map<string, string | SourceMap>();

  add(bundle: string, map: string): void {
    this.maps.set(bundle, map);
  }

  /** Where a line of a stack trace points, as `chapters/…/file.ts:12`, if it is in a bundle. */
  placeOf(frame: string): string | undefined {
    const position = /:(\d+):(\d+)\)?$/.exec(frame);
    const [bundle, map] = [...this.maps].find(([name]) => frame.includes(name)) ?? [];
    if (position === null || bundle === undefined || map === undefined) return undefined;

    const parsed = typeof map === 'string' ? new SourceMap(JSON.parse(map)) : map;
    this.maps.set(bundle, parsed);
    const entry = parsed.findEntry(Number(position[1]) - 1, Number(position[2]) - 1);
    return 'originalSource' in entry
      ? `${entry.originalSource}:${entry.originalLine + 1}`
      : undefined;
  }

  /** A stack trace, with each frame that is in a bundle replaced by its place. */
  translate(stack: string): string {
    return stack.replace(/(?<=^ +at ).*/gm, (frame) => this.placeOf(frame) ?? frame);
  }
}
