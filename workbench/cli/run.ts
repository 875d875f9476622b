import { HeapChecker } from '../checker';
import { type Program, runProgram } from '../interpreter';
import { EXIT } from './exit-codes';
import { type ProgramOptions, type Session, withProgram } from './session';

export interface RunOptions extends ProgramOptions {
  readonly check: boolean;
}

/** `heap-kata run`. Returns the exit code. */
export function run(fileName: string, options: RunOptions): Promise<number> {
  return withProgram(fileName, options, options.check ? runChecked : runProgram);
}

function runChecked(program: Program, say: Session['say']): number {
  if (program.heap.collector !== 'cpython') {
    say('--check needs --collector cpython: the others keep no counts and no pools to check.');
    return EXIT.refused;
  }
  const checker = new HeapChecker(program.heap);
  const exitCode = runProgram({ ...program, atStart: checker.follow, skipsSilentTeardown: false });
  checker.audit('the end of the program');
  say('The heap checker found nothing wrong.');
  return exitCode;
}
