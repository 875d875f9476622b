import { Container, isWeakReference, type WeakRefBody, type WeakReference } from '#given';
import { attach } from '../../heap/attach';
import type { Comparison } from '../compiler/bytecode';
import { adopt } from '../core/allocation';
import { bind, findAttribute, lookup } from '../core/attributes';
import { callAndDrop, splitArguments } from '../core/calls';
import { containerType, type TypeSpec } from '../core/define';
import { ignoringErrors, typeError, unsupported } from '../core/errors';
import { richCompare } from '../core/operators';
import { hashOf } from '../core/protocols';
import { type Runtime, shownAddress } from '../core/runtime';
import { newTuple } from '../core/sequences';
import { NativeSignature, unlessNone } from '../core/signature';
import { isStr } from '../core/strings';
import {
  isInstance,
  isUserClass,
  type PyObject,
  type PyType,
  typeName,
  typeOf,
} from '../core/types';
import type { Hash } from '../numeric/hash';

export function canBeReferent(object: PyObject): object is Container {
  return typeOf(object).weakReferenceable && object instanceof Container;
}

/** The object itself, if a weak reference to it is allowed. */
export function checkReferent(rt: Runtime, object: PyObject): Container {
  if (canBeReferent(object)) return object;
  if (object.type === rt.types.code) throw unsupported('a weak reference to a code object');
  throw typeError(rt, `cannot create weak reference to '${typeName(object)}' object`);
}

/** `weakref.ref(object, callback)`, or an instance of a subclass. */
export function newWeakRef(
  rt: Runtime,
  object: PyObject,
  callback?: PyObject,
  type: PyType = rt.types.weakref,
): WeakReference {
  const kind = type === rt.types.weakref ? 'ref' : 'subclass';
  const referent = checkReferent(rt, object);
  return adopt(rt, rt.heap.weakrefs.create(type, kind, referent, unlessNone(rt, callback)));
}

/** What a weak reference points at, borrowed. Null if that is dead, or this is no weak reference. */
export function referentOf(rt: Runtime, reference: PyObject): PyObject | null {
  return isWeakReference(reference) ? rt.heap.weakrefs.get(reference) : null;
}

/** How refs and proxies take part in counting and collection. */
export function weakMemorySlots(
  rt: Runtime,
): Pick<TypeSpec<WeakRefBody, WeakReference>, 'size' | 'traverse' | 'clear' | 'dealloc'> {
  const detach = (self: WeakReference): void => rt.heap.weakrefs.detach(self);
  return {
    size: rt.profile.weakrefModule.size,
    traverse({ body }, visit): void {
      if (body.callback !== null) visit(body.callback);
    },
    clear: detach,
    dealloc: detach,
  };
}

/** Tells chapters 7 and 8 what they need to know of the interpreter. */
function connectWeakRefs(rt: Runtime): void {
  const { host, weakrefs } = rt.heap;
  rt.types.generator.losesWeakRefsFirst = true;
  attach(host, {
    call: (callback, reference) =>
      ignoringErrors(rt, 'while calling weakref callback', callback, () =>
        callAndDrop(rt, callback, [reference]),
      ),
    // CPython gathers the references and their callbacks in a tuple, which `gc.get_count` shows.
    withCallbackTuple(object, clearAll): void {
      const references = weakrefs.referencesTo(object);
      const shared = references.findIndex(({ body }) => body.callback !== null);
      const count = shared < 0 ? 0 : references.length - shared;
      if (count < rt.profile.weakrefModule.fewestGathered) clearAll();
      else rt.consume(newTuple(rt, new Array<PyObject>(2 * count).fill(rt.none)), clearAll);
    },
  });
}

