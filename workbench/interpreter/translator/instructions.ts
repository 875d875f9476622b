// What each instruction is translated to. The work is done by the machine's own functions, so all that
// is decided here is where their operands are kept.
import { Op } from '../compiler/bytecode';
import { contains, iterate } from '../core/iteration';
import { isTrue, quickTruth } from '../core/operators';
import { getItem, setItem } from '../core/protocols';
import { newList, newTuple } from '../core/sequences';
import {
  applyComparison,
  applyOperator,
  quickComparison,
  QUICK_OPERATORS,
} from '../machine/arithmetic';
import { loadAttribute, quickAttribute, storeAttribute } from '../machine/attribute-access';
import { unpack } from '../machine/displays';
import { pushHandler } from '../machine/exceptions';
import { suspendFrame } from '../machine/frame-lifetime';
import { raiseInstruction, runRareInstruction } from '../machine/rare-instructions';
import { appendItem } from '../objects/list-packing';
import { translateCall, translateForNext, translateLoadMethod } from './calls';
import { dropping } from './operands';
import { operate, perform, runStored, start } from './operations';
import type { Script } from './script';
import { translateLoad, translateLoadName, translateStoreName } from './variables';

export function translateInstruction(script: Script, op: Op, arg: number): void {
  const { rt, stack } = script;
  const { constants, sites } = script.frame.codeObject.body;
  const site = (): string => script.refer(sites[arg]);
  const bool = (test: string): string => `rt.newBool(${test})`;

  switch (op) {
    case Op.Gap:
      return;
    case Op.Pop:
      start(script);
      return script.write(dropping(stack.take(1)));
    case Op.Copy:
      stack.storeAll();
      return translateLoad(script, `slots[${stack.sp - arg}]`);
    case Op.Swap:
      return runStored(script, `frame.swap(${arg})`);
    case Op.LoadConstant:
      return stack.push('borrowed', script.refer(constants[arg]));
    case Op.LoadLocal:
      return translateLoad(script, `slots[${arg}]`);
    case Op.LoadCell:
      return translateLoad(script, `slots[${arg}].body.value`);
    case Op.StoreLocal: {
      start(script);
      const value = stack.takeOwned();
      script.write(`result = slots[${arg}]; slots[${arg}] = ${value};`);
      return script.write('if (result !== null) counts.decref(result);');
    }
    case Op.LoadGlobal:
    case Op.LoadName:
      return translateLoadName(script, sites[arg], op === Op.LoadGlobal);
    case Op.StoreGlobal:
    case Op.StoreName:
      return translateStoreName(script, sites[arg], op === Op.StoreGlobal);

    case Op.LoadAttribute:
      return operate(
        script,
        1,
        (owner) => script.call(loadAttribute, owner, site()),
        (owner) => script.call(quickAttribute, owner, site()),
      );
    case Op.StoreAttribute:
      return perform(script, 2, (value, owner) =>
        script.call(storeAttribute, owner, site(), value),
      );
    case Op.LoadMethod:
      return translateLoadMethod(script, sites[arg]);
    case Op.LoadItem:
      return operate(script, 2, (container, key) => script.call(getItem, container, key));
    case Op.StoreItem:
      return perform(script, 3, (value, container, key) =>
        script.call(setItem, container, key, value),
      );

    case Op.Binary:
    case Op.InPlace: {
      const quick = QUICK_OPERATORS[arg];
      return operate(
        script,
        2,
        (left, right) => script.call(applyOperator, left, right, arg, op === Op.InPlace),
        quick && ((left, right): string => script.call(quick, left, right)),
      );
    }
    case Op.Compare:
      return operate(
        script,
        2,
        (left, right) => script.call(applyComparison, left, right, arg),
        (left, right) => script.call(quickComparison, left, right, arg),
      );
    case Op.Not:
      return operate(script, 1, (value) => bool(`!${script.call(isTrue, value)}`));
    case Op.Is:
      return operate(script, 2, (left, right) => bool(`(${left} === ${right}) === ${arg === 0}`));
    case Op.Contains:
      return operate(script, 2, (item, container) =>
        bool(`${script.call(contains, container, item)} === ${arg === 0}`),
      );

    case Op.Jump:
      stack.storeAll();
      return script.write(script.jumping(arg));
    case Op.Loop: {
      const thresholds = script.refer(rt.heap.thresholds);
      script.write(script.pausing());
      start(script);
      script.write(`if (${thresholds}.due) ${thresholds}.collectIfDue();`);
      return script.write(script.jumping(arg));
    }
    case Op.JumpIfFalse:
    case Op.JumpIfTrue:
      perform(
        script,
        1,
        (value) => script.call(isTrue, value),
        (value) => script.call(quickTruth, value),
      );
      return script.write(`if (result === ${op === Op.JumpIfTrue}) ${script.jumping(arg)}`);
    case Op.JumpIfFalseOrPop:
    case Op.JumpIfTrueOrPop: {
      stack.storeAll();
      start(script);
      const truth = script.call(isTrue, `slots[${stack.sp - 1}]`);
      script.write(`if (${truth} === ${op === Op.JumpIfTrueOrPop}) ${script.jumping(arg)}`);
      return script.write(dropping(stack.take(1)));
    }
    case Op.GetIterator:
      return operate(script, 1, (iterable) => script.call(iterate, iterable));
    case Op.ForNext:
      return translateForNext(script, arg);

    case Op.BuildTuple:
    case Op.BuildList:
      return operate(script, arg, (...items) =>
        script.call(op === Op.BuildTuple ? newTuple : newList, `[${items.join(', ')}]`),
      );
    case Op.Unpack:
      return runStored(script, script.call(unpack, 'frame', arg, -1));
    case Op.ListAppend: {
      const list = `slots[${stack.sp - arg - 1}]`;
      return perform(script, 1, (item) => script.call(appendItem, list, item));
    }

    case Op.Call:
    case Op.CallMethod:
    case Op.CallSpread:
      return translateCall(script, op, arg);
    case Op.Return:
      start(script);
      return script.write(`return ${stack.takeOwned()};`);
    case Op.Yield: {
      start(script);
      const value = stack.takeOwned();
      script.write(`${script.call(suspendFrame, 'frame')}; return ${value};`);
      return;
    }
    case Op.YieldFrom:
      script.write(script.leaving());
      return stack.reset(script.spAt(script.pc + 1));

    case Op.PushHandler:
      return runStored(script, `${script.refer(pushHandler)}(frame, ${arg})`);
    case Op.PopHandler:
      return script.write('frame.block = frame.block.outer;');
    case Op.Raise:
    case Op.Reraise:
      return runStored(script, `return ${script.call(raiseInstruction, 'frame', op, arg)}`);
    default:
      return runStored(script, script.call(runRareInstruction, 'frame', op, arg));
  }
}
