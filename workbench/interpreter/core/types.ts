import type { Container, DictObject, FreeList, HeapObject, ObjectType, Visit } from '#given';
import type { BinaryOperator, Comparison, UnaryOperator } from '../compiler/bytecode';
import type { Hash } from '../numeric/hash';

export type PyObject<Body = unknown> = HeapObject<Body>;
export type TypeObject = Container<PyType>;

/** The names of the last arguments of a call, which were passed by keyword. */
export type Keywords = readonly string[] | null;
export type Arguments = readonly PyObject[];

/** What a builtin may return: an owned object, or a value for None, a bool, an int or a `str`. */
export type Result = PyObject | void | boolean | number | bigint | string;

/** How a type behaves. Objects passed in are borrowed, and objects returned are owned. */
export interface TypeSlots<Self = PyObject> {
  dealloc?(self: Self): void;
  traverse?(self: Self, visit: Visit): void;
  clear?(self: Self): void;
  finalize?(self: Self): void;
  needsFinalizing?(self: Self): boolean;
  canUntrack?(self: Self, fullCollection: boolean): boolean;

  /** `__new__`. `type` may be a subclass. */
  construct?(type: PyType, args: Arguments, keywords: Keywords): PyObject;
  initialize?(self: Self, args: Arguments, keywords: Keywords): void;
  call?(self: Self, args: Arguments, keywords: Keywords): PyObject;

  repr?(self: Self): string;
  str?(self: Self): string;
  format?(self: Self, spec: string): string;
  /** Null makes the type unhashable. */
  hash?: ((self: Self) => Hash) | null;
  truth?(self: Self): boolean;
  /** Undefined stands for NotImplemented, here and in the operators. */
  compare?(self: Self, other: PyObject, operator: Comparison): PyObject | boolean | undefined;
  /** `self operator other` or, if `reflected`, `other operator self`. */
  binary?(
    self: Self,
    other: PyObject,
    operator: BinaryOperator,
    reflected: boolean,
  ): PyObject | undefined;
  inPlace?(self: Self, other: PyObject, operator: BinaryOperator): PyObject | undefined;
  unary?(self: Self, operator: UnaryOperator): PyObject | undefined;
  index?(self: Self): number | bigint;

  length?(self: Self): number;
  getItem?(self: Self, key: PyObject): PyObject;
  /** A null value deletes, here and in the other setters. */
  setItem?(self: Self, key: PyObject, value: PyObject | null): void;
  /** `self[start:stop]` without a slice object. None is no bound. */
  getSlice?(self: Self, start: PyObject, stop: PyObject): PyObject;
  setSlice?(self: Self, start: PyObject, stop: PyObject, value: PyObject | null): void;
  contains?(self: Self, item: PyObject): boolean;
  iterate?(self: Self): PyObject;
  /** Null at the end. */
  next?(self: Self): PyObject | null;

  /** Null if there is no such attribute. Left out, the usual search applies. */
  getAttribute?(self: Self, name: string): PyObject | null;
  setAttribute?(self: Self, name: string, value: PyObject | null): void;
  /** A descriptor's `__get__`. `instance` is null when it is read from the class. */
  get?(self: Self, instance: PyObject | null, owner: PyType): PyObject;
  set?(self: Self, instance: PyObject, value: PyObject | null): void;

  /** `__sizeof__`, which leaves out the collector's header. Left out, it is the block's size. */
  sizeOf?(self: Self): number;
}

