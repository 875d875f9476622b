import type {
  DictObject,
  Iterations,
  PendingRemovals,
  TupleObject,
  WeakEntry,
  WeakParts,
  WeakReference,
  WeakStore,
} from '#given';
import { callMethod } from '../../core/attributes';
import { call } from '../../core/calls';
import { dictDelete, dictGet, dictSet, isDict } from '../../core/dicts';
import { unsupported } from '../../core/errors';
import { contains, iterate, next } from '../../core/iteration';
import { lengthOf } from '../../core/protocols';
import type { Runtime } from '../../core/runtime';
import { type PyObject, typeOf } from '../../core/types';
import { newWeakRef } from '../../objects/weakref';
import type { Holdings } from './holdings';
import { newKeyedRef } from './keyed-ref';
import { withAttribute } from './library-class';

/** Chapter 9's view of the attributes in which a weak container keeps its state. */
export class ContainerParts implements WeakParts {
  readonly data: WeakStore;
  readonly pending: PendingRemovals;
  readonly iterations: Iterations;

  constructor(
    private readonly rt: Runtime,
    private readonly self: PyObject,
    holdings: Holdings,
    weakSide: keyof WeakEntry,
  ) {
    this.data = new DataAttribute(rt, self, holdings, weakSide);
    this.pending = new PendingList(rt, self);
    this.iterations = new GuardSet(rt, self, holdings);
  }

  refer(object: PyObject): WeakReference {
    return newWeakRef(this.rt, object);
  }

  watch(object: PyObject, key?: PyObject): WeakReference {
    const { rt } = this;
    return withAttribute(rt, this.self, '_remove', (remove) =>
      key === undefined ? newWeakRef(rt, object, remove) : newKeyedRef(rt, object, remove, key),
    );
  }

  keyOf(reference: WeakReference): PyObject {
    return withAttribute(this.rt, reference, 'key', (key) => key);
  }
}

/** The length of one of the two attributes that only a version which defers removals has. */
function deferralSize(rt: Runtime, self: PyObject, name: string): number {
  if (!rt.profile.defersWeakRemovals) return 0;
  return withAttribute(rt, self, name, (value) => lengthOf(rt, value));
}

/** `self.attribute.method(*args)`. */
export function callOn(
  rt: Runtime,
  self: PyObject,
  attribute: string,
  method: string,
  ...args: PyObject[]
): PyObject {
  return withAttribute(rt, self, attribute, (value) => callMethod(rt, value, method, args));
}

/** `self.data`, a set or a dict. */
class DataAttribute implements WeakStore {
  constructor(
    private readonly rt: Runtime,
    private readonly self: PyObject,
    private readonly holdings: Holdings,
    private readonly weakSide: keyof WeakEntry,
  ) {}

  size(): number {
    return this.use((data) => lengthOf(this.rt, data));
  }

  has(key: PyObject): boolean {
    return this.use((data) => contains(this.rt, data, key));
  }

  get(key: PyObject): PyObject | null {
    const value = this.use((data) => dictGet(this.rt, this.asDict(data), key));
    if (value !== null && this.weakSide === 'value') this.requireWeak(value);
    return value;
  }

  put(key: PyObject, value: PyObject | null): void {
    const { rt } = this;
    if (value === null) rt.drop(callOn(rt, this.self, 'data', 'add', key));
    else this.use((data) => dictSet(rt, this.asDict(data), key, value));
  }

  delete(key: PyObject): boolean {
    const { rt } = this;
    return this.use((data) => {
      if (isDict(rt, data)) return dictDelete(rt, data, key);
      const before = lengthOf(rt, data);
      rt.drop(callMethod(rt, data, 'discard', [key]));
      return lengthOf(rt, data) < before;
    });
  }

  *entries(): Iterable<WeakEntry> {
    yield* this.walk(this.use((data) => this.rt.own(data)));
  }

  *copyOfEntries(): Iterable<WeakEntry> {
    yield* this.walk(callOn(this.rt, this.self, 'data', 'copy'));
  }

  private *walk(owned: PyObject): Iterable<WeakEntry> {
    const { rt, holdings } = this;
    const hasValues = isDict(rt, owned);
    const items = rt.profile.weakrefModule.classicDictionaries ? 'iteritems' : 'items';
    const source = hasValues ? rt.consume(owned, (dict) => callMethod(rt, dict, items)) : owned;
    const iterator = holdings.hold(rt.consume(source, (iterable) => iterate(rt, iterable)));
    try {
      for (let item = next(rt, iterator); item !== null; item = next(rt, iterator)) {
        const [key, value = null] = hasValues ? (item as TupleObject).body : [item];
        holdings.hold(item);
        try {
          this.requireWeak(this.weakSide === 'key' ? key : value);
          yield { key, value };
        } finally {
          holdings.release(item);
        }
      }
    } finally {
      holdings.release(iterator);
    }
  }

  private use<Value>(use: (data: PyObject) => Value): Value {
    return withAttribute(this.rt, this.self, 'data', use);
  }

  private requireWeak(object: PyObject | null): void {
    if (object === null || typeOf(object).layout !== this.rt.types.weakref)
      throw unsupported('a weak container whose data holds something other than weak references');
  }

  private asDict(data: PyObject): DictObject {
    if (isDict(this.rt, data)) return data;
    throw unsupported('a weak dictionary whose data is not a dict');
  }
}

/** `self._pending_removals`, a list. */
class PendingList implements PendingRemovals {
  constructor(
    private readonly rt: Runtime,
    private readonly self: PyObject,
  ) {}

  size(): number {
    return deferralSize(this.rt, this.self, '_pending_removals');
  }

  push(key: PyObject): void {
    this.rt.drop(callOn(this.rt, this.self, '_pending_removals', 'append', key));
  }

  pop(): PyObject | null {
    return this.size() === 0 ? null : callOn(this.rt, this.self, '_pending_removals', 'pop');
  }
}

/** `self._iterating`, a set with one token for each iteration. */
class GuardSet implements Iterations {
  private token: PyObject | null = null;

  constructor(
    private readonly rt: Runtime,
    private readonly self: PyObject,
    private readonly holdings: Holdings,
  ) {}

  count(): number {
    return deferralSize(this.rt, this.self, '_iterating');
  }

  begin(): void {
    const { rt } = this;
    this.token = this.holdings.hold(call(rt, rt.types.object.object));
    rt.drop(callOn(rt, this.self, '_iterating', 'add', this.token));
  }

  end(): void {
    if (this.token === null) return;
    this.rt.drop(callOn(this.rt, this.self, '_iterating', 'discard', this.token));
  }
}
