import type { Workbook } from '../course/workbook';
import type * as Interpreter from '../interpreter';
import type { KitHost } from '../kit/host';
import { nodeHost, type Python } from '../kit/node-host';

/** Gives the kit its host inside jest's sandbox. */
export function installHost(workbook: Workbook, choiceFor: KitHost['choiceFor']): void {
  let python: Python;

  // Tests are synchronous and wasm is not, so the parser cannot wait until a test needs it.
  beforeAll(async () => {
    try {
      const { loadParser } = jest.requireActual<typeof Interpreter>('../interpreter/syntax/parser');
      const { readWasm } = jest.requireActual('../interpreter/syntax/wasm-files');
      const parser = await loadParser(await readWasm());
      python = () => ({ ...jest.requireActual<typeof Interpreter>('../interpreter'), parser });
    } catch (error) {
      python = () => {
        throw error;
      };
    }
  });

  Object.assign(globalThis, { kitHost: nodeHost(workbook, choiceFor, () => python()) });
}
