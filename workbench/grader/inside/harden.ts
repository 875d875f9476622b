// A student's code is handed objects that the tests made, and from any object it can walk to the
// prototypes that the tests rely on. So those are made read-only before any of that code runs.

/** Inherited names that ordinary code assigns to, as in `error.name = …`. */
const OFTEN_ASSIGNED = new Set<PropertyKey>(['name', 'message', 'toString', 'valueOf', 'toJSON']);

const CONSTRUCTORS = `Object Function Array String Number Boolean Symbol BigInt RegExp Date Promise
  Map Set WeakMap WeakSet WeakRef Math JSON Reflect ArrayBuffer DataView Int8Array Uint8Array
  Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array Float32Array Float64Array
  BigInt64Array BigUint64Array Error EvalError RangeError ReferenceError SyntaxError TypeError
  URIError AggregateError`.split(/\s+/);

/** Locks the language's own classes, and all that can be reached from `supplied`. */
export function harden(supplied: readonly object[]): void {
  const named = CONSTRUCTORS.map((name) => Reflect.get(globalThis, name));
  const iterators = [[], '', new Map(), new Set()].map((each) => each[Symbol.iterator]());
  const unnamed = [...iterators, ''.matchAll(/./g), function* () {}, async () => {}];
  const locked = new Set<unknown>();
  lock([...named, ...unnamed.map(Object.getPrototypeOf)], locked, (key) => OFTEN_ASSIGNED.has(key));
  // An observer wraps a part's methods by assigning to the part.
  lock(supplied, locked, (key) => key !== 'constructor');
}

function lock(
  roots: readonly unknown[],
  locked: Set<unknown>,
  isAssigned: (key: PropertyKey) => boolean,
): void {
  const pending = [...roots];
  while (pending.length > 0) {
    const object = pending.pop() as object;
    if (Object(object) !== object || locked.has(object)) continue;
    locked.add(object);
    pending.push(Object.getPrototypeOf(object));
    const isPrototype = Object.hasOwn(object, 'constructor');
    for (const key of Reflect.ownKeys(object)) {
      const { value, get, set, writable } = Object.getOwnPropertyDescriptor(object, key)!;
      pending.push(value, get, set);
      if (isPrototype && writable && isAssigned(key)) allowShadowing(object, key, value);
    }
    freeze(object);
  }
}

/** Locking each property in turn comes to the same as `Object.freeze`, and allows an exception. */
function freeze(object: object): void {
  if (object !== Error && !isBehindTypedArrays(object)) return void Object.freeze(object);
  Object.seal(object);
  for (const key of Reflect.ownKeys(object)) {
    const { writable } = Object.getOwnPropertyDescriptor(object, key)!;
    // Jest's libraries set `stackTraceLimit`, which decides nothing but the length of a trace.
    if (!writable || key === 'stackTraceLimit') continue;
    Object.defineProperty(object, key, { writable: false });
  }
}

/** After `Object.freeze` of one of these, Node 20 takes 100 times as long to store in a typed array. */
function isBehindTypedArrays(object: object): boolean {
  const typedArray: object = Object.getPrototypeOf(Int8Array.prototype);
  return (
    [object, Object.getPrototypeOf(object)].includes(typedArray) || object === Object.prototype
  );
}

/** A read-only property cannot be assigned even on an object that merely inherits it. This can. */
function allowShadowing(prototype: object, key: PropertyKey, value: unknown): void {
  Object.defineProperty(prototype, key, {
    get: () => value,
    set(this: object, own: unknown) {
      const attributes = { writable: true, enumerable: true, configurable: true };
      Object.defineProperty(this, key, { value: own, ...attributes });
    },
  });
}
