import type { Arguments, Expression, Keyword, Parameter } from './ast';
import type { Node } from './parser';
import { readAnnotation, readName, readOptional, type Reader } from './reader';
import type { Source } from './source';
import { checkBindable, checkTarget } from './targets';
import { field, namedChildren, optionalField } from './tree';

/** Reads the parameters of a `def` or `lambda`, in the order of the source. */
export function readParameters(reader: Reader, list: Node | undefined): Parameter[] {
  const source: Source = reader.source;
  let parameters: Parameter[] = [];
  let starred = false;
  let bareStar: Node | null = null;
  for (const node of list ? namedChildren(list) : []) {
    const reject = (helpful: string): never =>
      source.fail(node.start, source.word('invalid syntax', undefined, helpful));
    const last = parameters.at(-1);
    if (last?.kind === '**') reject('arguments cannot follow var-keyword argument');
    if (node.type === 'positional_separator') {
      source.require('positional-only parameters', node.start);
      if (starred) reject('/ must be ahead of *');
      if (!last) reject('at least one argument must precede /');
      if (parameters[0].kind === 'positional-only') reject('/ may appear only once');
      parameters = parameters.map((parameter) => ({ ...parameter, kind: 'positional-only' }));
      continue;
    }
    const stars = source.match(/\**/y, node.start);
    if (stars === '*' && starred) reject('* argument may appear only once');
    starred ||= stars === '*';
    if (node.type === 'keyword_separator') {
      source.require('python 3 forms', node.start);
      bareStar = node;
      continue;
    }
    const plainKind = starred ? 'keyword-only' : 'positional';
    const kind = stars === '*' || stars === '**' ? stars : plainKind;
    const parameter = readParameter(reader, node, kind, parameters.length);
    if (kind === 'keyword-only') {
      source.require('python 3 forms', node.start);
      bareStar = null;
    }
    if (kind === 'positional' && !parameter.initial && last?.initial) {
      const terse = 'non-default argument follows default argument';
      const helpful = 'parameter without a default follows parameter with a default';
      source.fail(node.start, source.word(terse, terse, helpful));
    }
    parameters.push(parameter);
  }
  if (bareStar) source.fail(bareStar.start, 'named arguments must follow bare *');
  if (list && /^\*/.test(parameters.at(-1)?.kind ?? '')) checkTrailingComma(source, list);
  return parameters;
}

function readParameter(
  reader: Reader,
  node: Node,
  kind: Parameter['kind'],
  index: number,
): Parameter {
  const source: Source = reader.source;
  let target = /parameter$/.test(node.type) ? node.children[0] : node;
  if (/splat_pattern$/.test(target.type)) {
    target = target.children[1];
    if (/[([{]/.test(source.text[target.start])) source.fail(target.start);
  }
  const at = source.span(target);
  const initial = readOptional(reader, optionalField(node, 'value'));
  const annotation = readAnnotation(reader, optionalField(node, 'type'));
  if (target.type === 'tuple_pattern') source.require('python 2 forms', target.start);
  const bound = checkTarget(source, reader.expression(target));
  if (!holdsOnlyNames(bound)) source.fail(target.start);
  if (bound.type === 'name' && initial && target.type === 'tuple_pattern')
    source.fail(target.start, 'parenthesized arg with default');
  if (bound.type === 'name')
    return { name: bound.name, kind, at, initial, annotation, pattern: null };
  return { name: `.${index}`, kind, at, initial, annotation, pattern: bound };
}

function holdsOnlyNames(node: Expression): boolean {
  return node.type === 'name' || (node.type === 'tuple' && node.items.every(holdsOnlyNames));
}

/** Python 2 allows no comma after `*args` or `**kwargs`. */
function checkTrailingComma(source: Source, list: Node): void {
  const last = list.children.findLast(({ type }) => type !== ')');
  if (last?.type === ',') source.require('python 3 forms', last.start);
}

/** Reads the arguments of a call, or the bases of a class. */
export function readArguments(reader: Reader, list: Node | undefined): Arguments {
  const source: Source = reader.source;
  if (!list) return { positional: [], keywords: [] };
  if (list.type !== 'argument_list') return { positional: [reader.expression(list)], keywords: [] };
  const positional: Expression[] = [];
  const keywords: Keyword[] = [];
  const names = new Set<string>();
  const modern = source.has('python 3 forms');
  let afterStar = false;
  let afterMapping = false;
  if (list.children.length === 3 && list.children[1].type === ',') source.fail(list.start);
  for (const node of namedChildren(list)) {
    if (afterMapping && !modern) source.fail(node.start);
    if (node.type === 'dictionary_splat') {
      keywords.push({ name: null, value: reader.expression(node.children[1]) });
      afterMapping = true;
    } else if (node.type === 'keyword_argument') {
      const name = readName(source, field(node, 'name'));
      checkBindable(source, name, source.span(node));
      if (names.has(name)) {
        const message = 'keyword argument repeated';
        source.fail(node.start, source.word(message, `${message}: ${name}`));
      }
      names.add(name);
      keywords.push({ name, value: reader.expression(field(node, 'value')) });
    } else {
      const value = reader.item(node);
      const problem = misplacement(modern, value, afterStar, keywords.length > 0, afterMapping);
      if (problem) source.fail(node.start, problem);
      afterStar ||= value.type === 'starred';
      positional.push(value);
    }
  }
  if (afterStar || afterMapping) checkTrailingComma(source, list);
  return { positional, keywords };
}

function misplacement(
  modern: boolean,
  value: Expression,
  afterStar: boolean,
  afterKeyword: boolean,
  afterMapping: boolean,
): string | null {
  if (value.type === 'starred') {
    if (afterMapping) return 'iterable argument unpacking follows keyword argument unpacking';
    return afterStar && !modern ? 'invalid syntax' : null;
  }
  if (!modern) {
    if (afterKeyword) return 'non-keyword arg after keyword arg';
    return afterStar ? 'only named arguments may follow *expression' : null;
  }
  if (!afterKeyword) return null;
  return `positional argument follows keyword argument${afterMapping ? ' unpacking' : ''}`;
}
