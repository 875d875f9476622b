import { operandsOf, type Expression } from '../syntax/ast';
import type { Source } from '../syntax/source';
import { foldBinary, foldSubscript, foldUnary, isTrue } from './arithmetic';
import type { Constant, ConstantValue } from './code';

export const NONE: Constant = { kind: 'none' };

/** Equal only for constants that may be one object: 1, 1.0 and True differ, as do 0.0 and -0.0. */
export function constantKey(constant: ConstantValue): string {
  if ('items' in constant) {
    const keys = constant.items.map(constantKey);
    return `${constant.kind}(${(constant.kind === 'frozenset' ? keys.sort() : keys).join()})`;
  }
  if (constant.kind === 'code') {
    const { qualifiedName, firstLine, signature, localNames, names, calls } = constant.code;
    const body = [constant.code.instructions.join(), constant.code.constants.map(constantKey)];
    return `code ${[qualifiedName, firstLine, JSON.stringify([signature, localNames, names, calls]), ...body].join(';')}`;
  }
  if (!('value' in constant)) return constant.kind;
  const { kind, value } = constant;
  const text = Object.is(value, -0) ? '-0' : value.toString(16);
  return `${kind} ${text.length} ${text}`;
}

/** Finds the constant expressions of one module, and merges equal constants across it. */
export class Constants {
  private readonly folded = new Map<Expression, Constant | null>();
  private readonly merged = new Map<string, Constant>();

  constructor(
    private readonly source: Source,
    /** Whether the syntax tree outlives the compilation. */
    private readonly treeIsKept: boolean,
  ) {}

  /** A constant that the parser makes. */
  literal(value: ConstantValue): Constant {
    return this.treeIsKept ? { ...value, inSyntaxTree: true } : value;
  }

  /** A constant that folding makes. */
  result(value: ConstantValue): Constant {
    return this.source.rules.folding === 'syntax tree' ? this.literal(value) : value;
  }

  /** The value of `node`, if this version works it out while compiling. */
  of(node: Expression): Constant | null {
    let constant = this.folded.get(node);
    if (constant === undefined) {
      constant = this.fold(node);
      this.folded.set(node, constant);
    }
    return constant;
  }

  /** The values of neighbouring operands, if all are constant. */
  ofAll(nodes: readonly (Expression | null)[]): Constant[] | null {
    const values: Constant[] = [];
    for (const node of nodes) {
      const value = node && this.of(node);
      if (!value) return null;
      // After each fold, a peephole pass forgets the constants that came before.
      const forgets = this.source.rules.folding === 'peephole' && values.length > 0;
      if (forgets && operandsOf(node).length > 0) return null;
      values.push(value);
    }
    return values;
  }

  /** The first constant of the module that equals this one, where the version merges so widely. */
  merge(constant: Constant): Constant {
    if (this.source.rules.constantMerging !== 'module') return constant;
    const key = constantKey(constant);
    let first = this.merged.get(key);
    if (!first) {
      first =
        constant.kind === 'tuple' || constant.kind === 'frozenset'
          ? { ...constant, items: constant.items.map((item) => this.merge(item)) }
          : constant;
      this.merged.set(key, first);
    }
    return first;
  }

  private fold(node: Expression): Constant | null {
    const { source } = this;
    if (node.type === 'literal') return this.literal(node.value);
    if (node.type === 'name') {
      if (node.name === '__debug__') return { kind: 'bool', value: true };
      return node.name === 'None' ? NONE : null;
    }
    if (node.type === 'slice') return this.foldSlice(node);
    if (!/^(tuple|unary|not|binary|subscript)$/.test(node.type)) return null;
    const operands = this.ofAll(operandsOf(node));
    if (!operands) return null;
    const [first, second] = operands;
    let value: ConstantValue | null = null;
    if (node.type === 'tuple') value = { kind: 'tuple', items: operands };
    if (node.type === 'unary') value = foldUnary(source, node.operator, first);
    if (node.type === 'binary') value = foldBinary(source, node.operator, first, second);
    if (node.type === 'subscript') value = foldSubscript(source, first, second);
    if (node.type === 'not') value = { kind: 'bool', value: !isTrue(first) };
    return value && this.result(value);
  }

  private foldSlice(node: Expression): Constant | null {
    if (!this.source.rules.constantSlices) return null;
    const items: Constant[] = [];
    for (const bound of operandsOf(node)) {
      if (bound && bound.type !== 'literal') return null;
      items.push(bound ? this.literal(bound.value) : NONE);
    }
    return { kind: 'slice', items };
  }
}
