// The instructions that may enter another frame.
import { Op } from '../compiler/bytecode';
import { loadMethod, quickMethod } from '../machine/attribute-access';
import { callFromStack } from '../machine/calling';
import type { NameSite } from '../machine/code-objects';
import { loopOverGenerator } from '../machine/delegation';
import { enterFrame } from '../machine/frame-lifetime';
import { callSpread } from '../machine/spread-calls';
import { counting, storing, variableFor } from './operands';
import { start } from './operations';
import type { Script } from './script';

export function translateLoadMethod(script: Script, site: NameSite): void {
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
  script.stack.storeAll();
  start(script);
  const call =
    op === Op.CallSpread
      ? script.call(callSpread, 'frame', arg === 1)
      : script.call(callFromStack, 'frame', script.refer(script.code.calls[arg]), op === Op.CallMethod);
  script.write(`if ((result = ${call}) !== null) { ${script.call(enterFrame, 'result')}; return result; }`);
  // A call of `super` may have run the next instruction too.
  script.write(`if (frame.pc !== ${script.pc + 1}) continue;`);
  const top = script.spAt(script.pc + 1) - 1;
  script.write(`${variableFor(top)} = slots[${top}];`);
  script.stack.reset(top);
  script.stack.push('owned');
}

export function translateForNext(script: Script, end: number): void {
  const { stack } = script;
  stack.storeAll();
  const item = variableFor(stack.sp);
  script.write(`{ const iterator = slots[${stack.sp - 1}];`);
  script.write(`if (iterator.type.next === undefined) ${script.leaving()}`);
  start(script);
  script.write(`if (iterator.type === rt.types.generator && (result = ${script.call(loopOverGenerator, 'frame', end)}) !== null) return result;`);
  // Written out, so that V8 learns which kind of iterator this one loop has.
  script.write(`if ((${item} = iterator.type.next(iterator)) === null) {`);
  script.write(`frame.sp = ${stack.sp - 1}; counts.decref(iterator); ${script.jumping(end)} } }`);
  stack.push('owned');
}
