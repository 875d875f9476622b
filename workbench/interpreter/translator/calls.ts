// The instructions that may enter another frame.
import { Op } from '../compiler/bytecode';
import { loadMethod, quickMethod } from '../machine/attribute-access';
import { callFromStack } from '../machine/calling';
import type { NameSite } from '../machine/code-objects';
import { loopOverGenerator } from '../machine/delegation';
import { enterFrame } from '../machine/frame-lifetime';
import { callSpread } from '../machine/spread-calls';
import { callKnownBuiltin, loadKnownMethod } from './builtins';
import { directRunner } from './direct';
import { counting, storing, variableFor } from './operands';
import { start } from './operations';
import type { Script } from './script';

export function translateLoadMethod(script: Script, site: NameSite): void {
  if (loadKnownMethod(script, site.name)) return;
  const { stack } = script;
  const [owner] = stack.take(1);
  const [callable, self] = [variableFor(stack.sp), variableFor(stack.sp + 1)];
  start(script);
  script.write(`if ((result = ${script.call(quickMethod, owner.text, script.refer(site))}) !== null) {`);
  script.write(`${counting(owner)} ${self} = ${owner.text}; ${callable} = result;`);
  script.write(`} else { ${storing([owner])} frame.sp = ${stack.sp + 1};`);
  script.write(`${script.call(loadMethod, 'frame', script.refer(site))};`);
  script.write(`${callable} = slots[${stack.sp}]; ${self} = slots[${stack.sp + 1}]; }`);
  stack.push('owned');
  stack.push('owned');
}

export function translateCall(script: Script, op: Op, arg: number): void {
  const { stack, code } = script;
  const top = script.spAt(script.pc + 1) - 1;
  const operands = stack.take(stack.sp - top);
  start(script);
  if (op !== Op.CallSpread && code.calls[arg].keywords === null) callKnownBuiltin(script, operands);
  const call =
    op === Op.CallSpread
      ? script.call(callSpread, 'frame', arg === 1)
      : script.call(callFromStack, 'frame', script.refer(code.calls[arg]), op === Op.CallMethod);
  script.write(`{ ${storing(operands)} frame.sp = ${top + operands.length};`);
  script.write(`if ((result = ${call}) !== null) { ${script.call(enterFrame, 'result')};`);
  script.write(`${runningInner(script)} } ${resuming(script, top)} }`);
  stack.push('owned');
}

export function translateForNext(script: Script, end: number): void {
  const { stack } = script;
  stack.storeAll();
  const step = script.call(loopOverGenerator, 'frame', end);
  script.write(`{ const iterator = slots[${stack.sp - 1}], { type } = iterator;`);
  script.write(`if (type.next === undefined) ${script.leaving()}`);
  start(script);
  script.write(`if (type === rt.types.generator && (result = ${step}) !== null) {`);
  script.write(`${runningInner(script)} ${resuming(script, stack.sp)} }`);
  // Written out, so that V8 learns which kind of iterator this one loop has.
  script.write(`else if ((${variableFor(stack.sp)} = type.next(iterator)) === null) {`);
  script.write(`frame.sp = ${stack.sp - 1}; counts.decref(iterator); ${script.jumping(end)} } }`);
  stack.push('owned');
}

/** Runs the frame in `result`, which has been entered, or else hands it to the machine. */
function runningInner(script: Script): string {
  const run = script.refer(script.rt.once(directRunner));
  return `if ((result = ${run}(result, level)) !== null) return result;`;
}

/** Takes up a result from the frame's stack. `super` and the end of a generator both move `pc`. */
function resuming(script: Script, slot: number): string {
  return `if (frame.pc !== ${script.pc + 1}) continue; ${variableFor(slot)} = slots[${slot}];`;
}
