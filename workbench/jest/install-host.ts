import type { Workbook } from '../course/workbook';
import { NO_INTERPRETER } from '../examiner/failure';
import type * as Interpreter from '../interpreter';
import { loadParser, type PythonParser } from '../interpreter/syntax/parser';
import { readWasm } from '../interpreter/syntax/wasm-files';
import type { KitHost } from '../kit/host';
import { nodeHost } from '../kit/node-host';

/** Jest's own five seconds can run out on a busy machine, which would fail every test. */
const PATIENCE_MILLISECONDS = 600_000;

/** Gives the kit its host inside jest's sandbox. */
export function installHost(
  workbook: Workbook,
  choiceFor: KitHost['choiceFor'],
  readTask: KitHost['readTask'],
): void {
  let parser: PythonParser;
  // Tests are synchronous and wasm is not, so the parser cannot wait until a test needs it.
  beforeAll(async () => {
    parser = await loadParser(readWasm());
  }, PATIENCE_MILLISECONDS);

  const kitHost = nodeHost(
    workbook,
    choiceFor,
    () => ({ runProgram: loadInterpreter().runProgram, parser }),
    readTask,
  );
  Object.assign(globalThis, { kitHost });
}

function loadInterpreter(): typeof Interpreter {
  try {
    return jest.requireActual('../interpreter');
  } catch (error) {
    const advice = 'Undo any change in workbench/, and run `npm ci`.';
    throw new Error([NO_INTERPRETER, advice, (error as Error).message].join('\n'));
  }
}
