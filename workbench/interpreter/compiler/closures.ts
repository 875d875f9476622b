import { FunctionPart, Op } from './bytecode';
import type { Position, Signature } from './code';
import { sortedByName, type Scope } from './scope';
import { Unit } from './unit';

/** The signature of a comprehension's function, and of the one that evaluates annotations. */
export const ONE_PARAMETER: Signature = {
  positional: 1,
  positionalOnly: 0,
  keywordOnly: 0,
  varArguments: false,
  varKeywords: false,
};

export function scopeOf(unit: Unit, node: object): Scope {
  const scope = unit.compilation.scopes.get(node);
  if (!scope) throw new Error('The node opens no scope');
  return scope;
}

/** Starts the code of a function or class inside `outer`. */
export function innerUnit(outer: Unit, scope: Scope, name: string, start: Position): Unit {
  const { frame } = outer;
  const isGlobal =
    frame.kind === 'module' || frame.declared.get(frame.mangle(name))?.kind === 'global';
  const locals = frame.kind === 'function' ? '.<locals>' : '';
  const qualifiedName = isGlobal ? name : `${outer.qualifiedName}${locals}.${name}`;
  return new Unit(outer.compilation, scope, name, qualifiedName, start);
}

/** Ends `inner`, and makes a function of it. The `parts` that come before the closure are pushed. */
export function makeFunction(outer: Unit, inner: Unit, signature?: Signature, parts = 0): void {
  const free = sortedByName(inner.frame.free);
  for (const variable of free) outer.emit(Op.LoadClosure, outer.slot(variable));
  if (free.length > 0) outer.emit(Op.BuildTuple, free.length);
  outer.load({ kind: 'code', code: inner.finish(signature) });
  outer.emit(Op.MakeFunction, parts | (free.length > 0 ? FunctionPart.Closure : 0));
}
