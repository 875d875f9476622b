// What a recording is called and how it is compared. Tests import this, so it starts no process.
import { type Version, VERSIONS } from '#given';

export type Stream = 'out' | 'err';

/** Replaces each hexadecimal address with `0x…`, because addresses differ from run to run. */
export function maskAddresses(text: string): string {
  return text.replace(/0x[0-9a-f]+/g, '0x…');
}

/** The versions on a program's first line, as in `# python: 3.9 3.14`. None without that line. */
export function versionsOf(source: string): Version[] {
  const header = /^# python:(.*)/.exec(source);
  if (header === null) return [];
  return header[1]
    .trim()
    .split(/\s+/)
    .map((name) => {
      const version = VERSIONS.find((known) => known === name);
      if (version !== undefined) return version;
      throw new Error(`"${header[0]}" must list some of ${VERSIONS.join(' ')}.`);
    });
}

/** Whether the second line is `# record: stderr`, which keeps stderr and allows any exit code. */
export function recordsStderr(source: string): boolean {
  return /^.*\r?\n# record: stderr\s*(\n|$)/.test(source);
}

/** `reuse.py` is recorded in `reuse.3.14.out`, and its standard error in `reuse.3.14.err`. */
export function recordingPath(program: string, version: Version, stream: Stream = 'out'): string {
  return program.replace(/\.py$/, `.${version}.${stream}`);
}

/** The program that a file is named as a recording of, or undefined if it has no such name. */
export function programOf(recording: string): string | undefined {
  const name = /^(.*)\.\d+\.\d+\.(out|err)$/.exec(recording);
  return name === null ? undefined : `${name[1]}.py`;
}
