import { join } from 'node:path';
import { VERSIONS } from '#given';
import type { Plan, Pythons } from './job';

const RECORDING = join('workbench', 'interpreter', 'core', 'recorded-names.json');

/** Plans the recording of the names that each real interpreter has, so that the model can refuse those it lacks. */
export function planNames(filter: string): Plan {
  if (!RECORDING.includes(filter)) return { jobs: [], existing: [] };
  const job = {
    name: 'the names of modules and types',
    versions: VERSIONS,
    paths: [RECORDING],
    record,
  };
  return { jobs: [job], existing: [RECORDING] };
}

async function record(pythons: Pythons): Promise<string[]> {
  const byVersion: Record<string, Record<string, string>> = {};
  for (const version of VERSIONS) {
    const { stdout, stderr, exitCode } = await pythons(version).run(
      ['names.py'],
      join(__dirname, 'probes'),
    );
    if (exitCode !== 0) throw new Error(stderr);
    const owners = Object.entries(JSON.parse(stdout) as Record<string, string>);
    byVersion[version] = Object.fromEntries(owners.sort(([a], [b]) => (a < b ? -1 : 1)));
  }
  return [`${JSON.stringify(byVersion, null, 1)}\n`];
}
