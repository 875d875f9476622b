import type { Outline } from './outline';
import { MAX_TREE_DEPTH, type Node, type PythonParser } from './parser';
import { countBelow, type Source } from './source';

/** The nodes that may cover several logical lines. */
const COMPOUND =
  /^(module|block|(if|for|while|try|with)_statement|\w+_definition|(elif|else|except|finally)_clause)$/;
/** Operators that end in an expression, and so wrongly take in an `as` that follows. */
const OPEN_ENDED =
  /^(conditional_expression|lambda|not_operator|boolean_operator|named_expression)$/;

/** Parses an outline, and returns a tree with the offsets of the real text. */
export function parseOutline(parser: PythonParser, source: Source, outline: Outline): Node {
  const starts = outline.lines.map(({ start }) => start);
  const lineAt = (offset: number): number => Math.max(0, countBelow(starts, offset + 1) - 1);
  const realOffset = (offset: number, line: number): number => {
    const { real, start } = outline.lines[line];
    return Math.max(real.start, Math.min(real.start + offset - start, real.end));
  };
  const result = parser.parse(outline.text);
  if ('failure' in result) {
    const offset = realOffset(result.offset, lineAt(result.offset));
    if (result.failure === 'invalid') source.fail(offset);
    source.unsupported(offset, `syntax nested more than ${MAX_TREE_DEPTH} deep`);
  }
  const settle = (node: Node): Node => {
    const first = lineAt(node.start);
    const last = lineAt(node.end - 1);
    const compound = COMPOUND.test(node.type);
    const colon = compound ? node.children.find(({ type }) => type === ':') : node;
    // tree-sitter reads on past the end of a line that is incomplete.
    if (colon && lineAt(colon.end - 1) > first) source.fail(outline.lines[first].real.end);
    node.start = realOffset(node.start, first);
    node.end = realOffset(node.end, last);
    node.children.forEach((child, index) => (node.children[index] = settle(child)));
    return repair(node);
  };
  return starts.length > 0 ? settle(result.root) : result.root;
}

/** Lifts `:=` and `as`, which tree-sitter binds too tightly, above the operator around them. */
function repair(node: Node): Node {
  const { children } = node;
  if (node.type === 'conditional_expression' && children[0].type === 'named_expression') {
    return lift(node, 0, 2);
  }
  if (OPEN_ENDED.test(node.type) && children.at(-1)?.type === 'as_pattern') {
    return lift(node, children.length - 1, 0);
  }
  return node;
}

/** Makes a child the parent. The old parent takes the place of one grandchild, and adopts it. */
function lift(parent: Node, childIndex: number, grandchildIndex: number): Node {
  const child = parent.children[childIndex];
  const grandchild = child.children[grandchildIndex];
  [parent.field, child.field, grandchild.field] = [grandchild.field, parent.field, child.field];
  parent.children[childIndex] = grandchild;
  child.children[grandchildIndex] = parent;
  for (const node of [parent, child]) {
    node.start = node.children[0].start;
    node.end = node.children[node.children.length - 1].end;
  }
  return child;
}

export function namedChildren(node: Node): Node[] {
  return node.children.filter((child) => child.named);
}

export function optionalField(node: Node, name: string): Node | undefined {
  return node.children.find((child) => child.field === name);
}

export function field(node: Node, name: string): Node {
  const child = optionalField(node, name);
  if (!child) throw new Error(`A ${node.type} has no ${name}`);
  return child;
}

export function childOfType(node: Node, type: string): Node | undefined {
  return node.children.find((child) => child.type === type);
}
