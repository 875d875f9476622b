import type { Span } from '../compiler/code';
import type { Expression } from './ast';
import { syntaxError, type Source } from './source';

/** What CPython's errors call an expression. */
export function describe(source: Source, node: Expression): string {
  switch (node.type) {
    case 'literal':
      if (node.value.kind === 'none') return source.word('keyword', 'None');
      if (node.value.kind === 'ellipsis') return source.word('Ellipsis', undefined, 'ellipsis');
      if (node.value.kind !== 'bool') return 'literal';
      return source.word('keyword', node.value.value ? 'True' : 'False');
    case 'call':
      return 'function call';
    case 'compare':
      return 'comparison';
    case 'conditional':
    case 'named':
      return `${node.type} expression`;
    case 'yield':
    case 'yieldFrom':
      return 'yield expression';
    case 'comprehension':
      return node.makes === 'generator' ? 'generator expression' : `${node.makes} comprehension`;
    case 'dict':
      return source.word('literal', 'dict display', 'dict literal');
    case 'set':
      return source.word('literal', 'set display');
    case 'joined':
      return source.word('literal', 'f-string expression');
    case 'unary':
    case 'not':
    case 'binary':
    case 'logical':
      return source.word('operator', undefined, 'expression');
    default:
      return node.type;
  }
}

export function checkBindable(source: Source, name: string, at: Span): void {
  if (name === '__debug__' || name === 'None') throw syntaxError(`cannot assign to ${name}`, at);
}

/** Returns `node` if it can be assigned to, or deleted. */
export function checkTarget(
  source: Source,
  node: Expression,
  verb: 'assign to' | 'delete' = 'assign to',
): Expression {
  const reject = (what: string): never => {
    throw syntaxError(`${source.word("can't", 'cannot')} ${verb} ${what}`, node.at);
  };
  switch (node.type) {
    case 'name':
    case 'attribute':
      if (verb === 'assign to') checkBindable(source, node.name, node.at);
      else if (
        node.type === 'name' &&
        node.name === '__debug__' &&
        source.has('reserved __debug__')
      )
        reject(node.name);
      return node;
    case 'subscript':
      return node;
    case 'starred':
      if (!source.has('python 3 forms')) throw syntaxError('invalid syntax', node.at);
      if (verb === 'delete' && !source.has('stray stars')) reject('starred');
      checkTarget(source, node.value, verb);
      return node;
    case 'tuple':
    case 'list':
      if (node.type === 'tuple' && node.items.length === 0 && source.has('python 2 forms')) {
        reject('()');
      }
      for (const item of node.items) checkTarget(source, item, verb);
      return node;
    default:
      return reject(describe(source, node));
  }
}
