import type { Container, FreeList, Visit } from '#given';
import { attach } from '../../heap/attach';
import { typeError } from './errors';
import { clearAttributes, instanceDict, traverseAttributes } from './instances';
import {
  type Accessor,
  bindNative,
  type FixedFunction,
  type FixedMethod,
  Native,
  staticFunction,
  type VariadicFunction,
  type VariadicMethod,
} from './natives';
import type { Runtime } from './runtime';
import { slotWrappers } from './slot-wrappers';
import {
  emptyType,
  isSubtype,
  isTypeObject,
  type PyObject,
  type PyType,
  SLOT_NAMES,
  type SlotName,
  type TypeObject,
  type TypeSlots,
} from './types';

/** What Python code finds in a builtin type. The keys of fixed methods are `NativeSignature`s. */
export interface Members<Self> {
  readonly methods?: Record<string, FixedMethod<Self>>;
  /** Methods that take any arguments, by bare name. */
  readonly variadic?: Record<string, VariadicMethod<Self>>;
  readonly classMethods?: Record<string, FixedMethod<TypeObject>>;
  readonly staticMethods?: Record<string, FixedFunction>;
  /** A function alone makes a read-only attribute. */
  readonly attributes?: Record<string, Accessor<Self> | Accessor<Self>['get']>;
}

export interface TypeSpec<
  Body,
  Self extends PyObject<Body> = PyObject<Body>,
> extends TypeSlots<Self> {
  readonly name: string;
  readonly module?: string;
  readonly base?: PyType;
  /** `__basicsize__`. The collector's header is added for a container. */
  readonly size: number;
  /** Implied by `traverse`, `owns` or `hasDict`. */
  readonly isContainer?: boolean;
  /** The fields of the body that own a reference or are null. It supplies `traverse` and `dealloc`. */
  readonly owns?: readonly (keyof Body)[];
  /** The order in which they are dropped, if it is another. Attributes go first, unless listed. */
  readonly dropOrder?: readonly (keyof Body | '__dict__')[];
  /** With `owns`, supplies a `clear` that empties those fields. */
  readonly clearsOwned?: boolean;
  readonly subclassable?: boolean;
  readonly weakReferenceable?: boolean;
  readonly hasDict?: boolean;
  /** With `hasDict`, runs while a dying object still has its attributes. */
  beforeDealloc?(self: Self): void;
  readonly freeList?: FreeList;
  /** Called when the program first looks an attribute up. */
  members?(): Members<Self>;
}

/** Describes a builtin type. `rt.once(definition)` is the type itself. */
export interface TypeDefinition {
  (rt: Runtime): PyType;
  /** Fills in a record that exists already, as those of `rt.types` do. */
  fill(rt: Runtime, type: PyType): PyType;
}

export function builtinType<Body, Self extends PyObject<Body> = PyObject<Body>>(
  describe: (rt: Runtime) => TypeSpec<Body, Self>,
): TypeDefinition {
  const fill = (rt: Runtime, type: PyType): PyType =>
    fillType(rt, type, describe(rt) as unknown as AnySpec);
  return Object.assign((rt: Runtime) => fill(rt, emptyType()), { fill });
}

/** The same for a container, whose slots and methods get a `Container`. */
export function containerType<Body>(
  describe: (rt: Runtime) => TypeSpec<Body, Container<Body>>,
): TypeDefinition {
  return builtinType<Body, Container<Body>>((rt) => ({ isContainer: true, ...describe(rt) }));
}

type Fields = Record<string, PyObject | null>;
type AnySpec = TypeSpec<Fields, PyObject<Fields>>;

function fillType(rt: Runtime, type: PyType, spec: AnySpec): PyType {
  const base = spec.base ?? (type === rt.types.object ? null : rt.types.object);
  const slots = ownSlots(rt, spec);
  if (base !== null) copySlots(base === rt.types.object ? objectDefaults(base) : base, type);
  copySlots(slots, type);
  if (type === rt.types.object)
    Object.assign(type, { getAttribute: undefined, setAttribute: undefined });

  type.name = type.qualifiedName = spec.name;
  type.module = spec.module ?? null;
  type.isContainer = spec.isContainer ?? type.traverse !== undefined;
  type.headerSize = type.isContainer ? rt.profile.gcHeaderSize : 0;
  type.size = spec.size + type.headerSize;
  type.freeList = spec.freeList;
  type.bases = base === null ? [] : [base];
  type.mro = [type, ...(base?.mro ?? [])];
  type.layout = base !== null && base.layout === rt.types.baseException ? base.layout : type;
  type.subclassable = spec.subclassable ?? false;
  type.weakReferenceable = spec.weakReferenceable ?? base?.weakReferenceable ?? false;
  type.hasDict = spec.hasDict ?? base?.hasDict ?? false;
  type.object = rt.staticContainer(rt.types.type, type);

  let members: Map<string, PyObject> | undefined;
  attach(type, { members: () => (members ??= makeMembers(rt, type, spec, slots)) });
  return type;
}

