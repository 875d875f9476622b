import { newContainer } from '../core/allocation';
import { bind, genericGetAttribute, inheritedMember } from '../core/attributes';
import { containerType } from '../core/define';
import { error, typeError, unsupported } from '../core/errors';
import type { Runtime } from '../core/runtime';
import {
  isInstance,
  isSubtype,
  isTypeObject,
  type PyObject,
  type PyType,
  typeName,
  type TypeObject,
  typeOf,
} from '../core/types';
import { callingFrame, variableAt } from '../core/callers';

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

/** The class whose order `super(start, self)` searches. */
export function ownerOf(rt: Runtime, start: PyType, self: PyObject): PyType {
  if (isTypeObject(self) && isSubtype(self.body, start)) return self.body;
  if (isInstance(self, start)) return typeOf(self);
  throw typeError(rt, 'super(type, obj): obj must be an instance or subtype of type');
}

/** The class that the calling method was written in, and its first argument. */
export function implicitArguments(rt: Runtime): [PyObject, PyObject] {
  const frame = callingFrame(rt);
  if (frame.code.signature.positional === 0)
    throw error(rt, 'RuntimeError', 'super(): no arguments');
  const slot = frame.code.localNames.indexOf('__class__');
  const [start, self] = [slot < 0 ? null : variableAt(frame, slot), variableAt(frame, 0)];
  if (self === null) throw error(rt, 'RuntimeError', 'super(): arg[0] deleted');
  if (start === null) throw error(rt, 'RuntimeError', 'super(): __class__ cell not found');
  return [start, self];
}
