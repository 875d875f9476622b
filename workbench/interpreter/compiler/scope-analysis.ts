import { annotationsIn, operandsOf } from '../syntax/ast';
import type {
  Block,
  Expression,
  Expressions,
  Parameter,
  Statement,
  Statements,
} from '../syntax/ast';
import { syntaxError, type Source } from '../syntax/source';
import { describe } from '../syntax/targets';
import type { Span } from './code';
import { CLASS_CELL, CLASS_DICT_CELL, REACHED_ANNOTATIONS, Scope } from './scope';

/**
 * The scope that each module (by its block), class, function and comprehension opens. That of a
 * function's lazy annotations is found by its list of parameters.
 */
export type Scopes = ReadonlyMap<object, Scope>;

export function analyseScopes(source: Source, program: Block): Scopes {
  return new ScopeAnalysis(source).run(program);
}

/** Parameters in the order of their slots: `*args` comes after the keyword-only ones. */
function inSlotOrder(parameters: readonly Parameter[]): Parameter[] {
  const rank = ({ kind }: Parameter): number => ['*', '**'].indexOf(kind);
  return parameters.toSorted((a, b) => rank(a) - rank(b));
}

class ScopeAnalysis {
  private readonly scopes = new Map<object, Scope>();
  /** The Python 2 scopes that may gain any name, each with the statement that lets it. */
  private readonly openScopes = new Map<Scope, [string, Span]>();
  private scope = new Scope('module', null);
  /** How many iterables of comprehensions are being visited. */
  private iterableDepth = 0;

  constructor(private readonly source: Source) {}

  run(program: Block): Scopes {
    this.within(program, this.scope, () => this.block(program));
    for (const scope of this.scopes.values()) {
      for (const [name, { kind, at }] of scope.declared) {
        if (kind === 'nonlocal' && typeof scope.resolve(name) === 'string') {
          throw syntaxError(`no binding for nonlocal '${name}' found`, at);
        }
        scope.capture(name);
      }
      for (const name of scope.used) scope.capture(name);
    }
    for (const [scope, [cause, at]] of this.openScopes) {
      const hasCells = [...scope.bound.values()].some(({ captured }) => captured);
      if (scope.hasNamespace || (!hasCells && scope.free.size === 0)) continue;
      const reason = hasCells
        ? 'contains a nested function with free variables'
        : 'is a nested function';
      throw syntaxError(`${cause} is not allowed in a function that ${reason}`, at);
    }
    return this.scopes;
  }

  private within(key: object, scope: Scope, visit: () => void): void {
    const outer = this.scope;
    this.scopes.set(key, scope);
    this.scope = scope;
    visit();
    this.scope = outer;
  }

  private bind(name: string): void {
    this.scope.bind(this.scope.mangle(name));
  }

  private block(...blocks: Block[]): void {
    for (const block of blocks) for (const statement of block) this.statement(statement);
  }

  private statement(node: Statement): void {
    switch (node.type) {
      case 'expression':
      case 'return':
        return this.visit(node.value);
      case 'assign':
        for (const target of node.targets) this.target(target);
        return this.visit(node.value);
      case 'augmented':
        if (node.target.type === 'name') this.target(node.target);
        else this.visit(node.target);
        return this.visit(node.value);
      case 'annotated':
        return this.annotated(node);
      case 'delete':
        return this.target(node.target, false);
      case 'exec':
        this.scope.hasDynamicNames = true;
        if (node.operands.length === 1)
          this.openScopes.set(this.scope, ['unqualified exec', node.at]);
        return this.visitAll(node.operands);
      case 'raise':
        return this.visitAll(node.operands);
      case 'assert':
        return this.visitAll([node.test, node.message]);
      case 'print':
        return this.visitAll([node.file, ...node.values]);
      case 'global':
      case 'nonlocal':
        return node.names.forEach((name) => this.declare(node.type, name, node.at));
      case 'import':
        return node.modules.forEach(({ name, alias }) => this.bind(alias ?? name.split('.')[0]));
      case 'importFrom':
        if (!node.names) this.importStar(node.at);
        return node.names?.forEach(({ name, alias }) => this.bind(alias ?? name));
      case 'if':
        for (const { test, body } of node.branches) {
          this.visit(test);
          this.block(body);
        }
        return this.block(node.otherwise);
      case 'while':
        this.visit(node.test);
        return this.block(node.body, node.otherwise);
      case 'for':
        this.target(node.target);
        this.visit(node.iterable);
        return this.block(node.body, node.otherwise);
      case 'try':
        this.block(node.body);
        for (const { match, target, body } of node.handlers) {
          this.visit(match);
          this.target(target);
          this.block(body);
        }
        return this.block(node.otherwise, node.final);
      case 'with':
        for (const { manager, target } of node.items) {
          this.visit(manager);
          this.target(target);
        }
        return this.block(node.body);
      case 'def':
        this.bind(node.name);
        this.visitAll(node.decorators);
        this.signatureAnnotations(node);
        return this.function(node, () => this.block(node.body));
      case 'class':
        return this.class(node);
      default:
        return;
    }
  }

