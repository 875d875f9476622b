import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { fileNameOf } from '../../../workbench/grader/reports/text';
import type { Report } from '../../../workbench/grader/score';
import { workbook } from './fixtures';

export const run = promisify(execFile);
export const COMMAND = workbook.path('dist', 'heap-kata.js');

jest.setTimeout(900_000);

export function heapKata(...args: string[]) {
  return run(process.execPath, [COMMAND, ...args]);
}

export function readJson(...path: string[]) {
  return JSON.parse(readFileSync(join(...path), 'utf8'));
}

export function reportOf(out: string, student: string): Report {
  return readJson(out, 'students', `${fileNameOf(student)}.json`);
}
