// `heap-kata grade`: from a download to a folder of reports.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, relative, resolve } from 'node:path';
import pLimit from 'p-limit';
import { sync as writeAtomically } from 'write-file-atomic';
import { scratchWorkbook } from '../course/scratch';
import type { Workbook } from '../course/workbook';
import { thriftyFlags } from '../runner/v8-flags';
import { readRoster, type Submission } from './class/roster';
import { findWork } from './class/work';
import { writeExam } from './exam';
import { ClassReports } from './reports/class-reports';
import { Sheet } from './reports/sheet';
import { type ChapterOutcome, examine } from './sandbox/examine';
import { bubblewrap } from './sandbox/jail';
import type { Room } from './sandbox/worker-process';
import { type Report, scoresOf } from './score';
import { readSettings, type SettingsOptions, toWritten } from './settings';

export interface GradeOptions extends SettingsOptions {
  readonly out: string;
  readonly sheet?: string;
  readonly column?: string;
  readonly jobs?: number;
}

export type Say = (line: string) => void;

/** Holds what each submission's tests did, under a fingerprint of all that could change that. */
const OUTCOMES = '.outcomes';

export async function grade(
  workbook: Workbook,
  path: string,
  options: GradeOptions,
  say: Say,
): Promise<void> {
  const { out, jobs = availableParallelism() } = options;
  const settings = readSettings(options);
  const sheet = options.sheet === undefined ? undefined : new Sheet(options.sheet, options.column);
  const { submissions, ignored } = await readRoster(path, relative(path, out));
  const jail = bubblewrap();
  claim(out);
  for (const name of ignored) say(`Ignored ${name}: it is not named as a student's work.`);

  const exam = scratchWorkbook().root;
  const removeExam = (): void => rmSync(exam, { recursive: true, force: true });
  process.once('exit', removeExam);
  const fingerprint = await writeExam(workbook, settings.chapters, exam);
  const room = { jail, exam, settings, tuning: thriftyFlags() };
  const marker = new Marker(room, fingerprint, join(out, OUTCOMES));
  const reports = new ClassReports(out, settings);
  const limit = pLimit(jobs);
  let done = 0;
  const gradeOne = async (submission: Submission): Promise<void> => {
    const { report, isReused } = await marker.mark(submission);
    reports.add(report);
    const remarks = [isReused ? ', as before' : '', report.notes.length > 0 ? ', see notes' : ''];
    const place = `[${++done}/${submissions.length}]`;
    say(`${place} ${report.student}: ${report.score} of ${report.max}${remarks.join('')}`);
  };
  await Promise.all(submissions.map((submission) => limit(gradeOne, submission))).finally(() =>
    limit.clearQueue(),
  );

  reports.finish();
  if (sheet !== undefined) {
    const { text, warnings } = sheet.fill(reports.rows);
    writeAtomically(join(out, 'import.csv'), text);
    for (const warning of warnings) say(warning);
  }
  say(`The reports are in ${out}. Start at ${join(out, 'index.html')}.`);
}

/** Reports are replaced on each run, so the folder must not be one that holds anything else. */
function claim(out: string): void {
  const taken = ClassReports.FILES.filter((name) => existsSync(join(out, name)));
  if (taken.length > 0 && !existsSync(join(out, OUTCOMES))) {
    throw new Error(`${resolve(out, taken[0])} is not the grader's. Give --out another folder.`);
  }
  mkdirSync(join(out, OUTCOMES), { recursive: true });
}

class Marker {
  constructor(
    private readonly room: Room,
    private readonly examFingerprint: string,
    private readonly folder: string,
  ) {}

  async mark({ uploads, ...identity }: Submission): Promise<{ report: Report; isReused: boolean }> {
    const { texts, notes } = await findWork(uploads, this.room.settings);
    const file = this.fileFor(texts);
    const isReused = existsSync(file);
    const outcomes: ChapterOutcome[] = isReused ? JSON.parse(readFileSync(file, 'utf8')) : [];
    if (!isReused) {
      for await (const outcome of examine(this.room, texts)) outcomes.push(outcome);
      writeAtomically(file, JSON.stringify(outcomes));
    }
    return { report: { ...identity, notes, ...scoresOf(this.room.settings, outcomes) }, isReused };
  }

  /** Only whole submissions are matched, so that no student's code bears on another's score. */
  private fileFor(texts: ReadonlyMap<string, string>): string {
    const { chapters, seed, seconds, megabytes } = toWritten(this.room.settings);
    const inputs = [this.examFingerprint, chapters, seed, seconds, megabytes, [...texts]];
    const name = createHash('sha256').update(JSON.stringify(inputs)).digest('hex');
    return join(this.folder, `${name}.json`);
  }
}
