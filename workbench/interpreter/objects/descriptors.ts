import type { Container } from '#given';
import { newContainer } from '../core/allocation';
import { findAttribute } from '../core/attributes';
import { call, callAndDrop, toObject } from '../core/calls';
import { containerType, type TypeDefinition, type TypeSpec } from '../core/define';
import { error, type Raised, replaceField, typeError } from '../core/errors';
import { type AttributeBody, bindNative, type BuiltinBody, type Native } from '../core/natives';
import { str } from '../core/protocols';
import { guardRecursion } from '../core/recursion';
import { idOf, type Runtime, shownAddress } from '../core/runtime';
import { NativeSignature } from '../core/signature';
import {
  isInstance,
  isUserClass,
  type PyObject,
  type PyType,
  typeName,
  typeOf,
} from '../core/types';
import { newMethod } from '../machine/bodies';
import { hashAddress } from '../numeric/hash';

// The objects that turn a class's attribute into a method or a computed value.

export const builtinFunctionType = containerType<BuiltinBody>((rt) => ({
  name: 'builtin_function_or_method',
  size: rt.profile.machine.sizes.builtin,
  weakReferenceable: rt.profile.machine.python3Objects,
  freeList: rt.heap.freeLists.create(rt.profile.machine.freeLists.builtin, rt.profile.largestBlock),
  owns: ['self'],
  call({ body: { native, self } }, args, keywords): PyObject {
    if (!rt.profile.machine.builtinsAddDepth) return native.invoke(self ?? rt.none, args, keywords);
    return guardRecursion(rt, ' while calling a Python object', () =>
      native.invoke(self ?? rt.none, args, keywords),
    );
  },
  repr: ({ body: { native, self } }) =>
    self === null
      ? `<built-in function ${native.name}>`
      : `<built-in method ${native.name} of ${typeName(self)} object at ${shownAddress(self)}>`,
  hash: (self) => hashAddress(idOf(self.body.self ?? self)),
  compare({ body }, other, operator): boolean | undefined {
    if (other.type !== rt.types.builtin || (operator !== '==' && operator !== '!='))
      return undefined;
    const { native, self } = other.body as BuiltinBody;
    return (native === body.native && self === body.self) === (operator === '==');
  },
  members: () => ({
    attributes: {
      __name__: ({ body }) => body.native.name,
      __qualname__: ({ body }) =>
        body.self === null ? body.native.name : `${typeName(body.self)}.${body.native.name}`,
      __module__: ({ body: { native } }) =>
        typeof native.owner === 'string' ? native.owner : rt.profile.machine.builtinsModule,
      __self__: ({ body }) => rt.own(body.self ?? rt.none),
    },
  }),
}));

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

const PROPERTY_PARTS = ['fget', 'fset', 'fdel', 'doc'] as const;
type PropertyBody = Record<(typeof PROPERTY_PARTS)[number], PyObject | null>;
const PROPERTY = new NativeSignature('property(fget=, fset=, fdel=, doc=)');

export const propertyType = containerType<PropertyBody>((rt) => ({
  name: 'property',
  size: rt.profile.machine.sizes.property,
  subclassable: true,
  owns: PROPERTY_PARTS,
  construct: (type) => newContainer(rt, type, { fget: null, fset: null, fdel: null, doc: null }),
  initialize({ body }, args, keywords): void {
    const given = PROPERTY.bind(rt, args, keywords);
    PROPERTY_PARTS.forEach((part, index) => {
      const value = given.at(index) ?? rt.none;
      replaceField(rt, body, part, value === rt.none ? null : rt.own(value));
    });
    if (body.fget?.type === rt.types.function) body.doc ??= findAttribute(rt, body.fget, '__doc__');
  },
  get(self, instance): PyObject {
    if (instance === null) return rt.own(self);
    if (self.body.fget === null) throw lacking(rt, self, instance, 'getter');
    const { fget } = self.body;
    if (!rt.profile.machine.propertyHoldsInstance) return call(rt, fget, [instance]);
    return rt.consume(rt.own(instance), () => call(rt, fget, [instance]));
  },
  set(self, instance, value): void {
    const change = value === null ? self.body.fdel : self.body.fset;
    if (change === null) throw lacking(rt, self, instance, value === null ? 'deleter' : 'setter');
    callAndDrop(rt, change, value === null ? [instance] : [instance, value]);
  },
  members() {
    const read =
      (part: keyof PropertyBody) =>
      (self: Container<PropertyBody>): PyObject =>
        rt.own(self.body[part] ?? rt.none);
    const copyWith =
      (changed: keyof PropertyBody) =>
      (self: Container<PropertyBody>, value: PyObject): PyObject =>
        call(
          rt,
          typeOf(self).object,
          PROPERTY_PARTS.map((part) => (part === changed ? value : (self.body[part] ?? rt.none))),
        );
    return {
      methods: {
        'getter(fget)': copyWith('fget'),
        'setter(fset)': copyWith('fset'),
        'deleter(fdel)': copyWith('fdel'),
      },
      attributes: {
        fget: read('fget'),
        fset: read('fset'),
        fdel: read('fdel'),
        __doc__: read('doc'),
      },
    };
  },
}));

function lacking(
  rt: Runtime,
  { body }: Container<PropertyBody>,
  instance: PyObject,
  part: 'getter' | 'setter' | 'deleter',
): Raised {
  const name = body.fget && findAttribute(rt, body.fget, '__name__');
  const text = name === null ? '' : rt.consume(name, () => str(rt, name));
  return error(
    rt,
    'AttributeError',
    rt.profile.machine.messages.propertyLacks(part, text, typeOf(instance).qualifiedName),
  );
}
