import type { DictObject, TupleObject } from '#given';
import { setAttribute } from '../../core/attributes';
import { call, splitArguments } from '../../core/calls';
import {
  dictDelete,
  dictEntries,
  dictGet,
  dictSet,
  isDict,
  newDict,
  setByName,
} from '../../core/dicts';
import { ignoringErrors, typeError } from '../../core/errors';
import { isTrue } from '../../core/operators';
import { type Runtime, shownAddress } from '../../core/runtime';
import { newTuple, tupleOfOwned } from '../../core/sequences';
import type { StringObject } from '../../core/strings';
import {
  type Arguments,
  type Keywords,
  type PyObject,
  type PyType,
  typeOf,
} from '../../core/types';
import { newWeakRef, referentOf } from '../../objects/weakref';
import { giveAttribute, libraryClass, withAttribute } from './library-class';

export function finalizeClass(rt: Runtime): PyType {
  const registry = new Registry(rt);
  return libraryClass(rt, {
    name: 'finalize',
    base: rt.types.object,
    slots: [],
    variadic: { __init__: (self, args, keywords) => registry.add(self, args, keywords) },
    methods: {
      '__call__(_=)': (self) => registry.run(self),
      'peek()': (self) => registry.peek(self),
      'detach()'(self): PyObject {
        const contents = registry.peek(self);
        if (contents !== rt.none) dictDelete(rt, registry.records, self);
        return contents;
      },
      '__repr__()'(self): string {
        const object = registry.objectOf(self);
        const state =
          object === null ? 'dead' : `for '${typeOf(object).name}' at ${shownAddress(object)}`;
        return `<${typeOf(self).name} object at ${shownAddress(self)}; ${state}>`;
      },
    },
    properties: {
      alive: { get: (self) => registry.recordOf(self) !== null },
      atexit: {
        get: (self) => registry.runsAtExit(self),
        set(self, value): void {
          const wanted = rt.newBool(value !== null && isTrue(rt, value));
          const record = registry.recordOf(self);
          if (record !== null) setAttribute(rt, record, 'atexit', wanted);
          rt.drop(wanted);
        },
      },
    },
    values: { _registry: registry.records },
  });
}

type Field = 'weakref' | 'func' | 'args' | 'kwargs' | 'atexit';

/** The finalizers that have not run. It keeps them alive, so the program need not. */
class Registry {
  /** From each finalizer to its record, oldest first. */
  readonly records: DictObject;
  private readonly recordClass: PyType;
  private added = 0;
  private isShutDown = false;

  constructor(private readonly rt: Runtime) {
    const slots: Field[] = ['weakref', 'func', 'args', 'kwargs', 'atexit'];
    this.recordClass = libraryClass(rt, { name: '_Info', base: rt.types.object, slots });
    this.records = newDict(rt);
  }

  add(finalizer: PyObject, args: Arguments, keywords: Keywords): void {
    const { rt } = this;
    const { positional, named } = splitArguments(args, keywords);
    const [object, func, ...rest] = positional;
    if (func === undefined) {
      const missing = object
        ? "1 required positional argument: 'func'"
        : "2 required positional arguments: 'obj' and 'func'";
      throw typeError(rt, `__init__() missing ${missing}`);
    }
    if (this.added++ === 0) rt.atExit.push(() => this.runAtExit());
    rt.consume(call(rt, this.recordClass.object), (record) => {
      giveAttribute(rt, record, 'weakref', newWeakRef(rt, object, finalizer));
      setAttribute(rt, record, 'func', func);
      giveAttribute(rt, record, 'args', newTuple(rt, rest));
      giveAttribute(rt, record, 'kwargs', named.size === 0 ? rt.newNone() : dictOf(rt, named));
      setAttribute(rt, record, 'atexit', rt.true);
      dictSet(rt, this.records, finalizer, record);
    });
  }

  /** Borrowed, or null once the finalizer is dead. */
  recordOf(finalizer: PyObject): PyObject | null {
    return dictGet(this.rt, this.records, finalizer);
  }

  objectOf(finalizer: PyObject): PyObject | null {
    const record = this.recordOf(finalizer);
    return record && referentOf(this.rt, this.read(record, 'weakref'));
  }

  runsAtExit(finalizer: PyObject): boolean {
    const record = this.recordOf(finalizer);
    return record !== null && this.read(record, 'atexit') === this.rt.true;
  }

  /** `(obj, func, args, kwargs)`, or None. */
  peek(finalizer: PyObject): PyObject {
    const { rt } = this;
    const object = this.objectOf(finalizer);
    if (object === null) return rt.newNone();
    const record = this.recordOf(finalizer)!;
    const kwargs = this.read(record, 'kwargs');
    const items = [object, this.read(record, 'func'), this.read(record, 'args')].map((item) =>
      rt.own(item),
    );
    return tupleOfOwned(rt, [...items, kwargs === rt.none ? newDict(rt) : rt.own(kwargs)]);
  }

  /** Calls a finalizer's function, if that has not been done. */
  run(finalizer: PyObject): PyObject {
    const { rt } = this;
    const record = this.recordOf(finalizer);
    if (record === null) return rt.newNone();
    return rt.consume(rt.own(record), () => {
      dictDelete(rt, this.records, finalizer);
      if (this.isShutDown) return rt.newNone();
      const kwargs = this.read(record, 'kwargs');
      const named = isDict(rt, kwargs) ? dictEntries(kwargs) : [];
      const args = [
        ...(this.read(record, 'args') as TupleObject).body,
        ...named.map(({ value }) => value),
      ];
      const keywords = named.map(({ key }) => (key as StringObject).body.value);
      return call(rt, this.read(record, 'func'), args, named.length === 0 ? null : keywords);
    });
  }

  /** Runs the remaining finalizers, the newest first, including any that they add. */
  private runAtExit(): void {
    const { rt } = this;
    const { thresholds } = rt.heap;
    const wasEnabled = thresholds.enabled;
    thresholds.enabled = false;
    for (let due = this.dueAtExit(); due.length > 0; due = this.dueAtExit()) {
      const { added } = this;
      while (due.length > 0 && this.added === added) {
        rt.consume(due.pop()!, (one) =>
          ignoringErrors(rt, 'in atexit callback', one, () => rt.drop(this.run(one))),
        );
      }
      rt.dropAll(due);
    }
    this.isShutDown = true;
    thresholds.enabled ||= wasEnabled;
  }

  /** Owned. */
  private dueAtExit(): PyObject[] {
    const finalizers = dictEntries(this.records).map(({ key }) => key);
    return finalizers.filter((each) => this.runsAtExit(each)).map((each) => this.rt.own(each));
  }

  /** Borrowed from the record. */
  private read(record: PyObject, field: Field): PyObject {
    return withAttribute(this.rt, record, field, (value) => value);
  }
}

function dictOf(rt: Runtime, named: ReadonlyMap<string, PyObject>): DictObject {
  const dict = newDict(rt);
  for (const [name, value] of named) setByName(rt, dict, name, value);
  return dict;
}
