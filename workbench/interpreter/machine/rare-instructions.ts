import type { DictObject, ListObject } from '#given';
import { Op, UNARY_OPERATORS } from '../compiler/bytecode';
import { setAttribute } from '../core/attributes';
import { dictSet, getByName, newDict } from '../core/dicts';
import { type Raised, replaceField } from '../core/errors';
import { unary } from '../core/operators';
import { getSlice, repr, setItem, setSlice } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { newSlice, newTuple } from '../core/sequences';
import { newStr } from '../core/strings';
import { extendList } from '../objects/list-extend';
import { printItem, printNewline } from '../objects/print-statement';
import { newSet, setAdd, setUpdate } from '../objects/set-operations';
import { type CellObject, newCell } from './bodies';
import { makeFunction } from './functions';
import { buildDict, buildString, formatValue, mergeMapping, unpack } from './displays';
import { enterExcept, leaveExcept, matchesClause, raiseStatement, reraised } from './exceptions';
import type { Frame } from './frame';
import { cutStack, dropTop, replaceTop } from './frame-lifetime';
import { finish, finishSlice } from './operand-order';
import {
  buildClass,
  enterWith,
  exitWith,
  exitWithException,
  importFrom,
  importStar,
  setUpAnnotations,
} from './statements';
import { deleteName, loadClassCell, unboundVariable } from './variables';

/** The instructions that are kept out of the main loop, so that it stays small enough to optimise. */
export function runRareInstruction(rt: Runtime, frame: Frame, op: Op, arg: number): void {
  const { slots } = frame;
  const site = frame.codeObject.body.sites.at(arg)!;
  switch (op) {
    case Op.DeleteLocal:
    case Op.ClearLocal: {
      const old = slots[arg];
      if (old === null && op === Op.DeleteLocal) throw unboundVariable(rt, frame, arg);
      slots[arg] = null;
      return rt.drop(old);
    }
    case Op.Gap:
      return;
    case Op.MakeCell:
      slots[arg] = newCell(rt, slots[arg]);
      return;
    case Op.StoreCell:
      return replaceField(rt, (slots[arg] as CellObject).body, 'value', frame.pop());
    case Op.DeleteCell:
      if ((slots[arg] as CellObject).body.value === null) throw unboundVariable(rt, frame, arg);
      return rt.counts.assign((slots[arg] as CellObject).body, null);
    case Op.LoadClassCell:
      return frame.push(loadClassCell(rt, frame, arg));
    case Op.LoadClosure:
      return frame.push(rt.own(slots[arg]!));
    case Op.DeleteGlobal:
      return deleteName(rt, frame, frame.globals, site);
    case Op.DeleteName:
      return deleteName(rt, frame, frame.namespace!, site);
    case Op.DeleteAttribute:
      setAttribute(rt, frame.peek(1), site.name, null);
      return dropTop(rt, frame, 1);

    case Op.DeleteItem:
      setItem(rt, frame.peek(2), frame.peek(1), null);
      return finish(rt, frame, op, 2);
    case Op.LoadSlice:
      return finishSlice(rt, frame, 3, getSlice(rt, frame.peek(3), frame.peek(2), frame.peek(1)));
    case Op.StoreSlice:
      setSlice(rt, frame.peek(3), frame.peek(2), frame.peek(1), frame.peek(4));
      return finishSlice(rt, frame, 4);
    case Op.DeleteSlice:
      setSlice(rt, frame.peek(3), frame.peek(2), frame.peek(1), null);
      return finishSlice(rt, frame, 3);
    case Op.BuildSlice: {
      const [start, stop, step = rt.none] = frame.peekAll(arg);
      return replaceTop(rt, frame, arg, newSlice(rt, start, stop, step));
    }
    case Op.Unary:
      return replaceTop(rt, frame, 1, unary(rt, frame.peek(1), UNARY_OPERATORS[arg]));

    case Op.BuildSet:
      return replaceTop(rt, frame, arg, newSet(rt, rt.types.set, frame.peekAll(arg)));
    case Op.BuildDict:
      return buildDict(rt, frame, arg);
    case Op.NewDict:
      return frame.push(newDict(rt, arg));
    case Op.BuildString:
      return buildString(rt, frame, arg);
    case Op.ListExtend:
      extendList(rt, frame.peek(arg + 1) as ListObject, frame.peek(1));
      return dropTop(rt, frame, 1);
    case Op.SetAdd:
    case Op.SetUpdate:
      (op === Op.SetAdd ? setAdd : setUpdate)(rt, frame.peek(arg + 1) as never, frame.peek(1));
      return dropTop(rt, frame, 1);
    case Op.DictSet:
      dictSet(rt, frame.peek(arg + 2) as DictObject, frame.peek(2), frame.peek(1));
      return dropTop(rt, frame, 2);
    case Op.DictUpdate:
    case Op.DictMerge:
      return mergeMapping(rt, frame, arg, op === Op.DictMerge);
    case Op.ListToTuple:
      return replaceTop(
        rt,
        frame,
        1,
        newTuple(rt, (frame.peek(1) as ListObject).body.slots.toArray()),
      );
    case Op.FormatValue:
      return formatValue(rt, frame, arg);
    case Op.Unpack:
      return unpack(rt, frame, arg, -1);
    case Op.UnpackStar:
      return unpack(rt, frame, arg & 0xff, arg >> 8);

    case Op.MakeFunction:
      return makeFunction(rt, frame, arg);
    case Op.LoadBuildClass:
      return frame.push(rt.own(getByName(rt, rt.builtins, '__build_class__')!));
    case Op.LoadNamespace:
      return frame.push(rt.own(frame.namespace!));
    case Op.BuildClass:
      return buildClass(rt, frame);

    case Op.EnterExcept:
      return enterExcept(rt, frame);
    case Op.LeaveExcept:
      return leaveExcept(rt, frame);
    case Op.MatchException:
      return replaceTop(rt, frame, 1, rt.newBool(matchesClause(rt, frame.peek(2), frame.peek(1))));
    case Op.LoadAssertionError:
      return frame.push(rt.own(rt.services.errorType('AssertionError').object));
    case Op.EnterWith:
      return enterWith(rt, frame, arg);
    case Op.ExitWith:
      return exitWith(rt, frame);
    case Op.ExitWithException:
      return exitWithException(rt, frame);

    case Op.Import:
      return frame.push(rt.own(rt.services.importModule(site.name)));
    case Op.ImportFrom:
      return frame.push(importFrom(rt, frame, site.name));
    case Op.ImportStar:
      return importStar(rt, frame);
    case Op.SetUpAnnotations:
      return setUpAnnotations(rt, frame);

    case Op.PrintItem:
      printItem(rt, frame.peek(2), frame.peek(1));
      return dropTop(rt, frame, 2);
    case Op.PrintNewline:
      printNewline(rt, frame.peek(1));
      return dropTop(rt, frame, 1);
    case Op.Exec:
      rt.drop(rt.services.evaluate('exec', frame.peek(3), frame.peek(2), frame.peek(1)));
      return dropTop(rt, frame, 3);
    case Op.Repr:
      return replaceTop(rt, frame, 1, newStr(rt, repr(rt, frame.peek(1))));
    default:
      throw new Error(`The machine has no instruction ${op}.`);
  }
}

/** What `Raise` or `Reraise` throws. */
export function raiseInstruction(rt: Runtime, frame: Frame, op: Op, arg: number): Raised {
  if (op === Op.Reraise) return reraised(rt, frame, frame.pop());
  const thrown = raiseStatement(rt, frame, frame.peekAll(arg));
  cutStack(rt, frame, frame.sp - arg);
  return thrown;
}
