import { Op } from '../compiler/bytecode';
import { bind, inheritedMember } from '../core/attributes';
import type { Runtime } from '../core/runtime';
import { type Arguments, isTypeObject } from '../core/types';
import { implicitArguments, ownerOf } from '../objects/super';
import type { Frame } from './frame';
import { cutStack } from './frame-lifetime';
import { isSpecialized } from './specializing';

/**
 * Runs the call of `super` at `base` and the attribute access after it as one instruction, which in
 * its special form makes no `super` object and no bound method. False if it is not in that form.
 */
export function loadThroughSuper(
  rt: Runtime,
  frame: Frame,
  base: number,
  args: Arguments,
): boolean {
  const { instructions } = frame.code;
  const op: Op = instructions[2 * frame.pc];
  if (!attributeFollows(frame) || !isSpecialized(rt, frame)) return false;
  const [start, self] = args.length === 0 ? implicitArguments(rt) : args;
  if (self === undefined || !isTypeObject(start)) return false;
  const owner = ownerOf(rt, start.body, self);
  const { name } = frame.codeObject.body.sites[instructions[2 * frame.pc + 1]];
  const member = name === '__class__' ? null : inheritedMember(rt, owner, start.body, name);
  if (member === null) return false;

  const instance = self === owner.object ? null : self;
  const isMethod = member.type === rt.types.function || member.type === rt.types.methodDescriptor;
  const results =
    op === Op.LoadMethod && isMethod && instance !== null
      ? [rt.own(member), rt.own(self)]
      : [bind(rt, member, instance, owner), ...(op === Op.LoadMethod ? [null] : [])];
  cutStack(rt, frame, base);
  for (const result of results) frame.push(result);
  frame.pc += 1;
  return true;
}

/** Whether the call of `super` that is running is one instruction with the attribute access after it. */
export function attributeFollows({ code, pc }: Frame): boolean {
  const op: Op = code.instructions[2 * pc];
  return op === Op.LoadMethod || op === Op.LoadAttribute;
}