function copySlots(from: TypeSlots, to: TypeSlots): void {
  // `for…in` reads an object of any shape quickly, and nearly every spec has a shape of its own.
  for (const key in from) {
    const value = from[key as SlotName];
    if (value !== undefined && SLOT_NAMES.has(key)) (to as Record<string, unknown>)[key] = value;
  }
}

/** A builtin type is not made by `object.__new__`, and has no use for `object.__init__`. */
function objectDefaults({ repr, format }: PyType): TypeSlots {
  return { repr, format };
}

/** The slots that a spec gives, and those that follow from it. */
function ownSlots(rt: Runtime, spec: AnySpec): TypeSlots {
  if (!spec.next && !spec.owns && !spec.hasDict) return spec as TypeSlots;
  const slots = { ...spec } as TypeSlots;
  if (spec.next) slots.iterate ??= (self): PyObject => rt.own(self);
  if (spec.owns) {
    const { owns: fields, dropOrder = fields } = spec;
    const clear = (self: PyObject): void => {
      for (const field of dropOrder) {
        if (field === '__dict__') {
          clearAttributes(rt, self);
          continue;
        }
        const value = (self.body as Fields)[field];
        if (value === null) continue;
        (self.body as Fields)[field] = null;
        rt.drop(value);
      }
    };
    slots.dealloc ??= clear;
    if (spec.clearsOwned) slots.clear ??= clear;
    slots.traverse ??= (self, visit): void => {
      for (const field of fields) {
        const value = (self.body as Fields)[field];
        if (value !== null) visit(value);
      }
    };
  }
  if (!spec.hasDict) return slots;
  const extended = { ...slots, ...withAttributes(rt, slots, spec.beforeDealloc) };
  return spec.dropOrder?.includes('__dict__') ? { ...extended, dealloc: slots.dealloc } : extended;
}

/** Extends the slots that manage a body so that they manage the instance's attributes too. */
export function withAttributes(
  rt: Runtime,
  { traverse, clear, dealloc }: TypeSlots,
  beforeDealloc?: TypeSlots['dealloc'],
): Required<Pick<TypeSlots, 'traverse' | 'clear' | 'dealloc'>> {
  return {
    traverse(self: PyObject, visit: Visit): void {
      traverseAttributes(self, visit);
      traverse?.(self, visit);
    },
    clear(self: PyObject): void {
      clearAttributes(rt, self);
      clear?.(self);
    },
    dealloc(self: PyObject): void {
      beforeDealloc?.(self);
      clearAttributes(rt, self);
      dealloc?.(self);
    },
  };
}

function makeMembers(
  rt: Runtime,
  type: PyType,
  spec: AnySpec,
  slots: TypeSlots,
): Map<string, PyObject> {
  const { methods, variadic, classMethods, staticMethods, attributes } = (spec.members?.() ??
    {}) as Members<PyObject>;
  const members = new Map<string, PyObject>();
  const { types } = rt;

  for (const [declaration, body] of [
    ...slotWrappers(rt, type, slots),
    ...Object.entries({ ...methods, ...variadic }),
  ]) {
    const native = new Native(rt, declaration, body, type);
    members.set(native.name, rt.staticContainer(types.methodDescriptor, native));
  }
  for (const [declaration, body] of Object.entries(classMethods ?? {})) {
    const native = new Native(rt, declaration, body as FixedMethod<PyObject>, type);
    members.set(native.name, rt.staticContainer(rt.once(classMethodDescriptor), native));
  }
  for (const [declaration, body] of Object.entries(staticMethods ?? {})) {
    const builtin = staticFunction(rt, declaration, body, type.name);
    members.set(builtin.body.native.name, builtin);
  }
  const dictAttribute = spec.hasDict
    ? { __dict__: (self: PyObject): PyObject => rt.own(instanceDict(rt, self)) }
    : {};
  for (const [name, given] of Object.entries({ ...dictAttribute, ...attributes })) {
    const accessor = typeof given === 'function' ? { get: given } : given;
    members.set(
      name,
      rt.staticContainer(types.attributeDescriptor, { name, owner: type, accessor }),
    );
  }
  if (slots.hash === null) members.set('__hash__', rt.none);
  if (slots.construct) members.set('__new__', constructorOf(rt, type));
  return members;
}

function constructorOf(rt: Runtime, type: PyType): PyObject {
  const construct: VariadicFunction = ([target, ...args], keywords) => {
    if (target !== undefined && isTypeObject(target) && isSubtype(target.body, type)) {
      return type.construct!(target.body, args, keywords);
    }
    throw typeError(rt, `${type.name}.__new__(X): X is not a subtype of ${type.name}`);
  };
  return staticFunction(rt, '__new__', construct, type.name);
}

const classMethodDescriptor = builtinType<Native>((rt) => ({
  name: 'classmethod_descriptor',
  size: 56,
  isContainer: true,
  get: (self, _instance, owner) => bindNative(rt, self.body, owner.object),
}));
