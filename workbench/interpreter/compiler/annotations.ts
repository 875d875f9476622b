import { annotationsIn, type Block, type Expression, type Statements } from '../syntax/ast';
import { Op } from './bytecode';
import { innerUnit, makeFunction, ONE_PARAMETER, scopeOf } from './closures';
import { accessName } from './names';
import { REACHED_ANNOTATIONS, type Scope } from './scope';
import { store } from './targets';
import { newLabel, type Unit } from './unit';

function pushAnnotation(unit: Unit, annotation: Expression): void {
  const { source } = unit.compilation;
  if (source.futures.has('annotations')) unit.loadString(source.textOf(annotation.at));
  else unit.expression(annotation);
}

function makeAnnotator(unit: Unit, scope: Scope, pushDict: (inner: Unit) => void): void {
  const inner = innerUnit(unit, scope, '__annotate__', unit.at);
  pushDict(inner);
  inner.emit(Op.Return);
  makeFunction(unit, inner, ONE_PARAMETER);
}

/** Pushes a function's annotations, and returns whether it has any. */
export function pushSignatureAnnotations(unit: Unit, node: Statements['def']): boolean {
  const annotated = [...node.parameters, { name: 'return', annotation: node.returns }].flatMap(
    ({ name, annotation }) => (annotation ? { name, annotation } : []),
  );
  const pushDict = (target: Unit): void => {
    for (const { name, annotation } of annotated) {
      target.loadString(target.scope.mangle(name));
      pushAnnotation(target, annotation);
    }
    target.emit(Op.BuildDict, annotated.length);
  };
  if (annotated.length === 0) return false;
  if (unit.rules.lazyAnnotations) makeAnnotator(unit, scopeOf(unit, node.parameters), pushDict);
  else pushDict(unit);
  return true;
}

function isEager(unit: Unit): boolean {
  return !unit.rules.lazyAnnotations || unit.compilation.source.futures.has('annotations');
}

function accessReached(unit: Unit, access: 'load' | 'store'): void {
  const cell = unit.frame.implicitCells.get(REACHED_ANNOTATIONS);
  if (cell) unit.emit(access === 'load' ? Op.LoadCell : Op.StoreCell, unit.slot(cell));
  else accessName(unit, access, REACHED_ANNOTATIONS);
}

/** Prepares a module or class body for its annotated assignments. */
export function setUpAnnotations(unit: Unit, body: Block): void {
  const nodes = annotationsIn(body);
  if (nodes.length === 0) return;
  if (isEager(unit)) return unit.emit(Op.SetUpAnnotations);
  // A module can be inspected before it has finished, so all of its annotations are conditional.
  const isModule = unit.frame.kind === 'module';
  const certain = new Set(isModule ? [] : body);
  for (const node of nodes.filter((found) => found.simple && !certain.has(found))) {
    unit.conditionalAnnotations.set(node, unit.conditionalAnnotations.size);
  }
  if (isModule) storeAnnotator(unit, body, '__annotate__');
  if (unit.conditionalAnnotations.size === 0) return;
  unit.emit(Op.BuildSet, 0);
  accessReached(unit, 'store');
}

/** Stores the function that evaluates a module's or class's lazy annotations, if it has any. */
export function storeAnnotator(unit: Unit, body: Block, name: string): void {
  if (!unit.frame.annotations) return;
  makeAnnotator(unit, unit.frame.annotations, (inner) => {
    inner.emit(Op.BuildDict, 0);
    for (const node of annotationsIn(body)) {
      if (!node.simple || node.target.type !== 'name') continue;
      const number = unit.conditionalAnnotations.get(node);
      const skip = newLabel();
      if (number !== undefined) {
        inner.load({ kind: 'int', value: BigInt(number) });
        accessName(inner, 'load', REACHED_ANNOTATIONS);
        inner.emit(Op.Contains);
        inner.emit(Op.JumpIfFalse, skip);
      }
      inner.loadString(inner.scope.mangle(node.target.name));
      inner.expression(node.annotation);
      inner.emit(Op.DictSet, 1);
      inner.place(skip);
    }
  });
  accessName(unit, 'store', name);
}

export function assignAnnotated(unit: Unit, node: Statements['annotated']): void {
  const { target, annotation } = node;
  const evaluate = (part: Expression): void => {
    unit.expression(part);
    unit.emit(Op.Pop);
  };
  if (node.value) {
    unit.expression(node.value);
    store(unit, target);
  } else if (target.type === 'attribute' || target.type === 'subscript') {
    evaluate(target.owner);
    if (target.type === 'subscript') evaluate(target.key);
  }
  const number = unit.conditionalAnnotations.get(node);
  if (number !== undefined) {
    accessReached(unit, 'load');
    unit.load({ kind: 'int', value: BigInt(number) });
    unit.emit(Op.SetAdd, 1);
    unit.emit(Op.Pop);
  }
  if (!unit.frame.hasNamespace || !isEager(unit)) return;
  pushAnnotation(unit, annotation);
  if (!node.simple || target.type !== 'name') return unit.emit(Op.Pop);
  unit.emitNamed(Op.LoadName, '__annotations__');
  unit.loadString(unit.scope.mangle(target.name));
  unit.emit(Op.StoreItem);
}
