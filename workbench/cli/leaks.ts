import { basename } from 'node:path';
import { runProgram } from '../interpreter';
import { describeReport, drawReport, type LeakReport, LeakWatch } from '../leaks';
import { EXIT } from './exit-codes';
import { writeOutFile } from './out-file';
import { type ProgramOptions, withProgram } from './session';

export interface LeaksOptions extends ProgramOptions {
  readonly out?: string;
}

/** `heap-kata leaks`. Returns the exit code. */
export function leaks(fileName: string, options: LeaksOptions): Promise<number> {
  return withProgram(fileName, options, (program, say) => {
    const watch = new LeakWatch(program.heap);
    let report!: LeakReport;
    // Standard output is for the report alone.
    const exitCode = runProgram({
      ...program,
      stdout: program.stderr,
      atStart: watch.atStart,
      atEnd: () => (report = watch.report()),
    });

    const { out, python } = options;
    if (out === undefined) {
      program.stdout(describeReport(report));
      return exitCode;
    }
    const svg = drawReport(report, `The leaks of ${basename(fileName)} (${python})`);
    return writeOutFile(out, svg, say) ? exitCode : EXIT.refused;
  });
}
