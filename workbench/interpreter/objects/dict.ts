import { type DictBody, type DictObject, MINIMUM_TABLE_SIZE } from '#given';
import { attach } from '../../heap/attach';
import { callSpecial } from '../core/attributes';
import { call } from '../core/calls';
import { containerType, type Members } from '../core/define';
import {
  dictClear,
  dictDiscard,
  dictFind,
  dictGet,
  dictRemoveAt,
  dictRemoveLast,
  dictSize,
  dictsOf,
  dictStore,
  dictTraverse,
  forEachEntry,
  hashOfKey,
  isDict,
} from '../core/dicts';
import { error } from '../core/errors';
import { repr, showOnce } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { newList } from '../core/sequences';
import { type PyObject, type PyType, typeOf } from '../core/types';
import { compareDicts } from './dict-compare';
import { type DictPart, newDictIterator } from './dict-iterators';
import { copyDict, fillFromKeys, updateFromAny, updateFromArguments } from './dict-merge';
import { newDictView } from './dict-views';
import { appendPart } from './list-extend';
import { constructHead, freeListOfHeads } from './sequence-heads';
import { newTrackedTuple } from './tuple';

type Methods = NonNullable<Members<DictObject>['methods']>;

const PARTS: readonly DictPart[] = ['keys', 'values', 'items'];

export const dictType = containerType<DictBody>((rt) => {
  const { dictHeadSize, dictsHaveUnion, classicDicts } = rt.profile.containerTypes;
  return {
    name: 'dict',
    size: dictHeadSize,
    subclassable: true,
    freeList: freeListOfHeads(rt, dictHeadSize),
    dealloc: (self) => dictClear(rt, self),
    clear: (self) => dictClear(rt, self),
    traverse: (self, visit) => dictTraverse(rt, self, visit),
    canUntrack: (self, fullCollection) =>
      fullCollection && self.type === rt.types.dict && dictsOf(rt).canUntrack(self),
    sizeOf: (self) => dictSize(rt, self) - typeOf(self).headerSize,

    construct: (type) => constructDict(rt, type),
    initialize: (self, args, keywords) => updateFromArguments(rt, self, 'dict', args, keywords),
    repr: (self) => showDict(rt, self),
    hash: null,
    compare: (self, other, operator) =>
      isDict(rt, other) ? compareDicts(rt, self, other, operator) : undefined,
    binary(self, other, operator, reflected): PyObject | undefined {
      if (operator !== '|' || !dictsHaveUnion || !isDict(rt, other)) return undefined;
      const [left, right] = reflected ? [other, self] : [self, other];
      return rt.consume(copyDict(rt, left), (union) => unite(rt, union, right));
    },
    inPlace: (self, other, operator) =>
      operator === '|' && dictsHaveUnion ? unite(rt, self, other) : undefined,

    length: (self) => self.body.used,
    contains: (self, key) => dictFind(rt, self, key) >= 0,
    iterate: (self) => newDictIterator(rt, self, 'keys'),
    getItem(self, key): PyObject {
      const value = dictGet(rt, self, key);
      if (value !== null) return rt.own(value);
      const fallback =
        self.type === rt.types.dict ? null : callSpecial(rt, self, '__missing__', [key]);
      if (fallback === null) throw error(rt, 'KeyError', key);
      return fallback;
    },
    setItem(self, key, value): void {
      if (value !== null) dictStore(rt, self, key, value);
      else if (!dictDiscard(rt, self, key)) throw error(rt, 'KeyError', key);
    },
    members: () => ({
      methods: { ...commonMethods(rt), ...(classicDicts ? classicMethods(rt) : viewMethods(rt)) },
      variadic: {
        update: (self, args, keywords) => updateFromArguments(rt, self, 'update', args, keywords),
      },
      classMethods: {
        'fromkeys(keys, value?)': (type, keys, value = rt.none) =>
          rt.consume(call(rt, type), (target) => {
            fillFromKeys(rt, target, keys, value);
            return rt.own(target);
          }),
      },
    }),
  };
});

/** `dict.__new__(type)`. */
export function constructDict(rt: Runtime, type: PyType): DictObject {
  const dicts = dictsOf(rt);
  const dict = constructHead(rt, type, (plain) => dicts.create(plain));
  // Only an exact dict can go untracked.
  if (type !== rt.types.dict) rt.heap.cycles.track(dict);
  if (rt.profile.containerTypes.dictConstructorMakesTable) dicts.resize(dict, MINIMUM_TABLE_SIZE);
  return dict;
}

export function showDict(rt: Runtime, dict: DictObject): string {
  return showOnce(rt, dict, '{...}', () => {
    const items: string[] = [];
    forEachEntry(rt, dict, (key, value) => void items.push(`${repr(rt, key)}: ${repr(rt, value)}`));
    return `{${items.join(', ')}}`;
  });
}

function unite(rt: Runtime, dict: DictObject, other: PyObject): DictObject {
  updateFromAny(rt, dict, other);
  return rt.own(dict);
}

function commonMethods(rt: Runtime): Methods {
  return {
    'clear()': (self) => dictClear(rt, self),
    'copy()': (self) => copyDict(rt, self),
    'get(key, default?)': (self, key, fallback = rt.none) =>
      rt.own(dictGet(rt, self, key) ?? fallback),
    'setdefault(key, default?)'(self, key, fallback = rt.none): PyObject {
      const hash = hashOfKey(rt, key);
      const position = dictFind(rt, self, key, hash);
      if (position >= 0) return rt.own(self.body.entries[position]!.value);
      dictStore(rt, self, key, fallback, hash);
      return rt.own(fallback);
    },
    'pop(key, default?)'(self, key, fallback?: PyObject): PyObject {
      const position = self.body.used === 0 ? -1 : dictFind(rt, self, key);
      if (position < 0 && fallback !== undefined) return rt.own(fallback);
      if (position < 0) throw error(rt, 'KeyError', key);
      const entry = dictRemoveAt(rt, self, position);
      rt.drop(entry.key);
      return entry.value;
    },
    'popitem()'(self): PyObject {
      if (self.body.used === 0) throw error(rt, 'KeyError', 'popitem(): dictionary is empty');
      const { key, value } = dictRemoveLast(rt, self);
      const pair = newTrackedTuple(rt, [key, value]);
      rt.dropAll([key, value]);
      return pair;
    },
  };
}

function viewMethods(rt: Runtime): Methods {
  const methods: Methods = {};
  for (const part of PARTS)
    attach(methods, { [`${part}()`]: (self) => newDictView(rt, self, part) });
  if (rt.profile.containerTypes.dictsHaveUnion) {
    attach(methods, { '__reversed__()': (self) => newDictIterator(rt, self, 'keys', true) });
  }
  return methods;
}

function classicMethods(rt: Runtime): Methods {
  const methods: Methods = { 'has_key(key)': (self, key) => dictFind(rt, self, key) >= 0 };
  for (const part of PARTS) {
    attach(methods, {
      [`${part}()`]: (self) => listOfPart(rt, self, part),
      [`iter${part}()`]: (self) => newDictIterator(rt, self, part),
      [`view${part}()`]: (self) => newDictView(rt, self, part),
    });
  }
  return methods;
}

function listOfPart(rt: Runtime, dict: DictObject, part: DictPart): PyObject {
  const list = newList(rt);
  if (dict.body.used > 0) rt.heap.lists.setCapacity(list, dict.body.used);
  appendPart(rt, list, dict, part);
  return list;
}
