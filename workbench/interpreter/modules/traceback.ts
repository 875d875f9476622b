import { isException } from '../core/errors';
import type { ModuleDefinition } from '../core/modules';
import type { Runtime } from '../core/runtime';
import { listOfOwned } from '../core/sequences';
import { newStr } from '../core/strings';
import type { PyObject } from '../core/types';
import { entriesOf, summaryFunctions } from './traceback-summaries';

import { handledTraceback } from '../machine/exceptions';
import { clearFrame } from '../machine/frame-lifetime';
import { withFile, writeTo } from '../objects/stream';
import { formatException, formatExceptionOnly, formatTraceback } from '../reporting/traceback-text';

export const tracebackModule: ModuleDefinition = (rt) => {
  const current = (): string[] =>
    formatException(rt, rt.frame?.handled ?? rt.none, rt.frame && handledTraceback(rt.frame));
  // Newer versions take the exception alone, and older ones its class, itself and its traceback.
  const given = (first: PyObject, value?: PyObject, traceback?: PyObject): string[] =>
    formatException(
      rt,
      value ?? first,
      traceback ?? (isException(first) ? first.body.traceback : null),
    );
  const list = (pieces: string[]): PyObject =>
    listOfOwned(
      rt,
      pieces.map((piece) => newStr(rt, piece)),
    );
  const print = (pieces: string[], target: PyObject = rt.none): void =>
    withFile(rt, target, (file) => writeTo(rt, file, pieces.join('')), 'stderr');
  return {
    functions: {
      ...summaryFunctions(rt),
      'format_exc()': () => current().join(''),
      'print_exc(*, file=)': (file?: PyObject) => print(current(), file),
      'format_exception(exc, value?, tb?)': (...parts) => list(given(parts[0], parts[1], parts[2])),
      'print_exception(exc, value?, tb?, *, file=)': (...parts) =>
        print(given(parts[0], parts[1], parts[2]), parts[3]),
      'format_exception_only(exc, value?)': (first, value?: PyObject) =>
        list(formatExceptionOnly(rt, value ?? first)),
      'format_tb(tb)': (traceback) => list(formatTraceback(rt, traceback)),
      'print_tb(tb, *, file=)': (traceback, file?: PyObject) =>
        print(formatTraceback(rt, traceback), file),
      ...(rt.profile.machine.python3Exceptions && {
        'clear_frames(tb)': (traceback: PyObject) => clearFrames(rt, traceback),
      }),
    },
  };
};

function clearFrames(rt: Runtime, traceback: PyObject): void {
  for (const { frame } of entriesOf(rt, traceback))
    if (frame!.body.state === 'finished') clearFrame(rt, frame!.body);
}
