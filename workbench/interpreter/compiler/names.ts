import { syntaxError } from '../syntax/source';
import { Op } from './bytecode';
import { CLASS_DICT_CELL, type Scope } from './scope';
import { newLabel, type Unit } from './unit';

export type Access = 'load' | 'store' | 'delete';

const NAME_OPS = {
  local: { load: Op.LoadLocal, store: Op.StoreLocal, delete: Op.DeleteLocal },
  cell: { load: Op.LoadCell, store: Op.StoreCell, delete: Op.DeleteCell },
  global: { load: Op.LoadGlobal, store: Op.StoreGlobal, delete: Op.DeleteGlobal },
  namespace: { load: Op.LoadName, store: Op.StoreName, delete: Op.DeleteName },
} as const;

export function accessName(unit: Unit, access: Access, written: string): void {
  const { scope } = unit;
  const name = scope.mangle(written);
  if (scope.kind === 'annotations' && scope.parent && isClassName(scope.parent, name)) {
    return loadFromClassDict(unit, name);
  }
  const binding = scope.resolve(name);
  if (typeof binding === 'string') return unit.emitNamed(NAME_OPS[binding][access], name);
  const legacy = unit.compilation.source.has('python 2 forms');
  if (access === 'delete' && binding.captured && legacy) {
    throw syntaxError(`can not delete variable '${name}' referenced in nested scope`, unit.at);
  }
  const op = NAME_OPS[binding.captured ? 'cell' : 'local'][access];
  const inClass = op === Op.LoadCell && scope.kind === 'class' && !legacy;
  unit.emit(inClass ? Op.LoadClassCell : op, unit.slot(binding));
}

function isClassName(scope: Scope, name: string): boolean {
  return scope.kind === 'class' && scope.bound.has(name) && !scope.declared.has(name);
}

/** A lazy annotation looks in its class first, and then in the globals. */
function loadFromClassDict(unit: Unit, name: string): void {
  const [missing, end] = [newLabel(), newLabel()];
  unit.loadString(name);
  accessName(unit, 'load', CLASS_DICT_CELL);
  unit.emit(Op.Contains);
  unit.emit(Op.JumpIfFalse, missing);
  accessName(unit, 'load', CLASS_DICT_CELL);
  unit.loadString(name);
  unit.emit(Op.LoadItem);
  unit.emit(Op.Jump, end);
  unit.place(missing);
  unit.emitNamed(Op.LoadGlobal, name);
  unit.place(end);
}