/** Every type has every slot, so that they all have one shape and reading a slot stays fast. */
class EmptySlots implements Record<SlotName, unknown> {
  dealloc: unknown = undefined;
  traverse: unknown = undefined;
  clear: unknown = undefined;
  finalize: unknown = undefined;
  needsFinalizing: unknown = undefined;
  canUntrack: unknown = undefined;
  construct: unknown = undefined;
  initialize: unknown = undefined;
  call: unknown = undefined;
  repr: unknown = undefined;
  str: unknown = undefined;
  format: unknown = undefined;
  hash: unknown = undefined;
  truth: unknown = undefined;
  compare: unknown = undefined;
  binary: unknown = undefined;
  inPlace: unknown = undefined;
  unary: unknown = undefined;
  index: unknown = undefined;
  length: unknown = undefined;
  getItem: unknown = undefined;
  setItem: unknown = undefined;
  getSlice: unknown = undefined;
  setSlice: unknown = undefined;
  contains: unknown = undefined;
  iterate: unknown = undefined;
  next: unknown = undefined;
  getAttribute: unknown = undefined;
  setAttribute: unknown = undefined;
  get: unknown = undefined;
  set: unknown = undefined;
  sizeOf: unknown = undefined;
}

export type SlotName = keyof TypeSlots;

export const SLOT_NAMES: ReadonlySet<string> = new Set(Object.keys(new EmptySlots()));

/** A Python class, built in or made by the program. `object` is the class as Python sees it. */
class TypeRecord extends EmptySlots {
  name = '';
  qualifiedName = '';
  /** A builtin type's module, or null for `builtins`. A program's class keeps its own in `dict`. */
  module: string | null = null;
  size = 0;
  isContainer = false;
  freeList: FreeList | undefined = undefined;
  object!: TypeObject;

  bases: PyType[] = [];
  mro: PyType[] = [];
  /** The builtin type whose kind of body the instances have. */
  layout!: PyType;
  subclassable = false;
  weakReferenceable = false;
  hasDict = false;
  /** Bytes in front of an instance that `sys.getsizeof` adds to `__sizeof__`. */
  headerSize = 0;

  /** A program's class has a dict. A builtin type has `members`, made when first needed. */
  dict: DictObject | null = null;
  members: (() => ReadonlyMap<string, PyObject>) | null = null;
  /** Python 2's old-style class. */
  isClassic = false;
  /** A class on the heap that stands for one which CPython writes in Python. */
  isFromLibrary = false;
  /** How many `__slots__` an instance has, with those of the bases. */
  slotCount = 0;
  /** The order in which those are visited and dropped, if not that of their numbers. */
  slotOrder: readonly number[] | null = null;
  /** The attribute names that instances' dicts share, where they do. */
  sharedKeys: object | null = null;

  /** A program's class owns its `__bases__`, its `__mro__` and a weak reference to itself. */
  basesTuple: PyObject | null = null;
  mroTuple: PyObject | null = null;
  selfReference: PyObject | null = null;
  /** The program's live classes that derive directly from this one. */
  readonly subclasses = new Set<PyType>();
  /** The dict or list in which CPython would note them, and dead references left in it. Owned. */
  subclassRegister: PyObject[] = [];

  /** Grows whenever this class or a base changes. */
  version = 0;
  /** Remembered answers of `lookup`, dropped when this class or a base changes. */
  lookups = new Map<string, PyObject | null>();
  /** Whether the program has been given the class's own dict, and may change it unseen. */
  hasOpenDict = false;
}

export type PyType = TypeRecord & TypeSlots & ObjectType;

export function emptyType(): PyType {
  return new TypeRecord() as PyType;
}

export function typeOf(object: PyObject): PyType {
  return object.type as PyType;
}

export function isSubtype(type: PyType, base: PyType): boolean {
  return type === base || type.mro.includes(base);
}

/** Whether an object is an instance of `type` or of a subclass. */
export function isInstance(object: PyObject, type: PyType): boolean {
  return isSubtype(typeOf(object), type);
}

export function isTypeObject(object: PyObject): object is TypeObject {
  return object.body instanceof TypeRecord;
}

export function isUserClass(type: PyType): boolean {
  return type.members === null;
}

/** The nearest builtin type in a class's order of bases. */
export function builtinBaseOf(type: PyType): PyType {
  return type.mro.find((base) => !isUserClass(base))!;
}

/** The name of an object's type, as error messages give it. */
export function typeName(object: PyObject): string {
  const type = typeOf(object);
  if (type.isClassic) return 'instance';
  return type.module === null ? type.name : `${type.module}.${type.name}`;
}
