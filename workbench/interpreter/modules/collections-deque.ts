import type { Container } from '#given';
import { filled, newContainer } from '../core/allocation';
import { call } from '../core/calls';
import { containerType, type Members, type TypeDefinition } from '../core/define';
import { error, typeError, unsupported, valueError } from '../core/errors';
import { forEach, withItems } from '../core/iteration';
import { newInt } from '../core/numbers';
import { equal, richCompare } from '../core/operators';
import { repr, showOnce, toIndex } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { newList } from '../core/sequences';
import { NativeSignature } from '../core/signature';
import { type PyObject, typeName, typeOf } from '../core/types';
import { BlockChain, type End } from './collections-blocks';

type Deque = Container<BlockChain>;

const CONSTRUCTOR = new NativeSignature('deque(iterable=, maxlen=)');

export const dequeType: TypeDefinition = containerType<BlockChain>((rt) => {
  const { dequeHeadSize, dequeBlockLength, classicSequences } = rt.profile.containerTypes;
  const asList = <Value>(self: Deque, use: (list: PyObject) => Value): Value =>
    rt.consume(newList(rt, self.body.toArray()), use);
  return {
    name: 'deque',
    module: 'collections',
    size: dequeHeadSize,
    subclassable: true,
    weakReferenceable: true,
    traverse: ({ body }, visit) => body.toArray().forEach((item) => visit(item)),
    clear: (self) => clear(rt, self),
    dealloc(self): void {
      clear(rt, self);
      self.body.release();
    },
    sizeOf: (self) => self.size - typeOf(self).headerSize + self.body.size,

    construct: (type) => newContainer(rt, type, new BlockChain(rt.heap.storage, dequeBlockLength)),
    initialize(self, args, keywords): void {
      const [iterable, limit = rt.none] = CONSTRUCTOR.bind(rt, args, keywords);
      const most = limit === rt.none ? Infinity : toIndex(rt, limit);
      if (most < 0) throw valueError(rt, 'maxlen must be non-negative');
      self.body.limit = most;
      clear(rt, self);
      if (iterable !== undefined) extend(rt, self, 'right', iterable);
    },
    repr: (self) =>
      showOnce(rt, self, '[...]', () => {
        const name = classicSequences ? 'deque' : typeOf(self).name;
        const limit = self.body.limit === Infinity ? '' : `, maxlen=${self.body.limit}`;
        return `${name}(${asList(self, (list) => repr(rt, list))}${limit})`;
      }),
    hash: null,
    compare(self, other, operator): PyObject | boolean | undefined {
      if (!(other.body instanceof BlockChain)) return undefined;
      return asList(self, (a) => asList(other as Deque, (b) => richCompare(rt, a, b, operator)));
    },
    binary(self, other, operator, reflected): PyObject | undefined {
      if (classicSequences) return undefined;
      if (operator === '*') throw unsupported('multiplying a deque');
      if (operator !== '+' || reflected) return undefined;
      if (!(other.body instanceof BlockChain)) {
        throw typeError(rt, `can only concatenate deque (not "${typeName(other)}") to deque`);
      }
      return filled(rt, copy(rt, self) as Deque, (sum) => extend(rt, sum, 'right', other));
    },
    inPlace(self, other, operator): PyObject | undefined {
      if (operator !== '+') return undefined;
      extend(rt, self, 'right', other);
      return rt.own(self);
    },
    length: ({ body }) => body.length,
    iterate: (self) => newIterator(rt, forwardIterator, self),
    getItem: (self, key) => rt.own(self.body.get(positionOf(rt, self, key))),
    setItem(self, key, value): void {
      const position = positionOf(rt, self, key);
      rt.drop(value === null ? removeAt(self, position) : self.body.swap(position, rt.own(value)));
    },
    members: () => ({
      attributes: { maxlen: ({ body }) => (body.limit === Infinity ? undefined : body.limit) },
      methods: {
        ...methods(rt),
        '__copy__()': (self) => copy(rt, self),
        ...(!classicSequences && { 'copy()': (self) => copy(rt, self) }),
      },
    }),
  };
});

