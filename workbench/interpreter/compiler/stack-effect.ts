import { FORMAT_HAS_SPEC, Op } from './bytecode';
import type { Code } from './code';

/** What an instruction takes from the top of the stack, and then puts there. */
export interface StackEffect {
  readonly pops: number;
  readonly pushes: number;
}

/** Whether `arg` is a place to go to. A handler counts, as if the exception came at once. */
export function isJump(op: Op): boolean {
  switch (op) {
    case Op.Jump:
    case Op.Loop:
    case Op.JumpIfFalse:
    case Op.JumpIfTrue:
    case Op.JumpIfFalseOrPop:
    case Op.JumpIfTrueOrPop:
    case Op.ForNext:
    case Op.PushHandler:
    case Op.EnterWith:
      return true;
    default:
      return false;
  }
}

/** Whether the next instruction can follow this one. */
export function fallsThrough(op: Op): boolean {
  return !(
    op === Op.Jump ||
    op === Op.Loop ||
    op === Op.Return ||
    op === Op.Raise ||
    op === Op.Reraise
  );
}

function effect(pops: number, pushes: number): StackEffect {
  return { pops, pushes };
}

/** An item that is only looked at, or moved by `Swap`, is neither popped nor pushed. */
export function stackEffect(
  op: Op,
  arg: number,
  code: Pick<Code, 'calls'>,
  jumped: boolean,
): StackEffect {
  switch (op) {
    case Op.Swap:
    case Op.DeleteLocal:
    case Op.ClearLocal:
    case Op.MakeCell:
    case Op.DeleteCell:
    case Op.DeleteGlobal:
    case Op.DeleteName:
    case Op.Jump:
    case Op.Loop:
    case Op.Gap:
    case Op.PopHandler:
    case Op.EnterExcept:
    case Op.LeaveExcept:
    case Op.SetUpAnnotations:
      return effect(0, 0);
    case Op.Copy:
    case Op.LoadConstant:
    case Op.LoadLocal:
    case Op.LoadCell:
    case Op.LoadClassCell:
    case Op.LoadClosure:
    case Op.LoadGlobal:
    case Op.LoadName:
    case Op.NewDict:
    case Op.LoadBuildClass:
    case Op.LoadNamespace:
    case Op.LoadAssertionError:
    case Op.ExitWithException:
    case Op.Import:
    case Op.ImportFrom:
      return effect(0, 1);
    case Op.Pop:
    case Op.StoreLocal:
    case Op.StoreCell:
    case Op.StoreGlobal:
    case Op.StoreName:
    case Op.DeleteAttribute:
    case Op.JumpIfFalse:
    case Op.JumpIfTrue:
    case Op.ListAppend:
    case Op.ListExtend:
    case Op.SetAdd:
    case Op.SetUpdate:
    case Op.DictUpdate:
    case Op.DictMerge:
    case Op.Return:
    case Op.Reraise:
    case Op.ExitWith:
    case Op.ImportStar:
    case Op.PrintNewline:
      return effect(1, 0);
    case Op.LoadAttribute:
    case Op.Unary:
    case Op.Not:
    case Op.GetIterator:
    case Op.ListToTuple:
    case Op.Yield:
    case Op.MatchException:
    case Op.Repr:
      return effect(1, 1);
    case Op.LoadMethod:
    case Op.EnterWith:
      return effect(1, 2);
    case Op.StoreAttribute:
    case Op.DeleteItem:
    case Op.DictSet:
    case Op.PrintItem:
      return effect(2, 0);
    case Op.LoadItem:
    case Op.Binary:
    case Op.InPlace:
    case Op.Compare:
    case Op.Is:
    case Op.Contains:
    case Op.YieldFrom:
      return effect(2, 1);
    case Op.StoreItem:
    case Op.DeleteSlice:
    case Op.Exec:
      return effect(3, 0);
    case Op.LoadSlice:
    case Op.BuildClass:
      return effect(3, 1);
    case Op.StoreSlice:
      return effect(4, 0);
    case Op.JumpIfFalseOrPop:
    case Op.JumpIfTrueOrPop:
      return effect(jumped ? 0 : 1, 0);
    case Op.ForNext:
      return jumped ? effect(1, 0) : effect(0, 1);
    case Op.PushHandler:
      return effect(0, jumped ? 1 : 0);
    case Op.BuildSlice:
    case Op.BuildTuple:
    case Op.BuildList:
    case Op.BuildSet:
    case Op.BuildString:
      return effect(arg, 1);
    case Op.BuildDict:
      return effect(2 * arg, 1);
    case Op.FormatValue:
      return effect(arg & FORMAT_HAS_SPEC ? 2 : 1, 1);
    case Op.Unpack:
      return effect(1, arg);
    case Op.UnpackStar:
      return effect(1, (arg & 255) + 1 + (arg >> 8));
    case Op.MakeFunction:
      return effect(1 + (arg & 1) + ((arg >> 1) & 1) + ((arg >> 2) & 1) + ((arg >> 3) & 1), 1);
    case Op.Call:
      return effect(1 + code.calls[arg].argumentCount, 1);
    case Op.CallMethod:
      return effect(2 + code.calls[arg].argumentCount, 1);
    case Op.CallSpread:
      return effect(2 + arg, 1);
    case Op.Raise:
      return effect(arg, 0);
  }
}

/** How deep the stack is at each instruction, and at most. It checks that all paths agree. */
export function measureStack(
  code: Pick<Code, 'calls' | 'instructions'>,
): Pick<Code, 'depths' | 'stackSize'> {
  const { instructions } = code;
  const depths = new Int32Array(instructions.length / 2).fill(-1);
  const pending: number[] = [];
  let greatest = 0;
  const reach = (index: number, depth: number): void => {
    if (depths[index] === depth && depth >= 0) return;
    if (depths[index] !== -1 || depth < 0) throw new Error(`Unbalanced stack at ${index}`);
    depths[index] = depth;
    greatest = Math.max(greatest, depth);
    pending.push(index);
  };
  reach(0, 0);
  for (let index = pending.pop(); index !== undefined; index = pending.pop()) {
    const op: Op = instructions[2 * index];
    const arg = instructions[2 * index + 1];
    const before = depths[index];
    const after = (jumped: boolean): number => {
      const { pops, pushes } = stackEffect(op, arg, code, jumped);
      return before - pops + pushes;
    };
    if (op === Op.Return && before !== 1) throw new Error(`Unbalanced stack at ${index}`);
    if (isJump(op)) reach(arg, after(true));
    if (fallsThrough(op)) reach(index + 1, after(false));
  }
  return { depths, stackSize: greatest };
}
