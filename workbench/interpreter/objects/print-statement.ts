// Python 2's `print` statement.
import type { Runtime } from '../core/runtime';
import { isStr } from '../core/strings';
import type { PyObject } from '../core/types';
import { owedSpaces, printable, withFile, writeTo } from './stream';

export function printItem(rt: Runtime, target: PyObject, value: PyObject): void {
  withFile(rt, target, (file) => {
    if (rt.once(owedSpaces).delete(file)) writeTo(rt, file, ' ');
    const text = printable(rt, value);
    writeTo(rt, file, text);
    if (!isStr(rt, value) || !/[\t-\r]$/.test(text)) rt.once(owedSpaces).add(file);
  });
}

export function printNewline(rt: Runtime, target: PyObject): void {
  withFile(rt, target, (file) => {
    writeTo(rt, file, '\n');
    rt.once(owedSpaces).delete(file);
  });
}

/** Ends a line that Python 2's `print` has left open. */
export function finishLine(rt: Runtime): void {
  withFile(rt, rt.none, (file) => void (rt.once(owedSpaces).has(file) && printNewline(rt, file)));
}
