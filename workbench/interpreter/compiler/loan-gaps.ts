import { type Block, blocksOf, type Statement } from '../syntax/ast';

// CPython 3.14 finds the locals that it may lend by walking its flow graph, and that walk does not
// fall through an empty block. Some statements leave one at their end, so the code after them counts
// every local. The model has no such graph: these rules tell from the syntax where the gaps are.

const EXITS: readonly Statement['type'][] = ['raise', 'return', 'break', 'continue'];

/** Whether the search for loans stops at the end of this statement. */
export function leavesGap(node: Statement): boolean {
  if (node.type === 'while') return isEndless(node);
  if (node.type !== 'try') return false;
  if (node.final.some((each) => hasDeadCode(each) || hasHandler(each))) return true;
  const last = (node.otherwise.length > 0 ? node.otherwise : node.body).at(-1)!;
  if (node.handlers.length === 0 || jumpsToEnd(last)) return false;
  return (
    hasHandler(last) ||
    (last.type === 'if' && last.otherwise.length === 0 && !exits(last.branches[0].body)) ||
    node.handlers.some(
      ({ match, body }) =>
        !match || exits(body) || hasHandler(body.at(-1)!) || body.some(hasDeadCode),
    )
  );
}

function exits(block: Block): boolean {
  return EXITS.includes(block.at(-1)!.type);
}

function isEndless(node: Statement): boolean {
  return node.type === 'while' && node.test.type === 'literal';
}

function hasHandler({ type }: Statement): boolean {
  return type === 'try' || type === 'with';
}

/** An unconditional jump to the end of a `try` body is sent straight on, past any gap. */
function jumpsToEnd(node: Statement): boolean {
  if (node.type === 'if') return hasElse(node) && !exits(node.branches[0].body);
  return (node.type === 'for' || node.type === 'while') && node.body.some(breaks);
}

function hasElse(node: Statement): boolean {
  return node.type === 'if' && (node.branches.length > 1 || node.otherwise.length > 0);
}

function breaks(node: Statement): boolean {
  if (node.type === 'for' || node.type === 'while') return false;
  return node.type === 'break' || blocksOf(node).flat().some(breaks);
}

/** Whether CPython emits instructions for it that nothing can reach. */
function hasDeadCode(node: Statement): boolean {
  const blocks = blocksOf(node);
  if (blocks.length === 0) return false;
  return (
    isEndless(node) ||
    (exits(blocks[0]) && (node.type !== 'if' || hasElse(node))) ||
    (node.type === 'try' && node.handlers.some(({ match, body }) => !match || exits(body))) ||
    blocks.flat().some(hasDeadCode)
  );
}
