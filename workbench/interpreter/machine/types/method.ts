import { findAttribute, genericGetAttribute, getAttribute } from '../../core/attributes';
import { call, slotCall } from '../../core/calls';
import { containerType } from '../../core/define';
import { typeError } from '../../core/errors';
import { equal } from '../../core/operators';
import { hashOf, repr, str } from '../../core/protocols';
import { idOf, type Runtime } from '../../core/runtime';
import {
  type Arguments,
  type Keywords,
  isInstance,
  isSubtype,
  isTypeObject,
  type PyObject,
  type PyType,
  typeOf,
} from '../../core/types';
import { hashAddress, hashTuple } from '../../numeric/hash';
import { type MethodBody, type MethodObject, newMethod } from '../../core/methods';
import { containerFreeList } from '../../objects/free-lists';

export const methodType = containerType<MethodBody>((rt) => ({
  name: rt.profile.machine.unboundMethods ? 'instancemethod' : 'method',
  size: rt.profile.machine.sizes.method,
  weakReferenceable: true,
  freeList: containerFreeList(
    rt,
    rt.profile.machine.freeLists.method,
    rt.profile.machine.sizes.method,
  ),
  owns: ['callable', 'self', 'owner'],
  construct(_type, [callable, self, owner]): PyObject {
    if (self === undefined) throw typeError(rt, 'method expected 2 arguments');
    return newMethod(rt, callable, self === rt.none ? null : self, owner ?? null);
  },
  call({ body }, args, keywords): PyObject {
    if (!rt.profile.machine.callsTakeTuples.includes('method'))
      return callMethod(rt, body, args, keywords);
    return slotCall(rt, args, keywords, () => callMethod(rt, body, args, keywords));
  },
  get(self, instance, owner): PyObject {
    const { callable, self: bound, owner: home } = self.body;
    const rebinds = bound === null && (home === null || isSubtype(owner, home.body as PyType));
    return rebinds ? newMethod(rt, callable, instance, owner.object) : rt.own(self);
  },
  getAttribute: (self, name) =>
    genericGetAttribute(rt, self, name) ?? getAttribute(rt, self.body.callable, name),
  repr: ({ body }) => describeMethod(rt, body),
  hash({ body }) {
    const self = body.self ?? rt.none;
    const selfHash = rt.profile.machine.methodsCompareSelfByValue
      ? hashOf(rt, self)
      : hashAddress(idOf(self));
    return hashTuple([selfHash, hashOf(rt, body.callable)], rt.profile);
  },
  compare({ body }, other, operator): boolean | undefined {
    if (other.type !== rt.types.method || (operator !== '==' && operator !== '!='))
      return undefined;
    const { callable, self } = (other as MethodObject).body;
    const byValue =
      rt.profile.machine.methodsCompareSelfByValue && self !== null && body.self !== null;
    const same =
      equal(rt, body.callable, callable) &&
      (byValue ? equal(rt, body.self!, self) : body.self === self);
    return same === (operator === '==');
  },
  members() {
    const part =
      (field: keyof MethodBody) =>
      (method: MethodObject): PyObject =>
        rt.own(method.body[field] ?? rt.none);
    const older = { im_func: part('callable'), im_self: part('self'), im_class: part('owner') };
    return {
      attributes: {
        __func__: part('callable'),
        __self__: part('self'),
        ...(rt.profile.machine.unboundMethods && older),
      },
    };
  },
}));

function callMethod(
  rt: Runtime,
  method: MethodBody,
  args: Arguments,
  keywords: Keywords,
): PyObject {
  if (method.self !== null) return call(rt, method.callable, [method.self, ...args], keywords);
  checkUnboundCall(rt, method, args[0]);
  return call(rt, method.callable, args, keywords);
}

function attributeText(rt: Runtime, object: PyObject | null, name: string): string {
  const value = object && findAttribute(rt, object, name);
  return value === null ? '?' : rt.consume(value, () => str(rt, value));
}

function describeMethod(rt: Runtime, { callable, self, owner }: MethodBody): string {
  const name = rt.profile.machine.qualifiedNames
    ? attributeText(rt, callable, '__qualname__')
    : `${attributeText(rt, owner, '__name__')}.${attributeText(rt, callable, '__name__')}`;
  return self === null ? `<unbound method ${name}>` : `<bound method ${name} of ${repr(rt, self)}>`;
}

function checkUnboundCall(
  rt: Runtime,
  { callable, owner }: MethodBody,
  first: PyObject | undefined,
): void {
  if (
    owner === null ||
    !isTypeObject(owner) ||
    (first !== undefined && isInstance(first, owner.body))
  )
    return;
  const got = first === undefined ? 'nothing' : `${typeOf(first).name} instance`;
  const method = `unbound method ${attributeText(rt, callable, '__name__')}()`;
  throw typeError(
    rt,
    `${method} must be called with ${owner.body.name} instance as first argument (got ${got} instead)`,
  );
}
