/** Loops, `try` and `with`, and the statements that jump out of them. */
import type { Block, Handler, Statement, Statements, WithItem } from '../syntax/ast';
import { syntaxError } from '../syntax/source';
import { Op } from './bytecode';
import { isSettled, jumpIf } from './conditions';
import { pushIterated } from './displays';
import { leavesGap } from './loan-gaps';
import { remove, store } from './targets';
import { newLabel, type Label, type Region, type Unit } from './unit';

function within(unit: Unit, region: Region, generate: () => void): void {
  const outer = unit.regions;
  unit.regions = [...outer, region];
  if (unit.regions.filter(({ uncounted }) => !uncounted).length > unit.rules.maxNestedBlocks) {
    throw syntaxError('too many statically nested blocks', unit.at);
  }
  generate();
  unit.regions = outer;
}

/** Drops the item that a region keeps on the stack. */
function drop(unit: Unit, keepTop: boolean): void {
  if (keepTop) unit.emit(Op.Swap, 2);
  unit.emit(Op.Pop);
}

/** Emits the clean-up of the regions, from the innermost, until `remaining` are left. */
function leaveRegions(unit: Unit, remaining: number, keepTop: boolean): void {
  const all = unit.regions;
  for (let index = all.length - 1; index >= remaining; index--) {
    unit.regions = all.slice(0, index);
    if (unit.rules.copiesFinally) all[index].leave(keepTop);
    else unit.outOfOrder(() => all[index].leave(keepTop));
  }
  unit.regions = all;
}

export function compileReturn(unit: Unit, { value, at }: Statements['return']): void {
  const { constants } = unit.compilation;
  if (unit.frame.hasNamespace) throw syntaxError("'return' outside function", at);
  const keepTop = value !== null && !constants.of(value);
  if (keepTop) unit.expression(value);
  leaveRegions(unit, 0, keepTop);
  if (!keepTop) unit.expression(value);
  unit.emit(Op.Return);
}

export function compileLoopJump(unit: Unit, { type, at }: Statements['break' | 'continue']): void {
  const index = unit.regions.findLastIndex((region) => region.loop);
  const loop = unit.regions[index]?.loop;
  const inFinally = unit.regions.slice(index + 1).some(({ isFinally }) => isFinally);
  if (type === 'continue' && inFinally && !unit.compilation.source.has('continue in finally')) {
    throw syntaxError("'continue' not supported inside 'finally' clause", at);
  }
  if (!loop) {
    throw syntaxError(
      type === 'break' ? "'break' outside loop" : "'continue' not properly in loop",
      at,
    );
  }
  leaveRegions(unit, type === 'break' ? index : index + 1, false);
  if (type === 'break') unit.emit(Op.Jump, loop.end);
  else unit.emit(Op.Loop, loop.start);
}

export function compileLoop(unit: Unit, node: Statements['while' | 'for']): void {
  if (node.type === 'while' && isSettled(unit, node.test, false)) return unit.block(node.otherwise);
  const [start, exhausted, end] = [newLabel(), newLabel(), newLabel()];
  if (node.type === 'for') {
    pushIterated(unit, node.iterable, 'loop');
    unit.locate(node.iterable.at, () => {
      unit.emit(Op.GetIterator);
      unit.place(start);
      unit.emit(Op.ForNext, exhausted);
    });
    store(unit, node.target);
  } else {
    unit.place(start);
    jumpIf(unit, node.test, false, exhausted);
  }
  const leave = (keepTop: boolean): void => {
    if (node.type === 'for') drop(unit, keepTop);
  };
  within(unit, { leave, loop: { start, end } }, () => unit.block(node.body));
  unit.emit(Op.Loop, start);
  unit.place(exhausted);
  unit.block(node.otherwise);
  unit.place(end);
  markGap(unit, node);
}

function markGap(unit: Unit, node: Statement): void {
  if (unit.rules.leavesEmptyBlocks && leavesGap(node)) unit.emit(Op.Gap);
}

/** Runs `generate` with a handler set, and returns the handler's label for the caller to place. */
function guard(
  unit: Unit,
  setUp: Op,
  generate: () => void,
  cleanUp?: (keepTop: boolean) => void,
): Label {
  const handler = newLabel();
  const leave = (keepTop: boolean): void => {
    unit.emit(Op.PopHandler);
    cleanUp?.(keepTop);
  };
  unit.emit(setUp, handler);
  within(unit, { leave }, generate);
  leave(false);
  return handler;
}

