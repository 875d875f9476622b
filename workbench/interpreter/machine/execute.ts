import type { ListObject } from '#given';
import { Op } from '../compiler/bytecode';
import { Raised } from '../core/errors';
import { contains, iterate, next } from '../core/iteration';
import { isTrue } from '../core/operators';
import { getItem, setItem } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { newList, newTuple } from '../core/sequences';
import type { PyObject } from '../core/types';
import { appendItem } from '../objects/list-packing';
import { applyComparison, applyOperator } from './arithmetic';
import { loadAttribute, loadMethod, storeAttribute } from './attribute-access';
import { callFromStack } from './calling';
import { delegate, loopOverGenerator } from './delegation';
import { asRaised, chainThrown, dropOperands, pushHandler, unwind } from './exceptions';
import type { Frame } from './frame';
import { enterFrame, passYield, replaceTop, suspendFrame } from './frame-lifetime';
import { finish } from './operand-order';
import { raiseInstruction, runRareInstruction } from './rare-instructions';
import { beginFrame, endTurn, returnToCaller } from './turns';
import { callSpread } from './spread-calls';
import { type Outcome, translationAt } from './translations';
import { loadCell, loadGlobal, loadName, storeName, unboundVariable } from './variables';

/**
 * Runs a frame until it returns or yields, and gives back that value. `pending` is thrown into it
 * first. Calls from one Python function to another stay inside this loop.
 */
export function execute(rt: Runtime, entry: Frame, pending: Raised | null = null): PyObject {
  const { packing } = rt;
  rt.packing = null;
  rt.nesting += 1;
  try {
    return runFrames(rt, entry, pending);
  } finally {
    rt.packing = packing;
    rt.nesting -= 1;
  }
}

function runFrames(rt: Runtime, entry: Frame, pending: Raised | null): PyObject {
  enterFrame(rt, entry);
  if (pending === null) passYield(rt, entry);
  else chainThrown(rt, entry, pending);
  let frame = entry;
  let outcome: Outcome | null = pending;
  for (;;) {
    if (outcome === null) {
      try {
        beginFrame(rt, frame);
        outcome = translationAt(rt, frame, frame.pc)?.(frame, 0) ?? runFrame(rt, frame);
      } catch (thrown) {
        outcome = asRaised(rt, rt.frame, thrown);
        dropOperands(rt, rt.frame!);
      }
    }

    if (outcome instanceof Raised) {
      // A translation may have entered more frames by itself.
      frame = rt.frame!;
      if (unwind(rt, frame, outcome)) {
        outcome = null;
        continue;
      }
    } else if (outcome === rt.frame) {
      frame = outcome!;
      outcome = null;
      continue;
    }

    const result = outcome as PyObject | Raised;
    if (frame === entry) {
      endTurn(rt, frame);
      if (result instanceof Raised) throw result;
      return result;
    }
    outcome = returnToCaller(rt, frame, result);
    frame = rt.frame!;
  }
}

/**
 * Runs instructions up to a return, a yield, a raise, or a call whose frame it has entered.
 * It returns the frame itself where a translation can take over.
 */
