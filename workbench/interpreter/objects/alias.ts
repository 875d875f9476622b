import { filled, newContainer } from '../core/allocation';
import { setAttribute } from '../core/attributes';
import { call } from '../core/calls';
import { containerType } from '../core/define';
import { unsupported } from '../core/errors';
import type { Runtime } from '../core/runtime';
import { isTypeObject, isUserClass, type PyObject, typeOf, type TypeSlots } from '../core/types';

/** An annotation such as `List[int]` or `int | None`. It can be built, kept and derived from. */
interface AliasBody {
  origin: PyObject;
  parameters: PyObject;
}

function refuse(): never {
  throw unsupported('looking into a type annotation');
}

const aliasType = containerType<AliasBody>((rt) => ({
  name: 'GenericAlias',
  module: 'types',
  size: 40,
  owns: ['origin', 'parameters'],
  repr: refuse,
  compare: refuse,
  sizeOf: refuse,
  getItem: ({ body }, parameters) => newAlias(rt, body.origin, parameters),
  binary: unionSlot(rt),
  call(self, args, keywords): PyObject {
    const { origin } = self.body;
    if (!isTypeObject(origin)) refuse();
    return filled(rt, call(rt, origin, args, keywords), (made) => {
      if (isUserClass(typeOf(made)) && typeOf(made).hasDict)
        setAttribute(rt, made, '__orig_class__', self);
    });
  },
  getAttribute: (self, name) => (name === '__class__' ? rt.own(typeOf(self).object) : refuse()),
}));

/** `origin[parameters]`. Both are borrowed. */
export function newAlias(rt: Runtime, origin: PyObject, parameters: PyObject): PyObject<AliasBody> {
  return newContainer(rt, rt.once(aliasType), {
    origin: rt.own(origin),
    parameters: rt.own(parameters),
  });
}

/** The `binary` slot of classes and aliases, which makes `int | None`. */
export function unionSlot(rt: Runtime): TypeSlots['binary'] {
  return (self, other, operator) =>
    operator === '|' && rt.profile.library.classes.hasUnions
      ? newAlias(rt, self, other)
      : undefined;
}

/** What an alias was made from, borrowed, or the annotation itself if it is no alias. */
export function originOf(rt: Runtime, annotation: PyObject): PyObject {
  return isAlias(rt, annotation) ? (annotation.body as AliasBody).origin : annotation;
}

export function isAlias(rt: Runtime, object: PyObject): boolean {
  return object.type === rt.once(aliasType);
}

/** The class that a base such as `Generic[T]` stands for, borrowed. */
export function classBehind(rt: Runtime, base: PyObject): PyObject {
  const origin = originOf(rt, base);
  return origin === base || isTypeObject(origin) ? origin : refuse();
}