export function compileTry(unit: Unit, node: Statements['try']): void {
  const compileBody = (): void =>
    node.handlers.length > 0 ? compileExcept(unit, node) : unit.block(node.body);
  if (node.final.length > 0) compileFinally(unit, compileBody, node.final);
  else compileBody();
  markGap(unit, node);
}

function compileFinally(unit: Unit, compileBody: () => void, final: Block): void {
  const end = newLabel();
  const runFinal = (leave: Region['leave']): void =>
    within(unit, { leave, isFinally: true, uncounted: true }, () => unit.block(final));
  const handler = guard(unit, Op.PushHandler, compileBody, (holdsResult) =>
    runFinal((keepTop) => {
      if (holdsResult) drop(unit, keepTop);
    }),
  );
  unit.emit(Op.Jump, end);
  unit.place(handler);
  const handles = unit.rules.finallyHandlesException;
  if (handles) unit.emit(Op.EnterExcept);
  runFinal((keepTop) => {
    drop(unit, keepTop);
    if (handles) unit.emit(Op.LeaveExcept);
  });
  unit.emit(Op.Reraise);
  unit.place(end);
}

function compileExcept(unit: Unit, node: Statements['try']): void {
  const catchAll = node.handlers.slice(0, -1).find(({ match }) => !match);
  if (catchAll) throw syntaxError("default 'except:' must be last", catchAll.at);
  const [otherwise, end] = [newLabel(), newLabel()];
  const handler = guard(unit, Op.PushHandler, () => unit.block(node.body));
  // The order of the clauses decides the order of their variables' slots.
  const { elseBeforeHandlers } = unit.rules;
  if (elseBeforeHandlers) unit.block(node.otherwise);
  unit.emit(Op.Jump, otherwise);
  unit.place(handler);
  unit.emit(Op.EnterExcept);
  for (const clause of node.handlers)
    unit.locate(clause.at, () => compileHandler(unit, clause, end));
  unit.emit(Op.Reraise);
  unit.place(otherwise);
  if (!elseBeforeHandlers) unit.block(node.otherwise);
  unit.place(end);
}

function compileHandler(unit: Unit, { match, target, body }: Handler, end: Label): void {
  const next = newLabel();
  const leave = (): void => unit.emit(Op.LeaveExcept);
  if (match) {
    unit.expression(match);
    unit.emit(Op.MatchException);
    unit.emit(Op.JumpIfFalse, next);
  }
  if (target) store(unit, target);
  else unit.emit(Op.Pop);
  if (target && unit.rules.unbindsExceptionName) {
    // The name would otherwise close a cycle through the traceback and this frame.
    const unbind = (): void => {
      unit.expression(null);
      store(unit, target);
      remove(unit, target);
    };
    const cleanUp = (): void => {
      leave();
      unbind();
    };
    const failed = guard(unit, Op.PushHandler, () => unit.block(body), cleanUp);
    unit.emit(Op.Jump, end);
    unit.place(failed);
    unbind();
    unit.emit(Op.Reraise);
  } else {
    within(unit, { leave }, () => unit.block(body));
    leave();
    unit.emit(Op.Jump, end);
  }
  unit.place(next);
}

export function compileWith(unit: Unit, [item, ...rest]: readonly WithItem[], body: Block): void {
  const { dropsExitAtOnce } = unit.rules;
  const [suppressed, end] = [newLabel(), newLabel()];
  const at = unit.rules.lineNumbers === 'attribute' ? item.manager.at : unit.at;
  const compileBody = (): void => {
    if (item.target) store(unit, item.target);
    else unit.emit(Op.Pop);
    if (rest.length > 0) compileWith(unit, rest, body);
    else unit.block(body);
  };
  const exit = (keepTop: boolean): void => {
    if (keepTop) unit.emit(Op.Swap, 2);
    unit.locate(at, () => unit.emit(Op.ExitWith));
  };
  unit.expression(item.manager);
  unit.locate(at, () => {
    const handler = guard(unit, Op.EnterWith, compileBody, exit);
    unit.emit(Op.Jump, end);
    unit.place(handler);
    unit.emit(Op.EnterExcept);
    unit.emit(Op.ExitWithException);
    if (dropsExitAtOnce) {
      unit.emit(Op.Swap, 3);
      unit.emit(Op.Pop);
      unit.emit(Op.Swap, 2);
    }
    unit.emit(Op.JumpIfTrue, suppressed);
    unit.emit(Op.Reraise);
    unit.place(suppressed);
    unit.emit(Op.Pop);
    unit.emit(Op.LeaveExcept);
    if (!dropsExitAtOnce) unit.emit(Op.Pop);
  });
  unit.place(end);
}
