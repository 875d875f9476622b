// An OrderedDict keeps its order in a linked list beside the dict, as in CPython. So moving a key
// leaves the table alone, and the methods of `dict` itself pass the list by.
import {
  type Address,
  type Container,
  type DictObject,
  type Linked,
  LinkedList,
  NO_ADDRESS,
  POINTER_SIZE,
  unlink,
} from '#given';
import { newContainer } from '../core/allocation';
import { containerType } from '../core/define';
import { dictFind } from '../core/dicts';
import { error, replaceField } from '../core/errors';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import type { Hash } from '../numeric/hash';
import type { DictPart } from '../objects/dict-iterators';
import { newTrackedTuple } from '../objects/tuple';

const PLACE_SIZE = 32;

/** One place in the order. It owns a reference to its key. */
interface Place extends Linked {
  readonly key: PyObject;
  readonly hash: Hash;
  readonly address: Address;
}

/** Each method takes the very key that the dict stores, not merely an equal one. */
export class Order {
  places = new LinkedList<Place>();
  /** Counts changes, so that an iterator can notice one. */
  changes = 0;
  private readonly byKey = new Map<PyObject, Place>();
  /** CPython's block in place of `byKey`, which has a pointer for each slot of the dict. */
  private index = { address: NO_ADDRESS, size: 0 };

  constructor(
    private readonly rt: Runtime,
    private readonly table: DictObject['body'],
  ) {}

  /** What it adds to `sys.getsizeof`. */
  get bytes(): number {
    return this.index.size + this.byKey.size * PLACE_SIZE;
  }

  /** Puts a key last, unless it has a place already. */
  add(key: PyObject, hash: Hash): void {
    if (this.byKey.has(key)) return;
    this.resizeIndex(this.table.indices.length * POINTER_SIZE);
    const address = this.rt.heap.allocator.allocate(PLACE_SIZE);
    const place = { previous: null, next: null, key: this.rt.own(key), hash, address };
    this.byKey.set(key, place);
    this.places.pushBack(place);
    this.changes += 1;
  }

  remove(key: PyObject): void {
    const place = this.byKey.get(key);
    if (place === undefined) return;
    this.byKey.delete(key);
    unlink(place);
    this.changes += 1;
    this.release(place);
  }

  end(last: boolean): Place | null {
    return last ? this.places.last() : this.places.first();
  }

  /** False if the key has no place. */
  moveToEnd(key: PyObject, last: boolean): boolean {
    const place = this.byKey.get(key);
    if (place === undefined) return false;
    if (place === this.end(last)) return true;
    if (last) this.places.pushBack(place);
    else this.places.pushFront(place);
    this.changes += 1;
    return true;
  }

  /** Borrowed. */
  keys(): PyObject[] {
    return Array.from(this.places, ({ key }) => key);
  }

  clear(): void {
    const places = [...this.places];
    this.resizeIndex(0);
    this.places = new LinkedList();
    this.byKey.clear();
    this.changes += 1;
    for (const place of places) this.release(place);
  }

  private release({ key, address }: Place): void {
    this.rt.drop(key);
    this.rt.heap.allocator.free(address);
  }

  private resizeIndex(size: number): void {
    const { allocator } = this.rt.heap;
    const old = this.index;
    if (size === old.size) return;
    this.index = { address: size === 0 ? NO_ADDRESS : allocator.allocate(size), size };
    if (old.size > 0) allocator.free(old.address);
  }
}

const orders = (): WeakMap<DictObject, Order> => new WeakMap();

export function orderOf(rt: Runtime, dict: DictObject): Order {
  const known = rt.once(orders);
  let order = known.get(dict);
  if (order === undefined) known.set(dict, (order = new Order(rt, dict.body)));
  return order;
}

/** Where a key is in the dict's table. It raises KeyError if the key is not there. */
export function requirePosition(rt: Runtime, dict: DictObject, key: PyObject, hash?: Hash): number {
  const position = dictFind(rt, dict, key, hash);
  if (position < 0) throw error(rt, 'KeyError', key);
  return position;
}

interface Cursor {
  /** Null once the end has been reached. */
  dict: DictObject | null;
  readonly order: Order;
  readonly changes: number;
  readonly part: DictPart;
  readonly backwards: boolean;
  /** The place to visit next, or else the list itself, which closes the ring. */
  link: Linked;
}

const iteratorType = containerType<Cursor>((rt) => ({
  name: 'odict_iterator',
  size: 64,
  owns: ['dict'],
  next({ body }): PyObject | null {
    const { dict, order, part, link } = body;
    const hasEnded = dict === null || link instanceof LinkedList;
    if (hasEnded || order.changes !== body.changes) {
      replaceField(rt, body, 'dict', null);
      if (hasEnded) return null;
      throw error(rt, 'RuntimeError', 'OrderedDict mutated during iteration');
    }
    body.link = (body.backwards ? link.previous : link.next)!;
    const { key, hash } = link as Place;
    if (part === 'keys') return rt.own(key);
    return rt.consume(rt.own(key), () => {
      const position = requirePosition(rt, dict, key, hash);
      const { value } = dict.body.entries[position]!;
      return part === 'items' ? newTrackedTuple(rt, [key, value]) : rt.own(value);
    });
  },
}));

export function newOrderedIterator(
  rt: Runtime,
  dict: DictObject,
  part: DictPart,
  backwards = false,
): Container {
  const order = orderOf(rt, dict);
  return newContainer<Cursor>(rt, rt.once(iteratorType), {
    dict: rt.own(dict),
    order,
    changes: order.changes,
    part,
    backwards,
    link: order.end(backwards) ?? order.places,
  });
}
