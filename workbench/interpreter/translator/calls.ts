// The instructions that may enter another frame.
import { Op } from '../compiler/bytecode';
import { loadMethod, quickMethod } from '../machine/attribute-access';
import { callFromStack } from '../machine/calling';
import type { NameSite } from '../machine/code-objects';
import { loopOverGenerator } from '../machine/delegation';
import { enterFrame } from '../machine/frame-lifetime';
import { hasQuickFrames, quickFrame } from '../machine/functions';
import { callSpread } from '../machine/spread-calls';
import { callKnownBuiltin, loadKnownMethod } from './builtins';
import { directRunner } from './direct';
import { counting, dropping, type Operand, storing, variableFor } from './operands';
import { start } from './operations';
import type { Script } from './script';

export function translateLoadMethod(script: Script, site: NameSite): void {
  if (loadKnownMethod(script, site.name)) return;
  const { stack } = script;
  const [owner] = stack.take(1);
  const [callable, self] = [variableFor(stack.sp), variableFor(stack.sp + 1)];
  start(script);
  script.write(
    `if ((result = ${script.call(quickMethod, owner.text, script.refer(site))}) !== null) {`,
  );
  script.write(`${counting(owner)} ${self} = ${owner.text}; ${callable} = result;`);
  script.write(`} else { ${storing([owner])} frame.sp = ${stack.sp + 1};`);
  script.write(`${script.call(loadMethod, 'frame', script.refer(site))};`);
  script.write(`${callable} = slots[${stack.sp}]; ${self} = slots[${stack.sp + 1}]; }`);
  stack.push('owned');
  stack.push('owned');
}

export function translateCall(script: Script, op: Op, arg: number): void {
  const { stack, code } = script;
  const base = script.spAt(script.pc + 1) - 1;
  const operands = stack.take(stack.sp - base);
  const isPositional = op !== Op.CallSpread && code.calls[arg].keywords === null;
  const call =
    op === Op.CallSpread
      ? script.call(callSpread, 'frame', arg === 1)
      : script.call(callFromStack, 'frame', script.refer(code.calls[arg]), op === Op.CallMethod);
  start(script);
  if (isPositional) callKnownBuiltin(script, operands);
  script.write('{');
  if (isPositional) passStraightOn(script, operands);
  script.write(`{ ${storing(operands)} frame.sp = ${base + operands.length}; result = ${call}; }`);
  script.write(
    `if (result !== null) { ${script.call(enterFrame, 'result')}; ${runningInner(script)} }`,
  );
  script.write(`${resuming(script, base)} }`);
  stack.push('owned');
}

/** Writes a branch, ending in `else`, that puts the arguments straight into a Python function's frame. */
function passStraightOn(script: Script, [callee, ...args]: readonly Operand[]): void {
  const { rt, frame, pc } = script;
  if (!hasQuickFrames(rt) || frame.codeObject.body.callees[pc + 1] !== undefined) return;
  // After `LoadMethod`, the first may be a gap.
  const hasNoGap = args.length > 0 ? `${args[0].text} !== null && ` : '';
  const made = script.call(quickFrame, callee.text, args.length);
  script.write(`if (${hasNoGap}(result = ${made}) !== null) {`);
  args.forEach((each, slot) =>
    script.write(`${counting(each)} result.slots[${slot}] = ${each.text};`),
  );
  script.write(`${dropping([callee])} result.returnSp = ${callee.slot}; } else`);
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
