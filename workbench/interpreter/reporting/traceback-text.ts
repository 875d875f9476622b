import type { Position } from '../compiler/code';
import { findAttribute } from '../core/attributes';
import { discard, type ExceptionObject, isException, Raised } from '../core/errors';
import { withItems } from '../core/iteration';
import { str } from '../core/protocols';
import { isStackOverflow } from '../core/recursion';
import type { Runtime } from '../core/runtime';
import { isUserClass, type PyObject, type PyType, typeOf } from '../core/types';
import type { TracebackBody } from '../machine/bodies';
import { withLocals } from '../modules/python-written';
import { fullName } from '../objects/class-names';

/** How many identical entries a traceback shows before it counts the rest. */
const REPEATS_SHOWN = 3;
const AFTER_CAUSE = '\nThe above exception was the direct cause of the following exception:\n\n';
const AFTER_CONTEXT = '\nDuring handling of the above exception, another exception occurred:\n\n';

/** The text of a traceback, in the pieces that `traceback.format_exception` returns. */
export function formatException(
  rt: Runtime,
  exception: PyObject,
  traceback: PyObject | null,
  namesMain = false,
): string[] {
  if (!isException(exception))
    return [rt.profile.machine.python3Exceptions ? 'NoneType: None\n' : 'None\n'];
  // Showing one runs its `__str__`, which may take the chain apart.
  return withLocals(rt, (keep) =>
    chainOf(exception)
      .map((one) => keep(rt.own(one)))
      .reverse()
      .flatMap((one, index) => {
        const entries = formatTraceback(rt, one === exception ? traceback : one.body.traceback);
        return [
          ...(index > 0 ? [one.body.cause === null ? AFTER_CONTEXT : AFTER_CAUSE] : []),
          ...(entries.length > 0 ? ['Traceback (most recent call last):\n'] : []),
          ...entries,
          ...formatExceptionOnly(rt, one, namesMain),
        ];
      }),
  );
}

/** An exception, then what led to it, and so on back. They are borrowed. */
function chainOf(exception: ExceptionObject): ExceptionObject[] {
  const chain = new Set([exception]);
  for (const { body } of chain) {
    const earlier = body.cause ?? (body.suppressContext ? null : body.context);
    if (earlier !== null && isException(earlier)) chain.add(earlier);
  }
  return [...chain];
}

export function errorName(rt: Runtime, type: PyType, namesMain: boolean): string {
  if (!isUserClass(type)) return type.name;
  return namesMain ? fullName(rt, type) : fullName(rt, type).replace(/^__main__\./, '');
}

export function formatExceptionOnly(rt: Runtime, exception: PyObject, namesMain = false): string[] {
  const name = errorName(rt, typeOf(exception), namesMain);
  const message = safeText(rt, () => str(rt, exception)) ?? '<exception str() failed>';
  const notes = rt.profile.machine.hasExceptionNotes
    ? safeText(rt, () => notesOf(rt, exception))
    : null;
  return [message === '' ? `${name}\n` : `${name}: ${message}\n`, ...(notes ?? [])];
}

function notesOf(rt: Runtime, exception: PyObject): string[] {
  const notes = findAttribute(rt, exception, '__notes__');
  if (notes === null) return [];
  return rt.consume(notes, () =>
    withItems(rt, notes, (items) => items.map((note) => `${str(rt, note)}\n`)),
  );
}

/** What `describe` gives, or null if the program's own code fails in it. */
export function safeText<Text>(rt: Runtime, describe: () => Text): Text | null {
  try {
    return describe();
  } catch (thrown) {
    if (thrown instanceof Raised) discard(rt, thrown);
    else if (!isStackOverflow(thrown)) throw thrown;
    return null;
  }
}

export function formatTraceback(rt: Runtime, traceback: PyObject | null): string[] {
  const entries: string[] = [];
  let last = '';
  let repeats = 0;
  const countRepeats = (): void => {
    const hidden = repeats - REPEATS_SHOWN;
    if (hidden > 0)
      entries.push(`  [Previous line repeated ${hidden} more time${hidden === 1 ? '' : 's'}]\n`);
  };

  for (
    let link = traceback as PyObject<TracebackBody> | null;
    link?.type === rt.types.traceback;
    link = link.body.next
  ) {
    const frame = link.body.frame!.body;
    const position = frame.position(link.body.pc);
    const heading = `  File "${frame.code.fileName}", line ${position.line}, in ${frame.code.name}\n`;
    if (heading !== last || !rt.profile.machine.python3Exceptions) {
      countRepeats();
      [last, repeats] = [heading, 0];
    }
    if (++repeats <= REPEATS_SHOWN)
      entries.push(heading + showSource(rt, frame.code.fileName, position));
  }
  countRepeats();
  return entries;
}

function showSource(rt: Runtime, fileName: string, position: Position): string {
  const { marksTracebacks } = rt.profile.machine;
  const lines: string[] = [];
  for (
    let line = position.line;
    line <= (marksTracebacks ? position.endLine : position.line);
    line++
  ) {
    const text = rt.services.sourceLine(fileName, line);
    if (text === undefined) return '';
    lines.push(text.trimEnd());
  }
  const indentOf = (text: string): number => text.length - text.trimStart().length;
  const indent = Math.min(...lines.filter((text) => text !== '').map(indentOf));
  const coversAll =
    position.column <= indentOf(lines[0]) && position.endColumn >= [...lines.at(-1)!].length;
  const isMarked =
    marksTracebacks && !position.unmarked && (position.anchor !== undefined || !coversAll);
  return lines
    .flatMap((text, index) =>
      isMarked ? [text, marksUnder(text, position.line + index, position)] : [text],
    )
    .map((text) => `    ${text.slice(indent)}\n`)
    .join('');
}

/** `^` under the operator or brackets that failed, and `~` under the rest of the expression. */
function marksUnder(text: string, line: number, position: Position): string {
  const start = text.length - text.trimStart().length;
  const covers = (span: Position, column: number): boolean =>
    (line > span.line || (line === span.line && column >= span.column)) &&
    (line < span.endLine || (line === span.endLine && column < span.endColumn));
  const mark = (column: number): string =>
    column < start || !covers(position, column)
      ? ' '
      : covers(position.anchor ?? position, column)
        ? '^'
        : '~';
  return [...text]
    .map((_, column) => mark(column))
    .join('')
    .trimEnd();
}
