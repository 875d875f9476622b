import type { Statement, Statements } from '../syntax/ast';
import { syntaxError } from '../syntax/source';
import { assignAnnotated } from './annotations';
import { Op } from './bytecode';
import { evaluateInto } from './comprehensions';
import { isSettled, jumpIf } from './conditions';
import { compileClass, compileDef } from './definitions';
import { accessName } from './names';
import { compileLoop, compileLoopJump, compileReturn, compileTry, compileWith } from './regions';
import { assign, assignAugmented, plainLocal, remove, store } from './targets';
import { newLabel, type Unit } from './unit';

export function compileStatement(unit: Unit, node: Statement): void {
  switch (node.type) {
    case 'expression':
      if (node.value.type === 'literal') return;
      return evaluateInto(unit, node.value, () => unit.emit(Op.Pop));
    case 'assign':
      if (node.targets.length > 1 || !plainLocal(unit, node.targets[0])) return assign(unit, node);
      return evaluateInto(unit, node.value, () => store(unit, node.targets[0]));
    case 'augmented':
      return assignAugmented(unit, node);
    case 'annotated':
      return assignAnnotated(unit, node);
    case 'delete':
      return remove(unit, node.target);
    case 'pass':
    case 'global':
    case 'nonlocal':
      return;
    case 'break':
    case 'continue':
      return compileLoopJump(unit, node);
    case 'return':
      return compileReturn(unit, node);
    case 'raise':
      for (const operand of node.operands) unit.expression(operand);
      return unit.emit(Op.Raise, node.operands.length);
    case 'assert':
      return compileAssert(unit, node);
    case 'import':
      return compileImport(unit, node);
    case 'importFrom':
      return compileImportFrom(unit, node);
    case 'print':
      return compilePrint(unit, node);
    case 'exec':
      for (let index = 0; index < 3; index++) unit.expression(node.operands[index] ?? null);
      return unit.emit(Op.Exec);
    case 'if':
      return compileIf(unit, node);
    case 'while':
    case 'for':
      return compileLoop(unit, node);
    case 'try':
      return compileTry(unit, node);
    case 'with':
      return compileWith(unit, node.items, node.body);
    case 'def':
      return compileDef(unit, node);
    case 'class':
      return compileClass(unit, node);
  }
}

function compileIf(unit: Unit, { branches, otherwise }: Statements['if']): void {
  const end = newLabel();
  for (const [index, { test, body }] of branches.entries()) {
    if (isSettled(unit, test, false)) continue;
    if (isSettled(unit, test, true)) {
      unit.block(body);
      return unit.place(end);
    }
    const next = newLabel();
    jumpIf(unit, test, false, next);
    unit.block(body);
    if (index < branches.length - 1 || otherwise.length > 0) unit.emit(Op.Jump, end);
    unit.place(next);
  }
  unit.block(otherwise);
  unit.place(end);
}

function compileAssert(unit: Unit, { test, message }: Statements['assert']): void {
  const end = newLabel();
  jumpIf(unit, test, true, end);
  unit.emit(Op.LoadAssertionError);
  if (message) {
    unit.expression(message);
    unit.emitCall(Op.Call, 1);
  }
  unit.locate(unit.rules.lineNumbers === 'attribute' ? test.at : unit.at, () =>
    unit.emit(Op.Raise, 1),
  );
  unit.place(end);
}

function compileImport(unit: Unit, { modules }: Statements['import']): void {
  for (const { name, alias } of modules) {
    const [top] = name.split('.');
    unit.emitNamed(Op.Import, name);
    if (!alias && top !== name) {
      unit.emit(Op.Pop);
      unit.emitNamed(Op.Import, top);
    }
    accessName(unit, 'store', alias ?? top);
  }
}

function compileImportFrom(unit: Unit, { module, names, at }: Statements['importFrom']): void {
  if (module === '__future__') {
    throw syntaxError('from __future__ imports must occur at the beginning of the file', at);
  }
  unit.emitNamed(Op.Import, module);
  if (!names) return unit.emit(Op.ImportStar);
  for (const { name, alias } of names) {
    unit.emitNamed(Op.ImportFrom, unit.scope.mangle(name));
    accessName(unit, 'store', alias ?? name);
  }
  unit.emit(Op.Pop);
}

function compilePrint(unit: Unit, { file, values, newline }: Statements['print']): void {
  unit.expression(file);
  for (const value of values) {
    unit.emit(Op.Copy, 1);
    unit.expression(value);
    unit.emit(Op.PrintItem);
  }
  unit.emit(newline ? Op.PrintNewline : Op.Pop);
}
