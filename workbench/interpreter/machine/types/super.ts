import { Op } from '../../compiler/bytecode';
import { newContainer } from '../../core/allocation';
import { bind, genericGetAttribute, inheritedMember } from '../../core/attributes';
import { containerType } from '../../core/define';
import { error, typeError, unsupported } from '../../core/errors';
import type { Runtime } from '../../core/runtime';
import {
  type Arguments,
  isInstance,
  isSubtype,
  isTypeObject,
  type PyObject,
  type PyType,
  typeName,
  type TypeObject,
  typeOf,
} from '../../core/types';
import type { Frame } from '../frame';
import { cutStack } from '../frame-lifetime';
import { isSpecialized } from '../specializing';
import { callingFrame, variableAt } from '../variables';

interface SuperBody {
  readonly self: PyObject;
  readonly start: TypeObject;
  /** The class whose order is searched: that of `self`, or `self` itself in a class method. */
  readonly owner: TypeObject;
}

export const superType = containerType<SuperBody>((rt) => ({
  name: 'super',
  size: 40,
  owns: ['self', 'start', 'owner'],
  construct(type, args): PyObject {
    const [start, self] =
      args.length === 0 && rt.profile.machine.python3Objects ? implicitArguments(rt) : args;
    if (args.length === 1) throw unsupported('super() with one argument');
    if (self === undefined) throw typeError(rt, 'super() takes at least 1 argument (0 given)');
    if (!isTypeObject(start) || start.body.isClassic)
      throw typeError(rt, `super() argument 1 must be type, not ${typeName(start)}`);
    const owner = ownerOf(rt, start.body, self).object;
    return newContainer(rt, type, {
      self: rt.own(self),
      start: rt.own(start),
      owner: rt.own(owner),
    });
  },
  getAttribute(object, name): PyObject | null {
    const { self, start, owner } = object.body;
    const member = name === '__class__' ? null : inheritedMember(rt, owner.body, start.body, name);
    if (member === null) return genericGetAttribute(rt, object, name);
    return bind(rt, member, self === owner ? null : self, owner.body);
  },
  repr: ({ body }) =>
    `<super: <class '${body.start.body.name}'>, <${body.owner.body.name} object>>`,
}));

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

function ownerOf(rt: Runtime, start: PyType, self: PyObject): PyType {
  if (isTypeObject(self) && isSubtype(self.body, start)) return self.body;
  if (isInstance(self, start)) return typeOf(self);
  throw typeError(rt, 'super(type, obj): obj must be an instance or subtype of type');
}

/** The class that the calling method was written in, and its first argument. */
function implicitArguments(rt: Runtime): [PyObject, PyObject] {
  const frame = callingFrame(rt);
  if (frame.code.signature.positional === 0)
    throw error(rt, 'RuntimeError', 'super(): no arguments');
  const slot = frame.code.localNames.indexOf('__class__');
  const [start, self] = [slot < 0 ? null : variableAt(frame, slot), variableAt(frame, 0)];
  if (self === null) throw error(rt, 'RuntimeError', 'super(): arg[0] deleted');
  if (start === null) throw error(rt, 'RuntimeError', 'super(): __class__ cell not found');
  return [start, self];
}
