// A call that has only ever reached one builtin goes straight there, for as long as that holds.
import { Op } from '../compiler/bytecode';
import { toObject } from '../core/calls';
import type { BuiltinBody, FixedFunction, Native } from '../core/natives';
import { isUserClass, type PyObject, type PyType } from '../core/types';
import { countRun, isInlined, specializationOf } from '../machine/specializing';
import { hasRoom } from '../objects/list-packing';
import { dropping, type Operand, storing, variableFor } from './operands';
import type { Script } from './script';

/** Translates a `LoadMethod` whose call has only ever reached one builtin method. False if not. */
export function loadKnownMethod(script: Script, name: string): boolean {
  const { rt, code, stack, pc } = script;
  const isItsCall = (at: number): boolean =>
    code.instructions[2 * at] === Op.CallMethod && code.depths[at + 1] === code.depths[pc];
  let call = pc + 1;
  while (call < code.depths.length && !isItsCall(call)) call++;
  // `callees` goes by the number of the instruction that follows.
  const method = script.frame.codeObject.body.callees[call + 1];
  if (method?.type !== rt.types.methodDescriptor) return false;
  const type = (method.body as Native).owner as PyType;
  // Nothing can change what such a type's instances find under a name.
  const isFixed = !isUserClass(type) && !type.hasDict && type.getAttribute === undefined;
  if (!isFixed || type.members!().get(name) !== method) return false;

  script.write(`if (${stack.top}.type !== ${script.refer(type)}) ${script.leaving()}`);
  const [owner] = stack.take(1);
  stack.push('borrowed', script.refer(method));
  script.write(`${variableFor(stack.sp)} = ${owner.text};`);
  stack.push(owner.place === 'borrowed' ? 'borrowed' : 'owned');
  return true;
}

/** Writes a branch, ending in `else`, that makes the call directly. The operands are not stored yet. */
export function callKnownBuiltin(script: Script, operands: readonly Operand[]): void {
  const { rt, frame, pc } = script;
  const callable = frame.codeObject.body.callees[pc + 1];
  const direct = callable && directCall(script, callable, operands);
  if (!direct) return;

  const { native, body, args, tests } = direct;
  const [callee] = operands;
  const test = [`${callee.text} === ${script.refer(callable)}`, ...tests];
  // Appending runs no Python code, and cannot fail while there is room.
  const isQuick = native.owner === rt.types.list && native.name === 'append';
  if (isQuick) test.push(`${script.refer(hasRoom)}(${args[0].text})`);
  script.write(`if (${test.join(' && ')}) {`);
  if (!isQuick) script.write(`${storing(operands)} frame.sp = ${callee.slot + operands.length};`);
  const call = `${script.refer(body)}(${args.map(({ text }) => text).join(', ')})`;
  script.write(`result = ${script.call(toObject, call)};`);
  script.write(`const isSafePoint = ${safePointTest(script, callable)};`);
  for (const operand of [callee, ...args].reverse()) {
    if (isQuick) script.write(dropping([operand]));
    else script.write(`frame.sp = ${operand.slot}; counts.decref(${operand.text});`);
  }
  const thresholds = script.refer(rt.heap.thresholds);
  script.write(`${variableFor(callee.slot)} = result;`);
  script.write(
    `if (isSafePoint && ${thresholds}.due) { frame.push(result); ${thresholds}.collectIfDue(); }`,
  );
  script.write('} else');
}

interface DirectCall {
  readonly native: Native;
  readonly body: FixedFunction;
  readonly args: readonly Operand[];
  /** What must hold of the operands, beside the callable being the one expected. */
  readonly tests: readonly string[];
}

function directCall(
  { rt, code, pc, refer }: Script,
  callable: PyObject,
  [, ...rest]: readonly Operand[],
): DirectCall | null {
  // After `LoadMethod`, the first operand is `self` or a gap.
  const isMethodCall = code.instructions[2 * pc] === Op.CallMethod;
  if (callable.type === rt.types.methodDescriptor) {
    const native = callable.body as Native;
    const body = isMethodCall ? native.directBody(rest.length - 1) : null;
    if (body === null) return null;
    return {
      native,
      body,
      args: rest,
      tests: [`${rest[0].text}?.type === ${refer(native.owner)}`],
    };
  }
  if (callable.type !== rt.types.builtin || rt.profile.machine.builtinsAddDepth) return null;
  const { native } = callable.body as BuiltinBody;
  const args = isMethodCall ? rest.slice(1) : rest;
  const body = native.takesSelf ? null : native.directBody(args.length);
  return body && { native, body, args, tests: isMethodCall ? [`${rest[0].text} === null`] : [] };
}

/** `endsAtSafePoint`, with all that is known already worked out. */
function safePointTest({ rt, frame, pc, refer }: Script, callable: PyObject): string {
  if (!rt.profile.machine.specializes || !isInlined(rt, callable)) return 'true';
  return `!${refer(countRun)}(${refer(specializationOf(frame.codeObject.body, pc + 1))})`;
}
