import { newContainer } from '../core/allocation';
import { toObject } from '../core/calls';
import { containerType, type TypeDefinition, type TypeSpec } from '../core/define';
import { error, replaceField, typeError } from '../core/errors';
import { type AttributeBody, bindNative, type Native } from '../core/natives';
import type { Runtime } from '../core/runtime';
import { NativeSignature } from '../core/signature';
import {
  isInstance,
  isUserClass,
  type PyObject,
  type PyType,
  typeName,
  typeOf,
} from '../core/types';
import { newMethod } from '../core/methods';

// The objects that turn a class's attribute into a method or a computed value.

export const methodDescriptorType = containerType<Native>((rt) => ({
  name: 'method_descriptor',
  size: rt.profile.machine.sizes.builtin,
  get(self, instance): PyObject {
    if (instance === null) return rt.own(self);
    checkOwner(rt, self.body.name, self.body.owner as PyType, instance);
    return bindNative(rt, self.body, instance);
  },
  call({ body }, args, keywords): PyObject {
    const owner = body.owner as PyType;
    if (args.length === (keywords?.length ?? 0))
      throw typeError(rt, `descriptor '${body.name}' of '${owner.name}' object needs an argument`);
    checkOwner(rt, body.name, owner, args[0]);
    return body.invoke(args[0], args.slice(1), keywords);
  },
  repr: ({ body }) => `<method '${body.name}' of '${(body.owner as PyType).name}' objects>`,
  members: () => ({ attributes: { __name__: ({ body }) => body.name } }),
}));

function checkOwner(rt: Runtime, name: string, owner: PyType, instance: PyObject): void {
  if (isInstance(instance, owner) || owner === rt.types.object) return;
  throw typeError(
    rt,
    `descriptor '${name}' for '${owner.name}' objects doesn't apply to a '${typeName(instance)}' object`,
  );
}

/** An attribute that TypeScript computes. One that belongs to a program's class owns that class. */
export function describeAttributeDescriptor(
  name: string,
): (rt: Runtime) => TypeSpec<AttributeBody> {
  return (rt) => ({
    name,
    size: rt.profile.machine.sizes.descriptor,
    traverse: ({ body }, visit) => void (isUserClass(body.owner) && visit(body.owner.object)),
    dealloc: ({ body }) => rt.drop(body.owner.object),
    get(self, instance): PyObject {
      if (instance === null) return rt.own(self);
      checkOwner(rt, self.body.name, self.body.owner, instance);
      return toObject(rt, self.body.accessor.get(instance));
    },
    set({ body }, instance, value): void {
      checkOwner(rt, body.name, body.owner, instance);
      if (body.accessor.set !== undefined) return body.accessor.set(instance, value);
      throw error(
        rt,
        'AttributeError',
        `attribute '${body.name}' of '${body.owner.name}' objects is not writable`,
      );
    },
    repr: ({ body }) =>
      `<${name === 'member_descriptor' ? 'member' : 'attribute'} '${body.name}' of '${body.owner.name}' objects>`,
  });
}

export const attributeDescriptorType = containerType(
  describeAttributeDescriptor('getset_descriptor'),
);

interface WrapperBody {
  callable: PyObject | null;
}

function wrapperType(
  name: string,
  bindTo: (rt: Runtime, callable: PyObject, owner: PyType) => PyObject,
): TypeDefinition {
  const signature = new NativeSignature(`${name}(callable)`);
  return containerType<WrapperBody>((rt) => ({
    name,
    size: rt.profile.machine.sizes.wrapper,
    subclassable: true,
    hasDict: rt.profile.machine.python3Objects,
    owns: ['callable'],
    dropOrder: ['callable', '__dict__'],
    clearsOwned: true,
    construct: (type) => newContainer(rt, type, { callable: rt.newNone() }),
    initialize: ({ body }, args, keywords) =>
      replaceField(rt, body, 'callable', rt.own(signature.bind(rt, args, keywords)[0])),
    get: ({ body }, _instance, owner) => bindTo(rt, body.callable!, owner),
    members: () => ({ attributes: { __func__: ({ body }) => rt.own(body.callable!) } }),
  }));
}

export const staticMethodType = wrapperType('staticmethod', (rt, callable) => rt.own(callable));
export const classMethodType = wrapperType('classmethod', (rt, callable, owner) =>
  newMethod(
    rt,
    callable,
    owner.object,
    rt.profile.machine.unboundMethods ? typeOf(owner.object).object : null,
  ),
);
