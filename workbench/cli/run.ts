import { runProgram } from '../interpreter';
import { type ProgramOptions, withProgram } from './with-program';

/** `heap-kata run`. Returns the exit code. */
export function run(fileName: string, options: ProgramOptions): Promise<number> {
  return withProgram(fileName, options, runProgram);
}
