import type { Container, TupleObject } from '#given';
import { newContainer } from '../core/allocation';
import { call, splitArguments } from '../core/calls';
import { replaceField, valueError } from '../core/errors';
import { iterate, next } from '../core/iteration';
import { equal, isTrue } from '../core/operators';
import { toIndex } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { newTuple } from '../core/sequences';
import { NativeSignature } from '../core/signature';
import type { PyObject } from '../core/types';
import { iterateForZip } from '../objects/iterators-lazy';
import { blankTuple, nextTuple, replaceItem } from '../objects/iterators-tuples';
import { constructedBy, libraryType } from '../objects/library';

// The iterators that give items in groups.

interface GroupByBody {
  iterator: PyObject;
  keyFunction: PyObject;
  /** The key of the group that was given out last. */
  groupKey: PyObject | null;
  /** An item that has been read but not given out, and its key. */
  key: PyObject | null;
  item: PyObject | null;
  /** How many groups have been asked for. Only the latest one is live. */
  groups: number;
}

/** Reads an item and its key. False at the end. */
function readAhead(rt: Runtime, body: GroupByBody): boolean {
  const item = next(rt, body.iterator);
  if (item === null) return false;
  rt.consume(item, () => {
    const key = body.keyFunction === rt.none ? rt.own(item) : call(rt, body.keyFunction, [item]);
    replaceField(rt, body, 'key', key);
    replaceField(rt, body, 'item', rt.own(item));
  });
  return true;
}

const groupby = libraryType<GroupByBody>('itertools.groupby', 56, (rt) => ({
  owns: ['iterator', 'keyFunction', 'groupKey', 'key', 'item'],
  ...constructedBy(rt, 'groupby(iterable!, key=)', (iterable, keyFunction = rt.none) => ({
    iterator: iterate(rt, iterable),
    keyFunction: rt.own(keyFunction),
    groupKey: null,
    key: null,
    item: null,
    groups: 0,
  })),
  next(self): PyObject | null {
    const { body } = self;
    body.groups += 1;
    while (body.key === null || (body.groupKey !== null && equal(rt, body.groupKey, body.key))) {
      if (!readAhead(rt, body)) return null;
    }
    const { key, groups } = body;
    replaceField(rt, body, 'groupKey', rt.own(key));
    const group = { parent: rt.own(self), key: rt.own(key), ordinal: groups };
    return rt.consume(newContainer(rt, rt.once(grouper), group), (it) => newTuple(rt, [key, it]));
  },
}));

const grouper = libraryType<{ parent: Container<GroupByBody>; key: PyObject; ordinal: number }>(
  'itertools._grouper',
  32,
  (rt) => ({
    owns: ['parent', 'key'],
    next({ body }): PyObject | null {
      const parent = body.parent.body;
      if (parent.groups !== body.ordinal && rt.profile.library.oldGroupsExpire) return null;
      if (parent.item === null && !readAhead(rt, parent)) return null;
      if (!equal(rt, body.key, parent.key!)) return null;
      const { item } = parent;
      parent.item = null;
      replaceField(rt, parent, 'key', null);
      return item;
    },
  }),
);

interface ZipLongestBody {
  /** None takes the place of an iterator that has ended. */
  iterators: TupleObject;
  spare: TupleObject;
  filler: PyObject;
  active: number;
}

const FILL_VALUE = new NativeSignature('zip_longest(*, fillvalue=)');

const zipLongest = libraryType<ZipLongestBody>('itertools.zip_longest', 56, (rt) => ({
  subclassable: true,
  owns: ['iterators', 'spare', 'filler'],
  construct(type, args, keywords): PyObject {
    const { positional } = splitArguments(args, keywords);
    const [filler = rt.none] = FILL_VALUE.bind(rt, args.slice(positional.length), keywords);
    return newContainer(rt, type, {
      iterators: iterateForZip(rt, type.layout.name, positional),
      spare: blankTuple(rt, positional.length),
      filler: rt.own(filler),
      active: positional.length,
    });
  },
  next({ body }): PyObject | null {
    if (body.active === 0) return null;
    return nextTuple(rt, body.spare, (index) => {
      const iterator = body.iterators.body[index];
      if (iterator !== rt.none) {
        const item = next(rt, iterator);
        if (item !== null || --body.active === 0) return item;
        replaceItem(rt, body.iterators, index, rt.newNone());
      }
      return rt.own(body.filler);
    });
  },
}));

const pairwise = libraryType<{
  iterator: PyObject | null;
  last: PyObject | null;
  spare: TupleObject;
}>('itertools.pairwise', 40, (rt) => ({
  owns: ['iterator', 'last', 'spare'],
  ...constructedBy(rt, 'pairwise(iterable)', (iterable) => ({
    iterator: iterate(rt, iterable),
    last: null,
    spare: blankTuple(rt, 2),
  })),
  next({ body }): PyObject | null {
    if (body.iterator === null) return null;
    const first = (body.last ??= next(rt, body.iterator));
    const second = first && next(rt, body.iterator);
    if (second === null) {
      replaceField(rt, body, 'iterator', null);
      replaceField(rt, body, 'last', null);
      return null;
    }
    body.last = rt.own(second);
    return nextTuple(rt, body.spare, (index) => (index === 0 ? first : second));
  },
}));

const batched = libraryType<{ iterator: PyObject | null; size: number; strict: boolean }>(
  'itertools.batched',
  40,
  (rt) => ({
    owns: ['iterator'],
    ...constructedBy(rt, 'batched(iterable!, n!, *, strict=)', (iterable, n, strict = rt.false) => {
      const size = toIndex(rt, n);
      if (size < 1) throw valueError(rt, 'n must be at least one');
      return { size, strict: isTrue(rt, strict), iterator: iterate(rt, iterable) };
    }),
    next({ body }): PyObject | null {
      const items: PyObject[] = [];
      try {
        while (body.iterator !== null && items.length < body.size) {
          const item = next(rt, body.iterator);
          if (item === null) replaceField(rt, body, 'iterator', null);
          else items.push(item);
        }
        if (items.length === 0) return null;
        if (items.length === body.size || !body.strict) return newTuple(rt, items);
        throw valueError(rt, 'batched(): incomplete batch');
      } finally {
        rt.dropAll(items);
      }
    },
  }),
);

export const GROUPING_TYPES = [groupby, zipLongest, pairwise, batched];
