import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { DEFAULT_VERSION, type Version } from '#given';
import type { RealPython } from '../interpreters';
import type { Job, Plan, Pythons } from '../job';
import { type Form, operationsOf, type Trace, TRACES } from './catalogue';
import { list, pack, readOutcomes } from './formats';
import type { Operation, Outcome } from './operations';
import { statisticsBetween } from './statistics';

/** What `probe.py` prints. The reports are null where CPython keeps no statistics. */
interface Observation {
  readonly before: string | null;
  readonly outcomes: Outcome[];
  readonly after: string | null;
}

const FORMS: Record<Form, (seen: Observation, operations: Operation[]) => unknown> = {
  listing: ({ outcomes }, operations) => list(operations, outcomes),
  packed: ({ outcomes }) => pack(outcomes),
  statistics: ({ before, after }) => statisticsBetween(before ?? '', after ?? ''),
  report: ({ after }) => after?.split('\n'),
};

/** Plans the recording of the allocator traces whose paths contain `filter`. */
export function planTraces(files: readonly string[], filter: string): Plan {
  const jobs = Object.entries(TRACES).map(([name, trace]) => jobFor(name, trace));
  return {
    jobs: jobs.filter((job) => job.name.includes(filter)),
    existing: files.filter((file) => /\/traces\/[^/]+\.json$/.test(file) && file.includes(filter)),
  };
}

function jobFor(name: string, trace: Trace): Job {
  const path = join('tests', trace.folder, 'traces', `${name}.json`);
  return {
    name: path,
    versions: [...trace.versions, DEFAULT_VERSION],
    paths: [path],
    async record(pythons: Pythons): Promise<string[]> {
      const recording: Partial<Record<Version, unknown>> = {};
      for (const version of trace.versions) {
        const operations = operationsOf(trace, version);
        const seen = await observe(pythons(DEFAULT_VERSION), pythons(version), operations);
        recording[version] = FORMS[trace.form](seen, operations);
      }
      return [`${JSON.stringify(recording, null, 2)}\n`];
    },
    meaningOf: trace.form === 'packed' ? digests : undefined,
  };
}

async function observe(
  host: RealPython,
  { prefix }: RealPython,
  operations: Operation[],
): Promise<Observation> {
  const library = readdirSync(join(prefix, 'lib')).find((name) => /^libpython.*\.1\.0$/.test(name));
  if (library === undefined) throw new Error(`${prefix}/lib holds no shared libpython.`);
  const args = ['probe.py', prefix, join(prefix, 'lib', library)];
  const { stdout, stderr, exitCode } = await host.run(args, __dirname, JSON.stringify(operations));
  // An exception in one of the probe's callbacks is printed, but does not change its exit code.
  if (exitCode !== 0 || stderr !== '') throw new Error(`The probe failed.\n${stderr}`);
  return JSON.parse(stdout);
}

/** Another release of Node may compress the same outcomes to other bytes, so compare outcomes. */
function digests(recording: string): string {
  const digest = (_: string, value: unknown): unknown =>
    typeof value === 'string'
      ? createHash('sha256')
          .update(JSON.stringify([...readOutcomes(value)]))
          .digest('hex')
      : value;
  try {
    return JSON.stringify(JSON.parse(recording), digest, 2);
  } catch {
    return 'a damaged recording';
  }
}
