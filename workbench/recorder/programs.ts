import { readFileSync, realpathSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Version } from '#given';
import type { RealPython } from './interpreters';
import type { Job, Plan, Pythons } from './job';
import { maskAddresses, programOf, recordingPath, recordsStderr, versionsOf } from './recordings';

/** Plans the recording of the Python programs among `files` whose paths contain `filter`. */
export function planPrograms(files: readonly string[], filter: string): Plan {
  return {
    jobs: files.filter((file) => file.endsWith('.py') && file.includes(filter)).flatMap(jobsFor),
    existing: files.filter((file) => programOf(file)?.includes(filter)),
  };
}

function jobsFor(program: string): Job[] {
  const source = readFileSync(program, 'utf8');
  const streams = recordsStderr(source) ? (['out', 'err'] as const) : (['out'] as const);
  return listedVersions(program, source).map((version) => ({
    name: `${program} on ${version}`,
    versions: [version],
    paths: streams.map((stream) => recordingPath(program, version, stream)),
    async record(pythons: Pythons): Promise<string[]> {
      const python = pythons(version);
      const folder = realpathSync(dirname(program));
      const { stdout, stderr, exitCode } = await python.run([basename(program)], folder);
      if (exitCode !== 0 && streams.length === 1) {
        throw new Error(`It exited with code ${exitCode}.\n${stderr}`);
      }
      return streams.map((stream) => portable(stream === 'out' ? stdout : stderr, folder, python));
    },
  }));
}

function listedVersions(program: string, source: string): Version[] {
  try {
    return versionsOf(source);
  } catch (error) {
    throw new Error(`${program}: ${(error as Error).message}`);
  }
}

/** Takes out what depends on the machine: addresses, and the full paths in tracebacks. */
function portable(output: string, folder: string, python: RealPython): string {
  return maskAddresses(output.replaceAll(`${folder}/`, '').replaceAll(python.prefix, '<python>'));
}
