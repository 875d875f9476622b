import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { chapterById } from '../../../workbench/course/lookup';
import { scratchCopy, writeStage } from '../../../workbench/course/scratch';
import { Workbook } from '../../../workbench/course/workbook';
import { thriftyFlags } from '../../../workbench/runner/v8-flags';

const TUNING = thriftyFlags();

/** Someone at work in a temporary copy of the workbook. */
export class Learner {
  readonly workbook = scratchCopy(Workbook.own());

  /** Writes a chapter's first tasks, or all of them. */
  solve(id: string, tasks = chapterById(id).tasks.length) {
    writeStage(this.workbook, chapterById(id), tasks);
  }

  write(path: string, text: string) {
    writeFileSync(this.workbook.path(path), text);
  }

  /** Replaces some text in a file, and returns where, as `path:line`. */
  edit(path: string, old: string, replacement: string) {
    const text = readFileSync(this.workbook.path(path), 'utf8');
    expect(text).toContain(old);
    this.write(path, text.replace(old, replacement));
    return `${path}:${text.slice(0, text.indexOf(old)).split('\n').length}`;
  }

  node(...args: string[]) {
    return this.nodeWith({}, ...args);
  }

  nodeWith(variables: Record<string, string>, ...args: string[]) {
    const cwd = this.workbook.root;
    // Jest keeps its cache in the temporary folder, and this one goes when the copy does.
    const env = { ...process.env, ...variables, TMPDIR: cwd, TEMP: cwd };
    const run = spawnSync(process.execPath, [...TUNING, ...args], { cwd, env, encoding: 'utf8' });
    const [stdout, stderr] = [run.stdout, run.stderr].map(stripVTControlCharacters);
    return { status: run.status, stdout, stderr };
  }

  /** Runs a script of package.json, as `npm run` does. */
  script(name: string, ...args: string[]) {
    return this.node(...this.argumentsOf(name), ...args);
  }

  /** What a script of package.json gives to Node. */
  argumentsOf(name: string): string[] {
    const { scripts } = JSON.parse(readFileSync(this.workbook.path('package.json'), 'utf8'));
    return scripts[name].split(' ').slice(1);
  }

  leave() {
    rmSync(this.workbook.root, { recursive: true });
  }
}
