import { Refusal } from '../refusal';
import {
  type Expression,
  type Expressions,
  operandsOf,
  type Parameter,
  type Statements,
} from '../syntax/ast';
import { syntaxError, type Source } from '../syntax/source';
import { describe } from '../syntax/targets';
import type { Span } from './code';
import { CLASS_CELL, Scope } from './scope';

/** Parameters in the order of their slots: `*args` comes after the keyword-only ones. */
function inSlotOrder(parameters: readonly Parameter[]): Parameter[] {
  const rank = ({ kind }: Parameter): number => ['*', '**'].indexOf(kind);
  return parameters.toSorted((a, b) => rank(a) - rank(b));
}

/** Notes the names that expressions and targets use and bind, and the scopes that they open. */
export class ScopeWalk {
  protected readonly scopes = new Map<object, Scope>();
  /** How many iterables of comprehensions are being visited. */
  private iterableDepth = 0;

  constructor(
    protected readonly source: Source,
    protected scope = new Scope('module', null),
  ) {}

  /** Finds the errors in an annotation that is never evaluated, and leaves no trace of its names. */
  protected checkUnevaluated(annotation: Expression | null): void {
    const kind = this.source.rules.lazyAnnotations ? 'annotations' : 'function';
    new ScopeWalk(this.source, new Scope(kind, null)).visit(annotation);
  }

  protected within(key: object, scope: Scope, visit: () => void): void {
    const outer = this.scope;
    this.scopes.set(key, scope);
    this.scope = scope;
    visit();
    this.scope = outer;
  }

  protected bind(name: string): void {
    this.scope.bind(this.scope.mangle(name));
  }

  protected function(node: Statements['def'] | Expressions['lambda'], visitBody: () => void): void {
    this.visitAll(node.parameters.map(({ initial }) => initial));
    const scope = new Scope('function', this.scope);
    const bindOnce = (written: string, at: Span): void => {
      if (scope.bound.has(scope.mangle(written))) {
        throw syntaxError(`duplicate argument '${written}' in function definition`, at);
      }
      this.bind(written);
    };
    const bindPattern = (pattern: Expression | null): void => {
      if (pattern?.type === 'name') bindOnce(pattern.name, pattern.at);
      else if (pattern) operandsOf(pattern).forEach(bindPattern);
    };
    this.within(node, scope, () => {
      for (const { name, at } of inSlotOrder(node.parameters)) bindOnce(name, at);
      for (const variable of scope.bound.values()) scope.parameters.push(variable);
      for (const { pattern } of node.parameters) bindPattern(pattern);
      visitBody();
    });
  }

  protected target(node: Expression | null, stored = true): void {
    if (!node) return;
    if (node.type === 'name') return this.bind(node.name);
    if (node.type === 'tuple' || node.type === 'list' || node.type === 'starred') {
      return operandsOf(node).forEach((item) => this.target(item, stored));
    }
    if (stored && node.type === 'attribute' && node.owner.type === 'name') {
      let outer = this.scope.frame.parent;
      while (outer && outer.kind !== 'class') outer = outer.parent;
      if (node.owner.name === 'self') outer?.selfAttributes.add(node.name);
    }
    this.visit(node);
  }

  protected visitAll(nodes: readonly (Expression | null)[]): void {
    for (const node of nodes) this.visit(node);
  }

  protected visit(node: Expression | null): void {
    const { scope } = this;
    if (!node) return;
    switch (node.type) {
      case 'name':
        scope.used.add(scope.mangle(node.name));
        if (node.name === 'super' && !scope.frame.hasNamespace) scope.used.add(CLASS_CELL);
        return;
      case 'lambda':
        return this.function(node, () => this.visit(node.body));
      case 'comprehension':
        return this.comprehension(node);
      case 'named':
        this.named(node);
        break;
      case 'yield':
      case 'yieldFrom':
        if (scope.kind === 'annotations') {
          throw syntaxError('yield expression cannot be used within an annotation', node.at);
        }
        scope.isGenerator = !scope.hasNamespace;
        break;
    }
    this.visitAll(operandsOf(node));
  }

  /** `:=` in a comprehension binds in the scope around it. */
  private named({ target, at }: Expressions['named']): void {
    const name = this.scope.mangle(target.name);
    const reject = (problem: string): never => {
      throw syntaxError(`assignment expression ${problem}`, at);
    };
    if (this.iterableDepth > 0) reject('cannot be used in a comprehension iterable expression');
    let owner = this.scope;
    for (; owner.kind === 'comprehension' && owner.parent; owner = owner.parent) {
      if (owner.bound.has(name)) reject(`cannot rebind comprehension iteration variable '${name}'`);
      if (owner.parent.kind === 'class')
        reject('within a comprehension cannot be used in a class body');
      owner.used.add(name);
    }
    if (owner.kind === 'annotations') {
      if (this.scope.kind === 'comprehension')
        throw new Refusal('unsupported', ':= in a comprehension in an annotation', at.line);
      throw syntaxError('named expression cannot be used within an annotation', at);
    }
    owner.bind(name);
  }

  private comprehension(node: Expressions['comprehension']): void {
    const { source } = this;
    const style = source.rules.comprehensions;
    const visitIterable = (iterable: Expression): void => {
      this.iterableDepth++;
      this.visit(iterable);
      this.iterableDepth--;
    };
    const visitInside = (): void => {
      node.clauses.forEach(({ target, iterable, conditions }, index) => {
        this.target(target);
        if (index > 0) visitIterable(iterable);
        this.visitAll(conditions);
      });
      this.visitAll([node.key, node.value]);
    };
    visitIterable(node.clauses[0].iterable);
    if (style === 'lists leak' && node.makes === 'list') return visitInside();
    const inlined =
      style === 'inlined' && node.makes !== 'generator' && this.scope.kind !== 'annotations';
    const scope = new Scope('comprehension', this.scope, undefined, inlined);
    if (!inlined) scope.parameters.push(scope.bind('.0'));
    this.within(node, scope, visitInside);
    if (scope.isGenerator && !source.has('yield in comprehensions')) {
      throw syntaxError(`'yield' inside ${describe(source, node)}`, node.at);
    }
    scope.isGenerator ||= node.makes === 'generator';
  }
}
