import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { diff } from 'jest-diff';
import pLimit from 'p-limit';
import { findPython } from './interpreters';
import type { Job, Plan } from './job';

export interface Report {
  /** Files that were written or removed. */
  readonly changes: string[];
  /** Runs that failed and, in check mode, files that would change. */
  readonly faults: string[];
}

/** Runs a plan's jobs, and brings their files up to date or, with `check`, only compares them. */
export async function record({ jobs, existing }: Plan, check: boolean): Promise<Report> {
  const report: Report = { changes: [], faults: [] };
  const versions = new Set(jobs.flatMap((job) => job.versions));
  const pythons = new Map([...versions].map((version) => [version, findPython(version)]));

  async function run(job: Job): Promise<void> {
    try {
      const texts = await job.record((version) => pythons.get(version)!);
      job.paths.forEach((path, index) => update(path, texts[index], job.meaningOf));
    } catch (error) {
      report.faults.push(`${job.name} failed. ${(error as Error).message}`);
    }
  }

  function update(path: string, text: string, meaningOf = (same: string): string => same): void {
    const old = existsSync(path) ? readFileSync(path, 'utf8') : undefined;
    if (old === text) return;
    const [recorded, fresh] = [old && meaningOf(old), meaningOf(text)];
    if (recorded === fresh) return;
    if (check) return void report.faults.push(describeDifference(path, recorded, fresh));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    report.changes.push(`wrote ${path}`);
  }

  function remove(path: string): void {
    if (check) return void report.faults.push(`${path} is stale: nothing records it.`);
    rmSync(path);
    report.changes.push(`removed ${path}`);
  }

  const limit = pLimit(availableParallelism());
  await Promise.all(jobs.map((job) => limit(run, job)));
  const wanted = new Set(jobs.flatMap((job) => job.paths));
  existing.filter((path) => !wanted.has(path)).forEach(remove);
  return { changes: report.changes.sort(), faults: report.faults.sort() };
}

function describeDifference(path: string, old: string | undefined, text: string): string {
  if (old === undefined) return `${path} is missing.`;
  const labels = { aAnnotation: 'recorded', bAnnotation: 'CPython now' };
  return `${path} is out of date.\n${diff(old, text, { ...labels, expand: false, contextLines: 2 })}`;
}
