import type { Expression, Expressions, Parameter, Statements } from '../syntax/ast';
import { pushSignatureAnnotations, setUpAnnotations, storeAnnotator } from './annotations';
import { FunctionPart, Op } from './bytecode';
import { callWith } from './calls';
import { innerUnit, makeFunction, scopeOf } from './closures';
import type { Constant, Position, Signature } from './code';
import { NONE } from './constants';
import { buildSequence } from './displays';
import { docstringOf, storeDocstring } from './docstrings';
import { accessName } from './names';
import { CLASS_CELL, CLASS_DICT_CELL } from './scope';
import { store } from './targets';
import type { Unit } from './unit';

function signatureOf(parameters: readonly Parameter[]): Signature {
  const count = (wanted: Parameter['kind']): number =>
    parameters.filter(({ kind }) => kind === wanted).length;
  return {
    positional: count('positional-only') + count('positional'),
    positionalOnly: count('positional-only'),
    keywordOnly: count('keyword-only'),
    varArguments: count('*') > 0,
    varKeywords: count('**') > 0,
  };
}

/** Pushes the default values, and returns the `FunctionPart`s that they make. */
function pushDefaults(unit: Unit, parameters: readonly Parameter[]): number {
  const defaults = parameters.flatMap(({ kind, initial }) =>
    initial && kind !== 'keyword-only' ? initial : [],
  );
  const named = parameters.filter(({ kind, initial }) => initial && kind === 'keyword-only');
  // Python 2 has no instruction that builds this tuple, so there is nothing to fold.
  if (defaults.length > 0 && unit.rules.folding === 'peephole') {
    for (const value of defaults) unit.expression(value);
    unit.emit(Op.BuildTuple, defaults.length);
  } else if (defaults.length > 0) {
    buildSequence(unit, 'tuple', defaults);
  }
  for (const { name, initial } of named) {
    unit.loadString(unit.scope.mangle(name));
    unit.expression(initial);
  }
  if (named.length > 0) unit.emit(Op.BuildDict, named.length);
  return (
    (defaults.length > 0 ? FunctionPart.Defaults : 0) |
    (named.length > 0 ? FunctionPart.KeywordDefaults : 0)
  );
}

function startFunction(
  unit: Unit,
  node: Statements['def'] | Expressions['lambda'],
  name: string,
  start: Position,
): Unit {
  const inner = innerUnit(unit, scopeOf(unit, node), name, start);
  const docstring = node.type === 'def' ? docstringOf(unit, node.body) : null;
  if (docstring) inner.docstring = inner.addConstant(docstring);
  for (const { name: parameter, pattern } of node.parameters) {
    if (!pattern) continue;
    accessName(inner, 'load', parameter);
    store(inner, pattern);
  }
  return inner;
}

export function compileLambda(unit: Unit, node: Expressions['lambda']): void {
  const parts = pushDefaults(unit, node.parameters);
  const inner = startFunction(unit, node, '<lambda>', node.at);
  inner.expression(node.body);
  inner.emit(Op.Return);
  makeFunction(unit, inner, signatureOf(node.parameters), parts);
}

/** Evaluates the decorators, lets `define` push the thing, and then decorates and stores it. */
function decorate(
  unit: Unit,
  node: { readonly name: string; readonly decorators: readonly Expression[] },
  define: (start: Position) => void,
): void {
  for (const decorator of node.decorators) unit.expression(decorator);
  define(node.decorators[0]?.at ?? unit.at);
  for (const { at } of node.decorators.toReversed()) {
    unit.locate(unit.rules.lineNumbers === 'attribute' ? at : unit.at, () =>
      unit.emitCall(Op.Call, 1),
    );
  }
  accessName(unit, 'store', node.name);
}

export function compileDef(unit: Unit, node: Statements['def']): void {
  decorate(unit, node, (start) => {
    let parts = pushDefaults(unit, node.parameters);
    if (pushSignatureAnnotations(unit, node)) parts |= FunctionPart.Annotations;
    const inner = startFunction(unit, node, node.name, start);
    inner.block(node.body);
    inner.returnNone();
    makeFunction(unit, inner, signatureOf(node.parameters), parts);
  });
}

export function compileClass(unit: Unit, node: Statements['class']): void {
  decorate(unit, node, (start) => {
    const body = compileClassBody(unit, node, start);
    if (unit.rules.buildClassFunction) {
      unit.emit(Op.LoadBuildClass);
      makeFunction(unit, body);
      unit.loadString(node.name);
      callWith(unit, node, 2);
    } else {
      unit.loadString(node.name);
      buildSequence(unit, 'tuple', node.positional);
      makeFunction(unit, body);
      unit.emitCall(Op.Call, 0);
      unit.emit(Op.BuildClass);
    }
  });
}

function compileClassBody(outer: Unit, node: Statements['class'], start: Position): Unit {
  const scope = scopeOf(outer, node);
  const unit = innerUnit(outer, scope, node.name, start);
  const { buildClassFunction, classSourceDetails } = unit.rules;
  const define = (name: string, value: Constant): void => {
    unit.load(value);
    unit.emitNamed(Op.StoreName, name);
  };
  const classCell = scope.implicitCells.get(CLASS_CELL);
  const dictCell = scope.implicitCells.get(CLASS_DICT_CELL);

  unit.emitNamed(Op.LoadName, '__name__');
  unit.emitNamed(Op.StoreName, '__module__');
  if (buildClassFunction) define('__qualname__', { kind: 'text', value: unit.qualifiedName });
  if (classSourceDetails) define('__firstlineno__', { kind: 'int', value: BigInt(start.line) });
  if (dictCell?.captured) {
    unit.emit(Op.LoadNamespace);
    unit.emit(Op.StoreCell, unit.slot(dictCell));
  }
  setUpAnnotations(unit, node.body);
  storeDocstring(unit, node.body);
  unit.block(node.body);
  storeAnnotator(unit, node.body, '__annotate_func__');
  if (classSourceDetails) {
    const items = [...scope.selfAttributes]
      .sort()
      .map((value): Constant => ({ kind: 'text', value }));
    define('__static_attributes__', { kind: 'tuple', items });
  }
  if (dictCell?.captured) {
    unit.emit(Op.LoadClosure, unit.slot(dictCell));
    unit.emitNamed(Op.StoreName, '__classdictcell__');
  }
  if (classCell?.captured) {
    unit.emit(Op.LoadClosure, unit.slot(classCell));
    unit.emit(Op.Copy, 1);
    unit.emitNamed(Op.StoreName, '__classcell__');
  } else if (buildClassFunction) {
    unit.load(NONE);
  } else {
    unit.emit(Op.LoadNamespace);
  }
  unit.emit(Op.Return);
  return unit;
}
