import type { DictObject } from '#given';
import { filled, newContainer } from '../core/allocation';
import { call, splitArguments } from '../core/calls';
import { type Members, type TypeDefinition } from '../core/define';
import {
  dictClear,
  dictFind,
  dictRemoveAt,
  dictSize,
  dictStore,
  dictTraverse,
  hashOfKey,
  isDict,
} from '../core/dicts';
import { error, typeError } from '../core/errors';
import { contains } from '../core/iteration';
import { equal, isTrue } from '../core/operators';
import { getItem, repr, setItem, showOnce } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { nameObject } from '../core/strings';
import {
  type Arguments,
  isInstance,
  isUserClass,
  type Keywords,
  type PyObject,
  typeOf,
} from '../core/types';
import type { Hash } from '../numeric/hash';
import { showDict } from '../objects/dict';
import { compareDicts } from '../objects/dict-compare';
import { type DictPart, DictView } from '../objects/dict-iterators';
import { copyDict, forEachMapped, forEachPair, hasKeys } from '../objects/dict-merge';
import { dictSubtype } from '../objects/dict-subtype';
import { viewType } from '../objects/dict-views';
import { listFrom } from '../objects/list-extend';
import { newTrackedTuple } from '../objects/tuple';
import { newOrderedIterator, orderOf, requirePosition } from './collections-order';
import { withLocals } from './python-written';

export const orderedDictType: TypeDefinition = dictSubtype((rt) => ({
  name: 'OrderedDict',
  module: 'collections',
  size: 112,
  slotCount: 0,
  hasDict: true,
  weakReferenceable: true,
  traverse(self, visit): void {
    for (const { key } of orderOf(rt, self).places) visit(key);
    dictTraverse(rt, self, visit);
  },
  clear: (self) => clear(rt, self),
  dealloc(self): void {
    orderOf(rt, self).clear();
    dictClear(rt, self);
  },
  setItem(self, key, value): void {
    if (value === null) rt.drop(takeValue(rt, self, requirePosition(rt, self, key)));
    else store(rt, self, key, value);
  },
  initialize: (self, args, keywords) => updateByItems(rt, self, args, keywords),
  iterate: (self) => newOrderedIterator(rt, self, 'keys'),
  repr: (self) => showOnce(rt, self, '...', () => `${typeOf(self).name}(${showItems(rt, self)})`),
  compare(self, other, operator): boolean | undefined {
    if (!isDict(rt, other) || (operator !== '==' && operator !== '!=')) return undefined;
    const ignoresOrder = !isInstance(other, rt.once(orderedDictType));
    const same =
      compareDicts(rt, self, other, '==') && (ignoresOrder || sameOrder(rt, self, other));
    return same === (operator === '==');
  },
  binary(self, other, operator, reflected): PyObject | undefined {
    if (operator !== '|' || !rt.profile.containerTypes.dictsHaveUnion || !isDict(rt, other)) {
      return undefined;
    }
    const union = call(rt, typeOf(self).object, [reflected ? other : self]);
    return filled(rt, union, () => updateByItems(rt, union, [reflected ? self : other], null));
  },
  inPlace(self, other, operator): PyObject | undefined {
    if (operator !== '|' || !rt.profile.containerTypes.dictsHaveUnion) return undefined;
    updateByItems(rt, self, [other], null);
    return rt.own(self);
  },
  sizeOf: (self) => dictSize(rt, self) - typeOf(self).headerSize + orderOf(rt, self).bytes,
  members: () => ({
    methods: methods(rt),
    variadic: { update: (self, args, keywords) => updateByItems(rt, self, args, keywords) },
  }),
}));

function methods(rt: Runtime): Members<DictObject>['methods'] {
  return {
    'keys()': (self) => newView(rt, self, 'keys'),
    'values()': (self) => newView(rt, self, 'values'),
    'items()': (self) => newView(rt, self, 'items'),
    '__reversed__()': (self) => newOrderedIterator(rt, self, 'keys', true),
    'clear()': (self) => clear(rt, self),
    'copy()': (self) =>
      filled(rt, call(rt, typeOf(self).object), (copy) => updateByItems(rt, copy, [self], null)),
    'setdefault(key!, default=)'(self, key, fallback = rt.none): PyObject {
      if (contains(rt, self, key)) return getItem(rt, self, key);
      setItem(rt, self, key, fallback);
      return rt.own(fallback);
    },
    'pop(key!, default=)': (self, key, fallback?: PyObject) => pop(rt, self, key, fallback),
    'popitem(last=)'(self, last = rt.true): PyObject {
      const end = orderOf(rt, self).end(isTrue(rt, last));
      if (end === null) throw error(rt, 'KeyError', 'dictionary is empty');
      return rt.consume(rt.own(end.key), (key) =>
        rt.consume(pop(rt, self, key, undefined, end.hash), (value) =>
          newTrackedTuple(rt, [key, value]),
        ),
      );
    },
    'move_to_end(key!, last=)'(self, key, last = rt.true): void {
      const toBack = isTrue(rt, last);
      const position = requirePosition(rt, self, key);
      const stored = self.body.entries[position]!.key;
      if (!orderOf(rt, self).moveToEnd(stored, toBack)) throw error(rt, 'KeyError', key);
    },
  };
}

