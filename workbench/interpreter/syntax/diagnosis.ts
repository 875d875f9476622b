/** tree-sitter says only that a program is invalid. These name the commonest mistakes. */
import type { Refusal } from '../refusal';
import { refuseRareForm } from './rare-forms';
import type { Reader } from './reader';
import type { Source } from './source';
import { checkTarget } from './targets';
import { isKeyword, logicalLines, type Token } from './tokens';

/** Throws a truer refusal or a better error, if it finds one on the same line. */
export function diagnose(reader: Reader, refusal: Refusal): void {
  const { source } = reader;
  for (const { tokens } of logicalLines(source, { start: 0, end: source.text.length }, false)) {
    if (source.line(tokens[tokens.length - 1].end) < refusal.line) continue;
    refuseRareForm(source, tokens);
    if (refusal.message !== 'invalid syntax') return;
    checkForgottenCall(source, tokens);
    return checkAssignment(reader, tokens);
  }
}

function checkForgottenCall(source: Source, [first, ...rest]: readonly Token[]): void {
  if (source.rules.printStatement || !/^(print|exec)$/.test(first.text)) return;
  if (rest.length === 0 || rest[0].kind === 'operator' || isKeyword(rest[0].text)) return;
  const message = `Missing parentheses in call to '${first.text}'`;
  const last = rest[rest.length - 1];
  const operands = source.slice({ start: rest[0].start, end: last.end });
  const call = `print(${operands}${last.text === ',' ? ' end=" "' : ''})`;
  const terse = first.text === 'print' ? `${message}. Did you mean ${call}?` : message;
  source.fail(
    first.start,
    source.word(terse, terse, `${message}. Did you mean ${first.text}(...)?`),
  );
}

function checkAssignment(reader: Reader, tokens: readonly Token[]): void {
  const [first] = tokens;
  const sign = tokens.find(({ text, depth }) => depth === 0 && /^[=;:]$/.test(text));
  if (sign?.text !== '=' || sign === first || isKeyword(first.text)) return;
  checkTarget(reader.source, reader.embedded({ start: first.start, end: sign.start }));
}
