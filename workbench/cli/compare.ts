import { VERSIONS } from '#given';
import { Refusal, runProgram } from '../interpreter';
import { sideBySide } from './columns';
import { EXIT } from './exit-codes';
import { terminalWidth } from './output';
import { type SessionOptions, withSession } from './session';
import { describeRefusal } from './wording';

/** `heap-kata compare`. Returns 0 unless no version can run the program. */
export function compare(fileName: string, options: SessionOptions): Promise<number> {
  return withSession(fileName, options, ({ prepare, stdout }) => {
    let refusals = 0;
    const columns = VERSIONS.map((version) => {
      let text = '';
      const write = (more: string): void => void (text += more);
      const note = (words: string): void =>
        write(`${/[^\n]$/.test(text.slice(-1)) ? '\n' : ''}[${words}]`);
      try {
        const exitCode = runProgram({ ...prepare(version), stdout: write, stderr: write });
        if (exitCode !== 0) note(`exit code ${exitCode}`);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refusals += 1;
        note(describeRefusal(fileName, error));
      }
      return { heading: version, text };
    });
    for (const line of sideBySide(columns, terminalWidth())) stdout(`${line}\n`);
    return refusals === VERSIONS.length ? EXIT.refused : 0;
  });
}
