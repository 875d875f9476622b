import { Language, Parser, type TreeCursor } from 'web-tree-sitter';

export interface ParserWasm {
  /** web-tree-sitter.wasm */
  readonly runtime: Uint8Array;
  /** tree-sitter-python.wasm */
  readonly python: Uint8Array;
}

/** A plain copy of a node of tree-sitter's. A keyword or punctuation has its text as `type`. */
export interface Node {
  readonly type: string;
  /** The node's role in its parent. */
  field: string | null;
  readonly named: boolean;
  start: number;
  end: number;
  readonly children: Node[];
}

export type ParseResult =
  { readonly root: Node } | { readonly failure: 'invalid' | 'too deep'; readonly offset: number };

export interface PythonParser {
  parse(text: string): ParseResult;
}

/** Every later pass recurses over the tree, and this depth leaves them ample stack. */
export const MAX_TREE_DEPTH = 500;

export async function loadParser(wasm: ParserWasm): Promise<PythonParser> {
  await Parser.init({ wasmBinary: wasm.runtime });
  const parser = new Parser();
  parser.setLanguage(await Language.load(wasm.python));
  return { parse: (text) => parse(parser, text) };
}

function parse(parser: Parser, text: string): ParseResult {
  const tree = parser.parse(text);
  if (!tree) throw new Error('The parser has no language');
  const cursor = tree.walk();
  try {
    if (!tree.rootNode.hasError) return copyTree(cursor);
    return { failure: 'invalid', offset: firstError(cursor) };
  } finally {
    cursor.delete();
    tree.delete();
  }
}

function firstError(cursor: TreeCursor): number {
  for (;;) {
    const { isError, startIndex, endIndex, lastChild } = cursor.currentNode;
    const faulty = cursor.currentNode.children.findIndex((child) => child.hasError);
    // An ERROR node starts with what was parsed well, and ends near the fault.
    if (faulty < 0) return isError ? (lastChild?.startIndex ?? startIndex) : endIndex;
    cursor.gotoFirstChild();
    for (let skipped = 0; skipped < faulty; skipped++) cursor.gotoNextSibling();
  }
}

function copyTree(cursor: TreeCursor): ParseResult {
  const copyNode = (): Node => ({
    type: cursor.nodeType,
    field: cursor.currentFieldName,
    named: cursor.nodeIsNamed,
    start: cursor.startIndex,
    end: cursor.endIndex,
    children: [],
  });
  const root = copyNode();
  const path = [root];
  for (;;) {
    if (!cursor.gotoFirstChild()) {
      for (path.pop(); !cursor.gotoNextSibling(); path.pop()) {
        if (!cursor.gotoParent()) return { root };
      }
    }
    const node = copyNode();
    path[path.length - 1].children.push(node);
    if (path.push(node) > MAX_TREE_DEPTH) return { failure: 'too deep', offset: node.start };
  }
}
