import type { Block } from '../syntax/ast';
import type { Constant } from './code';
import { accessName } from './names';
import type { Unit } from './unit';

export function docstringOf(unit: Unit, [first]: Block): Constant | null {
  if (first?.type !== 'expression' || first.value.type !== 'literal') return null;
  const { value } = first.value;
  if (value.kind !== 'text' && !(value.kind === 'bytes' && unit.rules.byteStrings)) return null;
  const text = unit.rules.dedentsDocstrings ? dedent(value.value) : value.value;
  if (text === value.value) return unit.compilation.constants.literal(value);
  return { kind: value.kind, value: text };
}

export function storeDocstring(unit: Unit, body: Block): void {
  const docstring = docstringOf(unit, body);
  if (!docstring) return;
  unit.load(docstring);
  accessName(unit, 'store', '__doc__');
}

function expandTabs(line: string): string {
  return line.split('\t').reduce((done, next) => done + ' '.repeat(8 - (done.length % 8)) + next);
}

function dedent(text: string): string {
  const [first, ...rest] = text.split('\n').map(expandTabs);
  const indents = rest.map((line) => line.search(/[^ ]/)).filter((indent) => indent >= 0);
  const margin = indents.reduce((least, indent) => Math.min(least, indent), indents[0] ?? 0);
  return [first.replace(/^ +/, ''), ...rest.map((line) => line.slice(margin))].join('\n');
}
