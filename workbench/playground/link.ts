// A link holds its whole program in the fragment, so no server stores or even sees it.
import { compressToEncodedURIComponent, decompressFromEncodedURIComponent } from 'lz-string';
import { type Version, VERSIONS } from '../../chapters/given/profiles/version';
import { type Collector, COLLECTORS } from '../heap/collectors';

/** A program, and what to run it on. */
export interface Setting {
  readonly source: string;
  readonly version: Version;
  readonly collector?: Collector;
}

/** The fragment, `#` included, that opens a program in the playground and runs it. */
export function playgroundLink({ source, version, collector = 'cpython' }: Setting): string {
  const code = compressToEncodedURIComponent(source);
  return `#${new URLSearchParams({ python: version, collector, code })}`;
}

/** What a fragment holds, or undefined if it is damaged or is not a playground's. */
export function readLink(fragment: string): Required<Setting> | undefined {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  const version = VERSIONS.find((each) => each === fields.get('python'));
  const collector = COLLECTORS.find((each) => each === fields.get('collector'));
  const source = decompress(fields.get('code') ?? '');
  return version && collector && source !== undefined ? { source, version, collector } : undefined;
}

function decompress(code: string): string | undefined {
  try {
    // The library makes some text of almost anything, such as a link that was cut short.
    const source = decompressFromEncodedURIComponent(code) as string | null;
    return source !== null && compressToEncodedURIComponent(source) === code ? source : undefined;
  } catch {
    return undefined;
  }
}
