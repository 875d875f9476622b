import { isWeakReference, type WeakRefBody, type WeakReference } from '#given';
import { getAttribute, setAttribute } from '../core/attributes';
import { call } from '../core/calls';
import { containerType, type TypeSpec } from '../core/define';
import { getByName } from '../core/dicts';
import { error, typeError } from '../core/errors';
import { contains, iterate, next } from '../core/iteration';
import type { FixedMethod } from '../core/natives';
import { binary, inPlace, isTrue, richCompare, unary } from '../core/operators';
import { getItem, lengthOf, setItem, str, toInteger } from '../core/protocols';
import { type Runtime, shownAddress } from '../core/runtime';
import { unlessNone } from '../core/signature';
import { type PyObject, typeName, typeOf } from '../core/types';
import { checkReferent, referentOf, referentTypeName, weakMemorySlots } from './weakref';

export const proxyType = containerType<WeakRefBody>((rt) =>
  proxySpec(rt, rt.profile.weakrefModule.typeNames.proxy),
);

export const callableProxyType = containerType<WeakRefBody>((rt) => ({
  ...proxySpec(rt, rt.profile.weakrefModule.typeNames.callableProxy),
  call: (self, args, keywords) => through(rt, self, (target) => call(rt, target, args, keywords)),
}));

/** `weakref.proxy(object, callback)`. */
export function newProxy(rt: Runtime, object: PyObject, callback?: PyObject): WeakReference {
  const type = rt.once(typeOf(object).call === undefined ? proxyType : callableProxyType);
  const referent = checkReferent(rt, object);
  return rt.heap.weakrefs.create(type, 'proxy', referent, unlessNone(rt, callback));
}

function isProxy(object: PyObject): boolean {
  return isWeakReference(object) && object.body.kind === 'proxy';
}

/** Lends `use` what a proxy stands for, and keeps that alive meanwhile. Others stand for themselves. */
function through<Value>(rt: Runtime, object: PyObject, use: (target: PyObject) => Value): Value {
  if (!isProxy(object)) return use(object);
  const referent = referentOf(rt, object);
  if (referent !== null) return rt.consume(rt.own(referent), use);
  throw error(rt, 'ReferenceError', 'weakly-referenced object no longer exists');
}

function proxySpec(rt: Runtime, name: string): TypeSpec<WeakRefBody, WeakReference> {
  const rules = rt.profile.weakrefModule;
  const forward =
    <Rest extends unknown[], Value>(
      operation: (rt: Runtime, target: PyObject, ...rest: Rest) => Value,
    ) =>
    (self: PyObject, ...rest: Rest): Value =>
      through(rt, self, (target) => operation(rt, target, ...rest));
  const forwardBoth =
    <Operator, Value>(
      operation: (rt: Runtime, left: PyObject, right: PyObject, operator: Operator) => Value,
    ) =>
    (left: PyObject, right: PyObject, operator: Operator): Value =>
      through(rt, left, (one) =>
        through(rt, right, (other) => operation(rt, one, other, operator)),
      );
  const forwardToBuiltin = (builtin: string): [string, FixedMethod<PyObject>] => [
    `__${builtin}__()`,
    forward((_, target) => callBuiltin(rt, builtin, target)),
  ];
  const compare = forwardBoth(richCompare);
  const divide = forwardBoth((_, left, right, name: string) => callBuiltin(rt, name, left, right));
  const operate = forwardBoth(binary);

  return {
    name,
    module: rules.typeNames.module,
    ...weakMemorySlots(rt),
    repr: (self) => showProxy(rt, self),
    hash: null,
    str: forward(str),
    truth: forward(isTrue),
    compare: (self, other, operator) =>
      rules.proxiesCompareFreely || isProxy(other) ? compare(self, other, operator) : undefined,
    binary: (self, other, operator, reflected) =>
      reflected ? operate(other, self, operator) : operate(self, other, operator),
    inPlace: forwardBoth(inPlace),
    unary: forward(unary),
    index: forward(toInteger),
    length: forward(lengthOf),
    getItem: forward(getItem),
    setItem: forward(setItem),
    contains: forward(contains),
    iterate: forward(iterate),
    next: forward(nextOfReferent),
    getAttribute: forward(getAttribute),
    setAttribute: forward(setAttribute),
    members: () => ({
      methods: {
        ...Object.fromEntries(rules.proxiedBuiltins.map(forwardToBuiltin)),
        '__divmod__(other)': (self, other) => divide(self, other, 'divmod'),
        '__rdivmod__(other)': (self, other) => divide(other, self, 'divmod'),
      },
    }),
  };
}

function callBuiltin(rt: Runtime, name: string, ...args: PyObject[]): PyObject {
  return call(rt, getByName(rt, rt.builtins, name)!, args);
}

function nextOfReferent(rt: Runtime, referent: PyObject): PyObject | null {
  if (typeOf(referent).next !== undefined) return next(rt, referent);
  throw typeError(rt, rt.profile.weakrefModule.notAnIterator(typeName(referent)));
}

function showProxy(rt: Runtime, self: WeakReference): string {
  const referent = referentOf(rt, self);
  const start = `<weakproxy at ${shownAddress(self)}`;
  if (!rt.profile.weakrefModule.qualifiesReferents) {
    return `${start} to ${typeName(referent ?? rt.none)} at ${shownAddress(referent ?? rt.none)}>`;
  }
  if (referent === null) return `${start}; dead>`;
  return `${start}; to '${referentTypeName(rt, referent)}' at ${shownAddress(referent)}>`;
}
