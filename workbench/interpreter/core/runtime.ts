import { Container, type DictObject, HeapObject, type Profile, type RefCounts } from '#given';
import type { AssembledHeap } from '../../heap/assemble';
import { identityOf } from '../../heap/tracing/managed';
import type { Frame } from '../machine/frame';
import type { Translator } from '../machine/translations';
import type { Activity } from './errors';
import { InternTable } from './intern-table';
import type { Packing } from './packing';
import type { StringObject } from './strings';
import { emptyType, type PyObject, type PyType } from './types';

/** The types that the core and the machine know by name. All others are made on first use. */
const CORE_TYPES = [
  'object',
  'type',
  'none',
  'notImplemented',
  'ellipsis',
  'int',
  'long',
  'bool',
  'float',
  'text',
  'bytes',
  'list',
  'tuple',
  'dict',
  'set',
  'frozenset',
  'slice',
  'function',
  'method',
  'builtin',
  'methodDescriptor',
  'attributeDescriptor',
  'staticMethod',
  'classMethod',
  'cell',
  'code',
  'frame',
  'generator',
  'traceback',
  'module',
  'baseException',
  'weakref',
  'classicClass',
  'classicInstance',
] as const;

export type CoreTypeName = (typeof CORE_TYPES)[number];

/** `str` is `text` or `bytes`, whichever the version calls by that name. */
export type CoreTypes = Record<CoreTypeName | 'str', PyType>;

/** What the core needs from the layers above it. */
export interface Services {
  /** The name of the program's file. */
  readonly fileName: string;
  /** A builtin exception class, by name. */
  errorType(name: string): PyType;
  /** A module, borrowed. */
  importModule(name: string): PyObject;
  /** `exec` or `eval`. The namespaces may be None. */
  evaluate(mode: 'exec' | 'eval', source: PyObject, globals: PyObject, locals: PyObject): PyObject;
  /** A line of the program, for a traceback. */
  sourceLine(fileName: string, line: number): string | undefined;
  /** Prints "Exception ignored in…" for an error that has nowhere to go, and drops the error. */
  reportIgnored(thrown: unknown, activity: Activity, culprit: PyObject): void;
  /** Writes a native string to the process's own streams, whatever `sys.stdout` has become. */
  write(stream: 'stdout' | 'stderr', text: string): void;
}

// Objects that C would keep in the executable lie below every block of the heap.
const FIRST_STATIC_ADDRESS = 0x1_0000;

const BARE_OBJECT_SIZE = 16;

/** One Python interpreter, on one heap. */
export class Runtime {
  readonly profile: Profile;
  readonly counts: RefCounts;
  readonly types: CoreTypes;
  readonly none: PyObject;
  readonly true: PyObject<number>;
  readonly false: PyObject<number>;
  readonly notImplemented: PyObject;
  readonly ellipsis: PyObject;
  services!: Services;
  builtins!: DictObject;

  /** The innermost running frame. */
  frame: Frame | null = null;
  /** Set by a tool that steps through a program. It is called before each instruction. */
  onInstruction: ((frame: Frame) => void) | null = null;
  /** Set where hot code is to run as JavaScript. */
  translator: Translator | null = null;
  depth = 0;
  /** How many calls of the machine and of guarded builtins are on JavaScript's stack. */
  nesting = 0;
  /** The tuple and dict of the call that is being passed on, if it has them. */
  packing: Packing | null = null;
  recursionLimit = 1000;
  /** Grows whenever a class changes, which tells the machine that what it remembers is stale. */
  classEpoch = 0;

  readonly smallInts: (PyObject<number> | undefined)[] = new Array(262).fill(undefined);
  /** Interned strings, not owned: one leaves when it dies. */
  readonly interned = new InternTable<StringObject>();
  /** Names of variables and attributes, owned for good. */
  readonly names = new Map<string, StringObject>();
  /** Run when the program ends, the latest first, before anything is torn down. */
  readonly atExit: (() => void)[] = [];

  /** Owned until the last of those has run. */
  readonly afterExitHandlers: PyObject[] = [];

  private readonly singletons = new Map<unknown, unknown>();
  private nextStaticAddress = FIRST_STATIC_ADDRESS;

  constructor(readonly heap: AssembledHeap) {
    this.profile = heap.profile;
    this.counts = heap.counts;
    const types = Object.fromEntries(CORE_TYPES.map((name) => [name, emptyType()])) as CoreTypes;
    this.types = { ...types, str: heap.profile.values.strIsBytes ? types.bytes : types.text };
    if (!heap.profile.values.separateLong) this.types.long = types.int;
    this.none = this.staticObject(types.none, null, BARE_OBJECT_SIZE);
    this.notImplemented = this.staticObject(types.notImplemented, null, BARE_OBJECT_SIZE);
    this.ellipsis = this.staticObject(types.ellipsis, null, BARE_OBJECT_SIZE);
    this.true = this.staticObject(types.bool, 1);
    this.false = this.staticObject(types.bool, 0);
  }

  /** Takes one more reference to an object, and returns it. */
  own<Object extends PyObject>(object: Object): Object {
    this.counts.incref(object);
    return object;
  }

  /** Drops a reference, if there is one. */
  drop(object: PyObject | null | undefined): void {
    if (object !== null && object !== undefined) this.counts.decref(object);
  }

  dropAll(objects: readonly (PyObject | null | undefined)[]): void {
    for (const object of objects) this.drop(object);
  }

  /** Uses an owned object, then drops it, whether or not `use` throws. */
  consume<Object extends PyObject, Value>(owned: Object, use: (object: Object) => Value): Value {
    try {
      return use(owned);
    } finally {
      this.counts.decref(owned);
    }
  }

  newNone(): PyObject {
    return this.own(this.none);
  }

  newBool(value: boolean): PyObject {
    return this.own(value ? this.true : this.false);
  }

  /** What `make` returns for this runtime. It is called once, on first use. */
  once<Value>(make: (rt: Runtime) => Value): Value {
    const known = this.singletons.get(make);
    if (known !== undefined) return known as Value;
    if (!this.singletons.has(make)) this.singletons.set(make, make(this));
    return this.singletons.get(make) as Value;
  }

  /** An object outside the heap, which the runtime owns for good. */
  staticObject<Body>(type: PyType, body: Body, size = type.size): HeapObject<Body> {
    return this.pin(new HeapObject(type, this.staticAddress(size), size, body));
  }

  staticContainer<Body>(type: PyType, body: Body): Container<Body> {
    return this.pin(new Container(type, this.staticAddress(type.size), type.size, body));
  }

  private staticAddress(size: number): number {
    const address = this.nextStaticAddress;
    this.nextStaticAddress += Math.max(32, (size + 15) & ~15);
    return address;
  }

  private pin<Object extends PyObject>(object: Object): Object {
    object.refcount = 1;
    this.counts.makeImmortal(object);
    return object;
  }
}

// Makes the model's small addresses look like those that a 64-bit process prints.
const SHOWN_BASE = 0x7f00_0000_0000;

/** `id(object)`. */
export function idOf(object: PyObject): number {
  const type = object.type as PyType;
  return SHOWN_BASE + identityOf(object) + (type.headerSize | 0);
}

/** The address in a default repr, as `0x7f0010000050`. */
export function shownAddress(object: PyObject): string {
  return `0x${idOf(object).toString(16)}`;
}