export const weakrefType = containerType<WeakRefBody>((rt) => {
  connectWeakRefs(rt);
  const { typeNames, showsCallback } = rt.profile.weakrefModule;
  const newSignature = new NativeSignature('__new__(object, callback?)');
  const initSignature = new NativeSignature('__init__(object, callback?)');
  return {
    name: typeNames.ref,
    module: typeNames.module,
    subclassable: true,
    ...weakMemorySlots(rt),
    // Keywords pass unseen, so that a subclass can take some in its `__init__`.
    construct(type, args, keywords): PyObject {
      const { positional } = splitArguments(args, keywords);
      const [object, callback] = newSignature.bind(rt, positional, null);
      return newWeakRef(rt, object, callback, type);
    },
    initialize(_self, args, keywords): void {
      if (keywords?.length) throw typeError(rt, rt.profile.weakrefModule.noKeywords);
      initSignature.bind(rt, args, null);
    },
    call(self, args): PyObject {
      if (args.length > 0) throw typeError(rt, rt.profile.weakrefModule.noArguments(args.length));
      return rt.own(referentOf(rt, self) ?? rt.none);
    },
    repr: (self) => showRef(rt, self),
    hash: (self) => hashRef(rt, self),
    compare: (self, other, operator) => compareRefs(rt, self, other, operator),
    members: () => ({
      attributes: showsCallback
        ? { __callback__: (self): PyObject => rt.own(self.body.callback ?? rt.none) }
        : undefined,
    }),
  };
});

function hashRef(rt: Runtime, self: WeakReference): Hash {
  if (self.body.hash !== null) return self.body.hash;
  const referent = referentOf(rt, self);
  if (referent === null) throw typeError(rt, 'weak object has gone away');
  return (self.body.hash = rt.consume(rt.own(referent), () => hashOf(rt, referent)));
}

/** Live references compare as their referents do. A dead one equals only itself. */
export function compareRefs(
  rt: Runtime,
  self: PyObject,
  other: PyObject,
  operator: Comparison,
): PyObject | boolean | undefined {
  if (operator !== '==' && operator !== '!=') return undefined;
  if (!isInstance(other, rt.types.weakref)) return undefined;
  if (self.type !== other.type && !rt.profile.weakrefModule.subclassesCompareEqual)
    return undefined;
  const left = referentOf(rt, self);
  const right = referentOf(rt, other);
  if (left === null || right === null) return (self === other) === (operator === '==');
  return rt.consume(rt.own(left), () =>
    rt.consume(rt.own(right), () => richCompare(rt, left, right, operator)),
  );
}

function showRef(rt: Runtime, self: WeakReference): string {
  const referent = referentOf(rt, self);
  if (referent === null) return `<weakref at ${shownAddress(self)}; dead>`;
  return rt.consume(rt.own(referent), () => {
    const target = `'${referentTypeName(rt, referent)}' at ${shownAddress(referent)}`;
    const name = nameOf(rt, referent);
    return `<weakref at ${shownAddress(self)}; to ${target}${name === null ? '' : ` (${name})`}>`;
  });
}

/** The referent's type, as the repr of a ref or proxy names it. */
export function referentTypeName(rt: Runtime, referent: PyObject): string {
  const type = typeOf(referent);
  if (!rt.profile.weakrefModule.qualifiesReferents || !isUserClass(type)) return typeName(referent);
  const module = textOf(rt, findAttribute(rt, type.object, '__module__'));
  const isImplied = module === null || module === '__main__' || module === 'builtins';
  return isImplied ? type.qualifiedName : `${module}.${type.qualifiedName}`;
}

function nameOf(rt: Runtime, referent: PyObject): string | null {
  if (!rt.profile.weakrefModule.readsNameFromType) {
    return textOf(rt, findAttribute(rt, referent, '__name__'));
  }
  const member = lookup(rt, typeOf(referent), '__name__');
  return textOf(rt, member && bind(rt, member, referent, typeOf(referent)));
}

/** Drops an owned object, and returns its text if it was a string. */
function textOf(rt: Runtime, owned: PyObject | null): string | null {
  return owned && rt.consume(owned, (object) => (isStr(rt, object) ? object.body.value : null));
}
