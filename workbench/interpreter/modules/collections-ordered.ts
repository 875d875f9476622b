import { type Container, type DictObject, type Entry, POINTER_SIZE } from '#given';
import { filled, newContainer } from '../core/allocation';
import { call, splitArguments } from '../core/calls';
import { containerType, type Members, type TypeDefinition } from '../core/define';
import {
  dictEntries,
  dictFind,
  dictGet,
  dictRemoveAt,
  dictSize,
  dictStore,
  hashOfEntry,
  isDict,
} from '../core/dicts';
import { error, replaceField, typeError } from '../core/errors';
import { equal, isTrue } from '../core/operators';
import { repr, setItem, showOnce } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { newList } from '../core/sequences';
import { nameObject } from '../core/strings';
import { type Arguments, isInstance, type Keywords, type PyObject, typeOf } from '../core/types';
import { showDict } from '../objects/dict';
import { compareDicts } from '../objects/dict-compare';
import { type DictPart, DictView } from '../objects/dict-iterators';
import { copyDict, forEachMapped, forEachPair, hasKeys } from '../objects/dict-merge';
import { dictSubtype } from '../objects/dict-subtype';
import { viewType } from '../objects/dict-views';
import { appendPart } from '../objects/list-extend';
import { newTrackedTuple } from '../objects/tuple';
import { keptEntries, withLocals } from './python-written';

// CPython keeps the order in a linked list beside the dict. Here the dict's own order serves.

const NODE_SIZE = 32;

export const orderedDictType: TypeDefinition = dictSubtype((rt) => ({
  name: 'OrderedDict',
  module: 'collections',
  size: 112,
  slotCount: 0,
  hasDict: true,
  weakReferenceable: true,
  initialize: (self, args, keywords) => updateByItems(rt, self, args, keywords),
  iterate: (self) => newIterator(rt, self, 'keys'),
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
  sizeOf(self): number {
    const { indices, entries, used } = self.body;
    const nodeTable = entries.length === 0 ? 0 : indices.length * POINTER_SIZE;
    return dictSize(rt, self) - typeOf(self).headerSize + nodeTable + used * NODE_SIZE;
  },
  members: () => ({
    methods: methods(rt),
    variadic: { update: (self, args, keywords) => updateByItems(rt, self, args, keywords) },
  }),
}));

function methods(rt: Runtime): Members<DictObject>['methods'] {
  const view = (dict: DictObject, part: DictPart): PyObject =>
    newContainer(rt, rt.once(VIEW_TYPES[part]), new DictView(rt.own(dict), part));
  return {
    'keys()': (self) => view(self, 'keys'),
    'values()': (self) => view(self, 'values'),
    'items()': (self) => view(self, 'items'),
    '__reversed__()': (self) => newIterator(rt, self, 'keys', true),
    'copy()': (self) =>
      filled(rt, call(rt, typeOf(self).object), (copy) => updateByItems(rt, copy, [self], null)),
    'setdefault(key!, default=)'(self, key, fallback = rt.none): PyObject {
      const value = dictGet(rt, self, key);
      if (value === null) setItem(rt, self, key, fallback);
      return rt.own(value ?? fallback);
    },
    'popitem(last=)'(self, last = rt.true): PyObject {
      if (self.body.used === 0) throw error(rt, 'KeyError', 'dictionary is empty');
      const position = (isTrue(rt, last) ? lastPosition : firstPosition)(rt, self);
      const { key, value } = dictRemoveAt(rt, self, position);
      const pair = newTrackedTuple(rt, [key, value]);
      rt.dropAll([key, value]);
      return pair;
    },
    'move_to_end(key!, last=)'(self, key, last = rt.true): void {
      const toBack = isTrue(rt, last);
      const position = dictFind(rt, self, key);
      if (position < 0) throw error(rt, 'KeyError', key);
      const { entries } = self.body;
      if (toBack && position < entries.length - 1) moveToBack(rt, self, entries[position]!);
      if (toBack) return;
      const others = dictEntries(self).filter((entry) => entry !== entries[position]);
      for (const entry of others) moveToBack(rt, self, entry);
    },
  };
}

