import type { BinaryOperator, Comparison, UnaryOperator } from '../compiler/bytecode';

/** The stem of each operator's special methods: `add` for `__add__`, `__radd__` and `__iadd__`. */
export const BINARY_STEMS: Readonly<Record<BinaryOperator, string>> = {
  '+': 'add',
  '-': 'sub',
  '*': 'mul',
  '/': 'truediv',
  '//': 'floordiv',
  '%': 'mod',
  '**': 'pow',
  '<<': 'lshift',
  '>>': 'rshift',
  '&': 'and',
  '|': 'or',
  '^': 'xor',
  '@': 'matmul',
  'classic /': 'div',
};

export const COMPARISON_METHODS: Readonly<Record<Comparison, string>> = {
  '<': '__lt__',
  '<=': '__le__',
  '==': '__eq__',
  '!=': '__ne__',
  '>': '__gt__',
  '>=': '__ge__',
};

export const UNARY_METHODS: Readonly<Record<UnaryOperator, string>> = {
  '-': '__neg__',
  '+': '__pos__',
  '~': '__invert__',
};

export function entriesOf<Key extends string>(
  table: Readonly<Record<Key, string>>,
): [Key, string][] {
  return Object.entries(table) as [Key, string][];
}
