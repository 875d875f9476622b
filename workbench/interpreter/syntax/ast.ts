import type { BinaryOperator, Comparison, UnaryOperator } from '../compiler/bytecode';
import type { ConstantValue, Position } from '../compiler/code';

/** Each node has a `type`, and the position `at` that its instructions get. */
type Nodes<Table> = {
  [Type in keyof Table]: { readonly type: Type; at: Position } & Readonly<Table[Type]>;
};

export type ComparisonOperator = Comparison | 'is' | 'is not' | 'in' | 'not in';

/** `name=value`, or `**value` if there is no name. */
export interface Keyword {
  readonly name: string | null;
  readonly value: Expression;
}

export interface Arguments {
  readonly positional: readonly Expression[];
  readonly keywords: readonly Keyword[];
}

/** `key: value`, or `**value` if there is no key. */
export interface Entry {
  readonly key: Expression | null;
  readonly value: Expression;
}

export interface ForClause {
  readonly target: Expression;
  readonly iterable: Expression;
  readonly conditions: Expression[];
}

export interface Parameter {
  readonly name: string;
  readonly kind: 'positional-only' | 'positional' | 'keyword-only' | '*' | '**';
  readonly at: Position;
  readonly initial: Expression | null;
  readonly annotation: Expression | null;
  /** The tuple that a Python 2 parameter is unpacked into. */
  readonly pattern: Expression | null;
}

export type Expressions = Nodes<{
  literal: { value: ConstantValue };
  name: { name: string };
  attribute: { owner: Expression; name: string };
  subscript: { owner: Expression; key: Expression };
  slice: { start: Expression | null; stop: Expression | null; step: Expression | null };
  starred: { value: Expression };
  tuple: { items: readonly Expression[] };
  list: { items: readonly Expression[] };
  set: { items: readonly Expression[] };
  dict: { entries: readonly Entry[] };
  comprehension: {
    makes: 'list' | 'set' | 'dict' | 'generator';
    key: Expression | null;
    value: Expression;
    clauses: readonly ForClause[];
  };
  unary: { operator: UnaryOperator; operand: Expression };
  not: { operand: Expression };
  binary: { operator: BinaryOperator; left: Expression; right: Expression };
  logical: { operator: 'and' | 'or'; left: Expression; right: Expression };
  compare: { operators: readonly ComparisonOperator[]; operands: readonly Expression[] };
  conditional: { test: Expression; then: Expression; otherwise: Expression };
  named: { target: Expressions['name']; value: Expression };
  lambda: { parameters: readonly Parameter[]; body: Expression };
  call: { callee: Expression } & Arguments;
  yield: { value: Expression | null };
  yieldFrom: { value: Expression };
  /** An f-string. */
  joined: { parts: readonly Expression[] };
  formatted: { value: Expression; conversion: number; spec: Expression | null };
  repr: { value: Expression };
}>;
export type Expression = Expressions[keyof Expressions];

export type Block = readonly Statement[];

export interface Handler {
  readonly at: Position;
  readonly match: Expression | null;
  readonly target: Expression | null;
  readonly body: Block;
}

export interface WithItem {
  readonly manager: Expression;
  readonly target: Expression | null;
}

export interface Imported {
  readonly name: string;
  readonly alias: string | null;
}

export type Statements = Nodes<{
  expression: { value: Expression };
  assign: { targets: readonly Expression[]; value: Expression };
  augmented: { target: Expression; operator: BinaryOperator; value: Expression };
  /** `simple` means a name without parentheses, whose annotation is recorded. */
  annotated: {
    target: Expression;
    annotation: Expression;
    value: Expression | null;
    simple: boolean;
  };
  delete: { target: Expression };
  pass: object;
  break: object;
  continue: object;
  return: { value: Expression | null };
  raise: { operands: readonly Expression[] };
  assert: { test: Expression; message: Expression | null };
  global: { names: readonly string[] };
  nonlocal: { names: readonly string[] };
  import: { modules: readonly Imported[] };
  /** No `names` means `*`. */
  importFrom: { module: string; names: readonly Imported[] | null };
  print: { file: Expression | null; values: readonly Expression[]; newline: boolean };
  exec: { operands: readonly Expression[] };
  if: { branches: readonly { test: Expression; body: Block }[]; otherwise: Block };
  while: { test: Expression; body: Block; otherwise: Block };
  for: { target: Expression; iterable: Expression; body: Block; otherwise: Block };
  try: { body: Block; handlers: readonly Handler[]; otherwise: Block; final: Block };
  with: { items: readonly WithItem[]; body: Block };
  def: {
    name: string;
    decorators: readonly Expression[];
    parameters: readonly Parameter[];
    returns: Expression | null;
    body: Block;
  };
  class: { name: string; decorators: readonly Expression[]; body: Block } & Arguments;
}>;
export type Statement = Statements[keyof Statements];

/** The expressions directly inside one that opens no scope, in the order of the source. */
export function operandsOf(node: Expression): readonly (Expression | null)[] {
  switch (node.type) {
    case 'literal':
    case 'name':
    case 'lambda':
    case 'comprehension':
      return [];
    case 'attribute':
      return [node.owner];
    case 'subscript':
      return [node.owner, node.key];
    case 'slice':
      return [node.start, node.stop, node.step];
    case 'starred':
    case 'named':
    case 'yield':
    case 'yieldFrom':
    case 'repr':
      return [node.value];
    case 'tuple':
    case 'list':
    case 'set':
      return node.items;
    case 'dict':
      return node.entries.flatMap(({ key, value }) => [key, value]);
    case 'unary':
    case 'not':
      return [node.operand];
    case 'binary':
    case 'logical':
      return [node.left, node.right];
    case 'compare':
      return node.operands;
    case 'conditional':
      return [node.then, node.test, node.otherwise];
    case 'call':
      return [node.callee, ...node.positional, ...node.keywords.map(({ value }) => value)];
    case 'joined':
      return node.parts;
    case 'formatted':
      return [node.value, node.spec];
  }
}

/** The blocks of a statement that belong to the same scope as the statement. */
export function blocksOf(node: Statement): readonly Block[] {
  switch (node.type) {
    case 'if':
      return [...node.branches.map(({ body }) => body), node.otherwise];
    case 'while':
    case 'for':
      return [node.body, node.otherwise];
    case 'try':
      return [node.body, ...node.handlers.map(({ body }) => body), node.otherwise, node.final];
    case 'with':
      return [node.body];
    default:
      return [];
  }
}

/** The annotated assignments of one scope. */
export function annotationsIn(block: Block): Statements['annotated'][] {
  return block.flatMap((node) =>
    node.type === 'annotated' ? node : blocksOf(node).flatMap(annotationsIn),
  );
}