/** Removed entries that a search for either end has passed, and that the next can jump. */
interface Gaps {
  leading: number;
  from: number;
  to: number;
}

const knownGaps = (): WeakMap<object, Gaps> => new WeakMap();

function gapsIn(rt: Runtime, entries: object): Gaps {
  const known = rt.once(knownGaps);
  if (!known.has(entries)) known.set(entries, { leading: 0, from: 0, to: 0 });
  return known.get(entries)!;
}

function firstPosition(rt: Runtime, { body: { entries } }: DictObject): number {
  const gaps = gapsIn(rt, entries);
  while (entries[gaps.leading] === null) gaps.leading += 1;
  return gaps.leading;
}

function lastPosition(rt: Runtime, { body: { entries } }: DictObject): number {
  const gaps = gapsIn(rt, entries);
  let end = entries.length;
  while (entries[end - 1] === null) end = end === gaps.to ? Math.min(gaps.from, end - 1) : end - 1;
  if (end < entries.length) Object.assign(gaps, { from: end, to: entries.length });
  return end - 1;
}

function moveToBack(rt: Runtime, dict: DictObject, entry: Entry): void {
  const hash = hashOfEntry(entry);
  const { key, value } = dictRemoveAt(rt, dict, dictFind(rt, dict, entry.key, hash));
  dictStore(rt, dict, key, value, hash);
  rt.dropAll([key, value]);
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
  const store = (key: PyObject, value: PyObject): void => setItem(rt, self, key, value);
  for (const source of positional) {
    if (hasKeys(rt, source)) forEachMapped(rt, source, store);
    else forEachPair(rt, source, store);
  }
  named.forEach((value, name) => store(nameObject(rt, name), value));
}

function sameOrder(rt: Runtime, left: DictObject, right: DictObject): boolean {
  return withLocals(rt, (keep) => {
    const [mine, theirs] = [left, right].map((dict) => keptEntries(rt, keep, dict));
    return (
      mine.length === theirs.length &&
      mine.every(({ key }, index) => equal(rt, key, theirs[index].key))
    );
  });
}

function showItems(rt: Runtime, self: DictObject): string {
  if (self.body.used === 0) return '';
  if (!rt.profile.containerTypes.showsOrderedPairs) {
    return rt.consume(copyDict(rt, self), (copy) => showDict(rt, copy));
  }
  return rt.consume(newList(rt), (pairs) => {
    appendPart(rt, pairs, self, 'items');
    return repr(rt, pairs);
  });
}

interface Cursor {
  dict: DictObject | null;
  readonly part: DictPart;
  readonly step: number;
  position: number;
  remaining: number;
  /** What the dict looked like when iteration began. Any change of order changes one of these. */
  readonly began: readonly unknown[];
}

const shapeOf = ({ body }: DictObject): unknown[] => [body.entries, body.entries.length, body.used];

const iteratorType = containerType<Cursor>((rt) => ({
  name: 'odict_iterator',
  size: 64,
  owns: ['dict'],
  next({ body }): PyObject | null {
    const { dict, part, step } = body;
    if (dict === null || body.remaining-- === 0) {
      replaceField(rt, body, 'dict', null);
      return null;
    }
    if (shapeOf(dict).some((feature, index) => feature !== body.began[index])) {
      throw error(rt, 'RuntimeError', 'OrderedDict mutated during iteration');
    }
    do body.position += step;
    while (dict.body.entries[body.position] === null);
    const { key, value } = dict.body.entries[body.position]!;
    if (part === 'items') return newTrackedTuple(rt, [key, value]);
    return rt.own(part === 'keys' ? key : value);
  },
}));

function newIterator(rt: Runtime, dict: DictObject, part: DictPart, backwards = false): Container {
  return newContainer<Cursor>(rt, rt.once(iteratorType), {
    dict: rt.own(dict),
    part,
    step: backwards ? -1 : 1,
    position: backwards ? lastPosition(rt, dict) + 1 : firstPosition(rt, dict) - 1,
    remaining: dict.body.used,
    began: shapeOf(dict),
  });
}

const VIEW_TYPES = {
  keys: viewType('keys', 'odict', newIterator),
  values: viewType('values', 'odict', newIterator),
  items: viewType('items', 'odict', newIterator),
};