function methods(rt: Runtime): Members<Deque>['methods'] {
  return {
    'append(item)': (self, item) => add(rt, self, 'right', item),
    'appendleft(item)': (self, item) => add(rt, self, 'left', item),
    'extend(iterable)': (self, iterable) => extend(rt, self, 'right', iterable),
    'extendleft(iterable)': (self, iterable) => extend(rt, self, 'left', iterable),
    'pop()': (self) => pop(rt, self, 'right'),
    'popleft()': (self) => pop(rt, self, 'left'),
    'clear()': (self) => clear(rt, self),
    'rotate(steps?)': ({ body }, steps?: PyObject) => body.rotate(steps ? toIndex(rt, steps) : 1),
    'reverse()'({ body }): void {
      body.toArray().forEach((item, index) => body.swap(body.length - 1 - index, item));
    },
    'count(value)'(self, value): number {
      let count = 0;
      forEach(rt, self, (item) => void (count += Number(equal(rt, item, value))));
      return count;
    },
    'remove(value)'(self, value): void {
      let position = -1;
      const isMissing = forEach(rt, self, (item) => {
        position += 1;
        return !equal(rt, item, value);
      });
      if (isMissing) throw valueError(rt, 'deque.remove(x): x not in deque');
      if (position < self.body.length) rt.drop(removeAt(self, position));
    },
    '__reversed__()': (self) => newIterator(rt, reverseIterator, self),
  };
}

/** A full deque loses an item from its other end. */
function add(rt: Runtime, { body }: Deque, end: End, item: PyObject): void {
  body.push(end, rt.own(item));
  if (body.length > body.limit) rt.drop(body.pop(end === 'left' ? 'right' : 'left'));
}

function extend(rt: Runtime, self: Deque, end: End, iterable: PyObject): void {
  const each = (item: PyObject): void => add(rt, self, end, item);
  if (iterable === self) withItems(rt, self, (items) => items.forEach(each));
  else forEach(rt, iterable, each);
}

function pop(rt: Runtime, { body }: Deque, end: End): PyObject {
  if (body.length === 0) throw error(rt, 'IndexError', 'pop from an empty deque');
  return body.pop(end);
}

function clear(rt: Runtime, { body }: Deque): void {
  rt.dropAll(Array.from({ length: body.length }, () => body.pop('left')));
}

function copy(rt: Runtime, self: Deque): PyObject {
  const { limit } = self.body;
  return rt.consume(limit === Infinity ? rt.newNone() : newInt(rt, limit), (most) =>
    call(rt, typeOf(self).object, [self, most]),
  );
}

/** Passes the deque's reference to the caller. */
function removeAt({ body }: Deque, position: number): PyObject {
  body.rotate(-position);
  const item = body.pop('left');
  body.rotate(position);
  return item;
}

function positionOf(rt: Runtime, { body }: Deque, key: PyObject): number {
  if (typeOf(key).index === undefined) {
    throw typeError(rt, `sequence index must be integer, not '${typeName(key)}'`);
  }
  const index = toIndex(rt, key);
  if (index >= -body.length && index < body.length) return (index + body.length) % body.length;
  throw error(rt, 'IndexError', 'deque index out of range');
}

interface Cursor {
  readonly deque: Deque;
  readonly changes: number;
  remaining: number;
}

function iteratorType(name: string, backwards: boolean): TypeDefinition {
  return containerType<Cursor>((rt) => ({
    name: rt.profile.containerTypes.classicSequences ? name : `_${name}`,
    size: 56,
    owns: ['deque'],
    next({ body }): PyObject | null {
      const chain = body.deque.body;
      if (chain.changes !== body.changes) {
        throw error(rt, 'RuntimeError', 'deque mutated during iteration');
      }
      if (body.remaining === 0) return null;
      body.remaining -= 1;
      return rt.own(chain.get(backwards ? body.remaining : chain.length - 1 - body.remaining));
    },
    members: () => ({ methods: { '__length_hint__()': ({ body }) => body.remaining } }),
  }));
}

const forwardIterator = iteratorType('deque_iterator', false);
const reverseIterator = iteratorType('deque_reverse_iterator', true);

function newIterator(rt: Runtime, kind: TypeDefinition, deque: Deque): PyObject {
  const { changes, length } = deque.body;
  return newContainer<Cursor>(rt, rt.once(kind), {
    deque: rt.own(deque),
    changes,
    remaining: length,
  });
}