function store(rt: Runtime, self: DictObject, key: PyObject, value: PyObject): void {
  const hash = hashOfKey(rt, key);
  dictStore(rt, self, key, value, hash);
  // An equal key may have been there, and the death of its old value may have removed it.
  const position = dictFind(rt, self, key, hash);
  if (position >= 0) orderOf(rt, self).add(self.body.entries[position]!.key, hash);
}

function pop(
  rt: Runtime,
  self: DictObject,
  key: PyObject,
  fallback?: PyObject,
  hash?: Hash,
): PyObject {
  const position = dictFind(rt, self, key, hash);
  if (isUserClass(typeOf(self)) && rt.profile.containerTypes.orderedPopsCallSubclass) {
    // The key loses its place first, so a `__getitem__` that moves it raises KeyError.
    if (position >= 0) orderOf(rt, self).remove(self.body.entries[position]!.key);
    if (contains(rt, self, key))
      return filled(rt, getItem(rt, self, key), () => setItem(rt, self, key, null));
  } else if (position >= 0) {
    return takeValue(rt, self, position);
  }
  if (fallback === undefined) throw error(rt, 'KeyError', key);
  return rt.own(fallback);
}

/** Removes an entry and its place. The value is owned. */
function takeValue(rt: Runtime, self: DictObject, position: number): PyObject {
  const { key, value } = dictRemoveAt(rt, self, position);
  orderOf(rt, self).remove(key);
  rt.drop(key);
  return value;
}

/** The values die in the table's order, and then the keys in the list's. */
function clear(rt: Runtime, self: DictObject): void {
  dictClear(rt, self);
  orderOf(rt, self).clear();
}

/** Unlike `dict.update`, it goes through a subclass's `__setitem__`. */
export function updateByItems(
  rt: Runtime,
  self: PyObject,
  args: Arguments,
  keywords: Keywords,
): void {
  const { positional, named } = splitArguments(args, keywords);
  if (positional.length > 1) {
    throw typeError(rt, `expected at most 1 argument, got ${positional.length}`);
  }
  const assign = (key: PyObject, value: PyObject): void => setItem(rt, self, key, value);
  for (const source of positional) {
    if (hasKeys(rt, source)) forEachMapped(rt, source, assign);
    else forEachPair(rt, source, assign);
  }
  named.forEach((value, name) => assign(nameObject(rt, name), value));
}

function sameOrder(rt: Runtime, left: DictObject, right: DictObject): boolean {
  return withLocals(rt, (keep) => {
    const [mine, theirs] = [left, right].map((dict) =>
      orderOf(rt, dict)
        .keys()
        .map((key) => keep(rt.own(key))),
    );
    return (
      mine.length === theirs.length && mine.every((key, index) => equal(rt, key, theirs[index]))
    );
  });
}

function showItems(rt: Runtime, self: DictObject): string {
  if (self.body.used === 0) return '';
  if (!rt.profile.containerTypes.showsOrderedPairs) {
    return rt.consume(copyDict(rt, self), (copy) => showDict(rt, copy));
  }
  const pairs = rt.consume(newView(rt, self, 'items'), (items) => listFrom(rt, items));
  return rt.consume(pairs, () => repr(rt, pairs));
}

function newView(rt: Runtime, dict: DictObject, part: DictPart): PyObject {
  return newContainer(rt, rt.once(VIEW_TYPES[part]), new DictView(rt.own(dict), part, false));
}

const VIEW_TYPES = {
  keys: viewType('keys', 'odict', newOrderedIterator),
  values: viewType('values', 'odict', newOrderedIterator),
  items: viewType('items', 'odict', newOrderedIterator),
};
