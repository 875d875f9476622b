import { annotationsIn, type Block, type Statement, type Statements } from '../syntax/ast';
import { syntaxError, type Source } from '../syntax/source';
import type { Span } from './code';
import { CLASS_CELL, CLASS_DICT_CELL, REACHED_ANNOTATIONS, Scope } from './scope';
import { ScopeWalk } from './scope-walk';

/**
 * The scope that each module (by its block), class, function and comprehension opens. That of a
 * function's lazy annotations is found by its list of parameters.
 */
export type Scopes = ReadonlyMap<object, Scope>;

export function analyseScopes(source: Source, program: Block): Scopes {
  return new ScopeAnalysis(source).run(program);
}

/** Walks the statements, and then decides which variables live in cells. */
class ScopeAnalysis extends ScopeWalk {
  /** The Python 2 scopes that may gain any name, each with the statement that lets it. */
  private readonly openScopes = new Map<Scope, [string, Span]>();
  /** Where each scope first returns a value. */
  private readonly results = new Map<Scope, Span>();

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
    for (const [{ isGenerator }, at] of this.results) {
      if (isGenerator && this.source.has('python 2 forms'))
        throw syntaxError("'return' with argument inside generator", at);
    }
    if (this.openScopes.size > 0) this.checkOpenScopes();
    return this.scopes;
  }

  /** A function that may gain any name must not leave a nested one in doubt about where a name is. */
  private checkOpenScopes(): void {
    const reasons = new Map<Scope, string>();
    for (const scope of this.scopes.values()) {
      if (!looksOutwards(scope)) continue;
      if (!reasons.has(scope)) reasons.set(scope, 'is a nested function');
      for (let outer = scope.parent; outer !== null; outer = outer.parent)
        reasons.set(outer, 'contains a nested function with free variables');
    }
    for (const [scope, [cause, at]] of this.openScopes) {
      if (scope.hasNamespace || !reasons.has(scope)) continue;
      throw syntaxError(`${cause} is not allowed in a function that ${reasons.get(scope)}`, at);
    }
  }

  private block(...blocks: Block[]): void {
    for (const block of blocks) for (const statement of block) this.statement(statement);
  }

  private statement(node: Statement): void {
    switch (node.type) {
      case 'expression':
      case 'return':
        if (node.type === 'return' && node.value && !this.results.has(this.scope))
          this.results.set(this.scope, node.at);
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
        return node.modules.forEach(({ name, alias }) =>
          this.imported(alias ?? name.split('.')[0]),
        );
      case 'importFrom':
        if (!node.names) this.importStar(node.at);
        return node.names?.forEach(({ name, alias }) => this.imported(alias ?? name));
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

  private imported(name: string): void {
    this.scope.bindImport(this.scope.mangle(name));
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
      if (scope.bound.has(name) && !scope.onlyImported.has(name))
        reject(`assigned to before ${kind} declaration`);
    }
    if ((scope.declared.get(name)?.kind ?? kind) !== kind) reject('nonlocal and global');
    scope.declared.set(name, { kind, at });
  }

  private annotated(node: Statements['annotated']): void {
    const { scope, source } = this;
    const { target } = node;
    const mayBeGlobal = scope.kind === 'module' && source.has('freer annotated assignments');
    if (target.type === 'name' && node.simple && !mayBeGlobal) {
      const kind = scope.declared.get(scope.mangle(target.name))?.kind;
      if (kind) throw syntaxError(`annotated name '${target.name}' can't be ${kind}`, node.at);
    }
    if (target.type !== 'name' || node.simple || node.value) this.target(target);
    this.visit(node.value);
    if (source.futures.has('annotations')) return this.checkUnevaluated(node.annotation);
    if (!source.rules.lazyAnnotations) return this.visit(node.annotation);
    if (!scope.hasNamespace || !node.simple) return this.checkUnevaluated(node.annotation);
    scope.annotations ??= this.annotationScope();
    this.within(scope, scope.annotations, () => this.visit(node.annotation));
  }

  private signatureAnnotations({ parameters, returns }: Statements['def']): void {
    const annotations = [...parameters.map(({ annotation }) => annotation), returns];
    const evaluated = this.source.futures.has('annotations') ? [] : annotations;
    if (evaluated.length === 0) annotations.forEach((node) => this.checkUnevaluated(node));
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
}

/** Whether a scope is inside a function, and uses a name that is neither its own nor declared global. */
function looksOutwards(scope: Scope): boolean {
  const around: Scope[] = [];
  for (let outer = scope.parent; outer !== null; outer = outer.parent) around.push(outer);
  const isSettled = (name: string): boolean =>
    scope.bound.has(name) || [scope, ...around].some(({ declared }) => declared.has(name));
  return around.some((outer) => !outer.hasNamespace) && ![...scope.used].every(isSettled);
}

/** Whether annotated assignments stand somewhere inside a compound statement. */
function holdsAnnotations(node: Statement): boolean {
  return annotationsIn([node]).some((found) => found !== node);
}
