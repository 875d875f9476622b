// `node grader.cjs SERVICE SUBMISSION RESULTS`: what an exported package runs, on one submission.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sync as writeAtomically } from 'write-file-atomic';
import { thriftyFlags } from '../../runner/v8-flags';
import { onDisk } from '../class/entries';
import { findWork } from '../class/work';
import { type ChapterOutcome, examine } from '../sandbox/examine';
import { unprivilegedUser } from '../sandbox/jail';
import { scoresOf } from '../score';
import { settingsFrom } from '../settings';
import { RESULTS, type Service } from './results';

/** Gradescope gives nothing for a run that takes ten minutes, so this one stops with what it has. */
const DEADLINE_MS = 9 * 60 * 1000;

async function main(service: Service, submission: string, results: string): Promise<void> {
  const settings = settingsFrom(JSON.parse(readFileSync(join(__dirname, 'settings.json'), 'utf8')));
  const uploads = [{ entry: onDisk(submission, 'submission'), order: 0 }];
  const { texts, notes } = await findWork(uploads, settings);
  const outcomes: ChapterOutcome[] = [];
  const save = (): void =>
    writeAtomically(results, JSON.stringify(RESULTS[service](scoresOf(settings, outcomes), notes)));

  setTimeout(() => {
    save();
    process.exit();
  }, DEADLINE_MS).unref();
  const exam = join(__dirname, 'exam');
  const room = { jail: unprivilegedUser, exam, settings, tuning: thriftyFlags() };
  for await (const outcome of examine(room, texts)) {
    outcomes.push(outcome);
    save();
  }
}

const [service, submission, results] = process.argv.slice(2);
main(service as Service, submission, results).catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
