import type { ListObject, TupleObject } from '#given';
import { newContainer } from './allocation';
import { builtinType } from './define';
import { isError, replaceField, swallow, typeError } from './errors';
import { newInt } from './numbers';
import { equal } from './operators';
import { getItem } from './protocols';
import type { Runtime } from './runtime';
import { withRoomFor } from './sizes';
import { type PyObject, typeName, typeOf } from './types';

/** `iter(iterable)`. */
export function iterate(rt: Runtime, iterable: PyObject): PyObject {
  const type = typeOf(iterable);
  if (type.iterate !== undefined) return type.iterate(iterable);
  if (!isIterable(rt, iterable))
    throw typeError(rt, `'${typeName(iterable)}' object is not iterable`);
  return newContainer(rt, rt.once(indexIterator), { sequence: rt.own(iterable), index: 0 });
}

export function isIterable(rt: Runtime, object: PyObject): boolean {
  const type = typeOf(object);
  return (
    type.iterate !== undefined || (type.getItem !== undefined && type.layout !== rt.types.type)
  );
}

/** The next item, owned, or null at the end. */
export function next(rt: Runtime, iterator: PyObject): PyObject | null {
  const type = typeOf(iterator);
  if (type.next === undefined)
    throw typeError(rt, `'${typeName(iterator)}' object is not an iterator`);
  return type.next(iterator);
}

/** Calls `each` with every item, borrowed. It stops, and returns false, when `each` does. */
export function forEach(
  rt: Runtime,
  iterable: PyObject,
  each: (item: PyObject) => boolean | void,
): boolean {
  return rt.consume(iterate(rt, iterable), (iterator) => {
    for (let item = next(rt, iterator); item !== null; item = next(rt, iterator)) {
      if (rt.consume(item, each) === false) return false;
    }
    return true;
  });
}

/** Lends all the items of an iterable to `use`. A list or tuple needs no iterator. */
export function withItems<Value>(
  rt: Runtime,
  iterable: PyObject,
  use: (items: PyObject[]) => Value,
): Value {
  const items: PyObject[] = [];
  const keep = (item: PyObject): void => void withRoomFor(rt, items.push(rt.own(item)));
  try {
    const stored = storedItems(rt, iterable);
    if (stored === null) forEach(rt, iterable, keep);
    else stored.forEach(keep);
    return use(items.slice());
  } finally {
    rt.dropAll(items);
  }
}

/** The items of an exact list or tuple, borrowed, or null for anything else. */
export function storedItems(rt: Runtime, object: PyObject): readonly PyObject[] | null {
  if (object.type === rt.types.tuple) return (object as TupleObject).body;
  return object.type === rt.types.list ? (object as ListObject).body.slots.toArray() : null;
}

/** `item in container`. */
export function contains(rt: Runtime, container: PyObject, item: PyObject): boolean {
  const type = typeOf(container);
  if (type.contains !== undefined) return type.contains(container, item);
  if (isIterable(rt, container)) return !forEach(rt, container, (other) => !equal(rt, other, item));
  throw typeError(rt, rt.profile.machine.messages.notAContainer(typeName(container)));
}

/** Walks anything with `__getitem__`, from index 0 until IndexError. */
const indexIterator = builtinType<{ sequence: PyObject | null; index: number }>((rt) => ({
  name: 'iterator',
  size: 32,
  owns: ['sequence'],
  members: () => ({
    methods: {
      '__length_hint__()'({ body: { sequence, index } }): PyObject | number {
        const length = sequence === null ? 0 : typeOf(sequence).length?.(sequence);
        return length === undefined ? rt.own(rt.notImplemented) : Math.max(0, length - index);
      },
    },
  }),
  next({ body }): PyObject | null {
    const { sequence } = body;
    if (sequence === null) return null;
    try {
      return rt.consume(newInt(rt, body.index++), (index) => getItem(rt, sequence, index));
    } catch (thrown) {
      swallow(rt, thrown, isError(rt, thrown, 'StopIteration') ? 'StopIteration' : 'IndexError');
      replaceField(rt, body, 'sequence', null);
      return null;
    }
  },
}));