  private importStar(at: Span): void {
    if (this.scope.kind === 'module') return;
    if (!this.source.has('python 2 forms')) {
      throw syntaxError('import * only allowed at module level', at);
    }
    this.scope.hasDynamicNames = true;
    this.openScopes.set(this.scope, ['import *', at]);
  }

  private declare(kind: 'global' | 'nonlocal', written: string, at: Span): void {
    const { scope, source } = this;
    const name = scope.mangle(written);
    const reject = (problem: string): never => {
      throw syntaxError(`name '${name}' is ${problem}`, at);
    };
    if (kind === 'nonlocal' && scope.kind === 'module') {
      throw syntaxError('nonlocal declaration not allowed at module level', at);
    }
    if (scope.parameters.some((parameter) => parameter.name === name)) {
      reject(source.has('python 2 forms') ? 'local and global' : `parameter and ${kind}`);
    }
    // Python 2 only warns of these.
    if (source.has('python 3 forms')) {
      if (scope.used.has(name)) reject(`used prior to ${kind} declaration`);
      if (scope.bound.has(name)) reject(`assigned to before ${kind} declaration`);
    }
    if ((scope.declared.get(name)?.kind ?? kind) !== kind) reject('nonlocal and global');
    scope.declared.set(name, { kind, at });
  }

  private annotated(node: Statements['annotated']): void {
    const { scope, source } = this;
    const { target } = node;
    if (target.type === 'name' && node.simple && scope.kind !== 'module') {
      const kind = scope.declared.get(scope.mangle(target.name))?.kind;
      if (kind) throw syntaxError(`annotated name '${target.name}' can't be ${kind}`, node.at);
    }
    if (target.type !== 'name' || node.simple || node.value) this.target(target);
    this.visit(node.value);
    if (source.futures.has('annotations')) return;
    if (!source.rules.lazyAnnotations) return this.visit(node.annotation);
    if (!scope.hasNamespace || !node.simple) return;
    scope.annotations ??= this.annotationScope();
    this.within(scope, scope.annotations, () => this.visit(node.annotation));
  }

  private signatureAnnotations({ parameters, returns }: Statements['def']): void {
    const annotations = [...parameters.map(({ annotation }) => annotation), returns];
    const evaluated = this.source.futures.has('annotations') ? [] : annotations;
    if (!this.source.rules.lazyAnnotations) return this.visitAll(evaluated);
    // CPython opens a scope for a method's annotations even if it has none, and so makes the cell.
    const dictCell = this.scope.implicitCells.get(CLASS_DICT_CELL);
    if (dictCell && !this.source.futures.has('annotations')) dictCell.captured = true;
    if (annotations.every((annotation) => !annotation)) return;
    this.within(parameters, this.annotationScope(), () => this.visitAll(evaluated));
  }

  private annotationScope(): Scope {
    const scope = new Scope('annotations', this.scope);
    scope.parameters.push(scope.bind('.format'));
    const seesClass = this.scope.kind === 'class' && !this.source.futures.has('annotations');
    if (seesClass) scope.used.add(CLASS_DICT_CELL);
    return scope;
  }

  private function(node: Statements['def'] | Expressions['lambda'], visitBody: () => void): void {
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

  private class(node: Statements['class']): void {
    this.bind(node.name);
    this.visitAll([...node.decorators, ...node.positional, ...node.keywords.map((k) => k.value)]);
    const scope = new Scope('class', this.scope, node.name);
    if (this.source.rules.buildClassFunction) {
      for (const name of [CLASS_CELL, CLASS_DICT_CELL, REACHED_ANNOTATIONS]) {
        scope.implicitCells.set(name, { name, scope, captured: false });
      }
    }
    this.within(node, scope, () => this.block(node.body));
    if (scope.annotations && node.body.some(holdsAnnotations)) {
      scope.annotations.used.add(REACHED_ANNOTATIONS);
    }
  }

  private target(node: Expression | null, stored = true): void {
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

  private visitAll(nodes: readonly (Expression | null)[]): void {
    for (const node of nodes) this.visit(node);
  }

  private visit(node: Expression | null): void {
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
        if (scope.hasNamespace) throw syntaxError("'yield' outside function", node.at);
        if (scope.kind === 'annotations') {
          throw syntaxError('yield expression cannot be used within an annotation', node.at);
        }
        scope.isGenerator = true;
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

/** Whether annotated assignments stand somewhere inside a compound statement. */
function holdsAnnotations(node: Statement): boolean {
  return annotationsIn([node]).some((found) => found !== node);
}