function runFrame(rt: Runtime, frame: Frame): Outcome {
  const { slots } = frame;
  const { instructions, calls } = frame.code;
  const { constants, sites } = frame.codeObject.body;
  const { counts, onInstruction } = rt;
  const { thresholds } = rt.heap;
  // A translation that has just declined a loop would only decline it again.
  let mayHandOver = instructions[2 * frame.pc] !== Op.Loop;

  for (;;) {
    const op: Op = instructions[2 * frame.pc];
    const arg = instructions[2 * frame.pc + 1];
    frame.pc += 1;
    if (onInstruction !== null) onInstruction(frame);

    switch (op) {
      case Op.Pop:
        counts.decref(frame.pop());
        break;
      case Op.Copy:
        frame.push(rt.own(frame.peek(arg)));
        break;
      case Op.Swap:
        frame.swap(arg);
        break;
      case Op.LoadConstant:
        counts.incref(constants[arg]);
        frame.push(constants[arg]);
        break;
      case Op.LoadLocal: {
        const value = slots[arg];
        if (value === null) throw unboundVariable(rt, frame, arg);
        counts.incref(value);
        frame.push(value);
        break;
      }
      case Op.StoreLocal: {
        const old = slots[arg];
        slots[arg] = frame.pop();
        if (old !== null) counts.decref(old);
        break;
      }
      case Op.LoadCell:
        frame.push(loadCell(rt, frame, arg));
        break;
      case Op.LoadGlobal:
        frame.push(loadGlobal(rt, frame, sites[arg]));
        break;
      case Op.LoadName:
        frame.push(loadName(rt, frame, sites[arg]));
        break;
      case Op.StoreGlobal:
        storeName(rt, frame, frame.globals, sites[arg]);
        break;
      case Op.StoreName:
        storeName(rt, frame, frame.namespace!, sites[arg]);
        break;

      case Op.LoadAttribute:
        replaceTop(rt, frame, 1, loadAttribute(rt, frame.peek(1), sites[arg]));
        break;
      case Op.StoreAttribute:
        storeAttribute(rt, frame.peek(1), sites[arg], frame.peek(2));
        finish(rt, frame, op, 2);
        break;
      case Op.LoadMethod:
        loadMethod(rt, frame, sites[arg]);
        break;
      case Op.LoadItem:
        replaceTop(rt, frame, 2, getItem(rt, frame.peek(2), frame.peek(1)));
        break;
      case Op.StoreItem:
        setItem(rt, frame.peek(2), frame.peek(1), frame.peek(3));
        finish(rt, frame, op, 3);
        break;

      case Op.Binary:
      case Op.InPlace:
        replaceTop(
          rt,
          frame,
          2,
          applyOperator(rt, frame.peek(2), frame.peek(1), arg, op === Op.InPlace),
        );
        break;
      case Op.Compare:
        finish(rt, frame, op, 2, applyComparison(rt, frame.peek(2), frame.peek(1), arg));
        break;
      case Op.Not:
        replaceTop(rt, frame, 1, rt.newBool(!isTrue(rt, frame.peek(1))));
        break;
      case Op.Is:
        finish(rt, frame, op, 2, rt.newBool((frame.peek(2) === frame.peek(1)) === (arg === 0)));
        break;
      case Op.Contains:
        finish(
          rt,
          frame,
          op,
          2,
          rt.newBool(contains(rt, frame.peek(1), frame.peek(2)) === (arg === 0)),
        );
        break;

      case Op.Jump:
        frame.pc = arg;
        break;
      case Op.Loop:
        if (mayHandOver && translationAt(rt, frame, frame.pc - 1) !== null) {
          frame.pc -= 1;
          return frame;
        }
        mayHandOver = true;
        if (thresholds.due) thresholds.collectIfDue();
        frame.pc = arg;
        break;
      case Op.JumpIfFalse:
      case Op.JumpIfTrue: {
        const truth = isTrue(rt, frame.peek(1));
        counts.decref(frame.pop());
        if (truth === (op === Op.JumpIfTrue)) frame.pc = arg;
        break;
      }
      case Op.JumpIfFalseOrPop:
      case Op.JumpIfTrueOrPop:
        if (isTrue(rt, frame.peek(1)) === (op === Op.JumpIfTrueOrPop)) frame.pc = arg;
        else counts.decref(frame.pop());
        break;
      case Op.GetIterator:
        replaceTop(rt, frame, 1, iterate(rt, frame.peek(1)));
        break;
      case Op.ForNext: {
        const iterator = frame.peek(1);
        const inner =
          iterator.type === rt.types.generator ? loopOverGenerator(rt, frame, arg) : null;
        if (inner !== null) return inner;
        const item = next(rt, iterator);
        if (item !== null) frame.push(item);
        else {
          counts.decref(frame.pop());
          frame.pc = arg;
        }
        break;
      }

      case Op.BuildTuple:
        replaceTop(rt, frame, arg, newTuple(rt, frame.peekAll(arg)));
        break;
      case Op.BuildList:
        replaceTop(rt, frame, arg, newList(rt, frame.peekAll(arg)));
        break;
      case Op.ListAppend:
        appendItem(rt, frame.peek(arg + 1) as ListObject, frame.peek(1));
        counts.decref(frame.pop());
        break;

      case Op.Call:
      case Op.CallMethod:
      case Op.CallSpread: {
        const inner =
          op === Op.CallSpread
            ? callSpread(rt, frame, arg === 1)
            : callFromStack(rt, frame, calls[arg], op === Op.CallMethod);
        if (inner !== null) {
          enterFrame(rt, inner);
          return inner;
        }
        break;
      }
      case Op.Return:
        return frame.pop();
      case Op.YieldFrom:
        if (!delegate(rt, frame, execute)) break;
        // It comes back to this instruction, with what is sent on top of the iterator.
        frame.pc -= 1;
        return yieldTop(rt, frame);
      case Op.Yield:
        return yieldTop(rt, frame);

      case Op.PushHandler:
        pushHandler(frame, arg);
        break;
      case Op.PopHandler:
        frame.block = frame.block!.outer;
        break;
      case Op.Raise:
      case Op.Reraise:
        return raiseInstruction(rt, frame, op, arg);
      default:
        runRareInstruction(rt, frame, op, arg);
    }
  }
}

function yieldTop(rt: Runtime, frame: Frame): PyObject {
  const value = frame.pop();
  suspendFrame(rt, frame);
  return value;
}
