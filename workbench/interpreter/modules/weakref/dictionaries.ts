import type { ListObject, TupleObject } from '#given';
import { call } from '../../core/calls';
import { newDict } from '../../core/dicts';
import { error } from '../../core/errors';
import { contains } from '../../core/iteration';
import type { Runtime } from '../../core/runtime';
import { newTuple } from '../../core/sequences';
import type { PyObject, PyType } from '../../core/types';
import { canBeReferent, newWeakRef, referentOf } from '../../objects/weakref';
import { addCallback, tableOf } from './container';
import { giveAttribute, withAttribute } from './library-class';
import { mappingClass } from './mapping';
import { callOn } from './parts';

export function weakKeyDictionaryClass(rt: Runtime): PyType {
  const table = 'WeakKeyTable';
  return mappingClass(rt, {
    name: 'WeakKeyDictionary',
    table,
    weakSide: 'key',
    prepare(self): void {
      giveAttribute(rt, self, 'data', newDict(rt));
      addCallback(rt, table, self, 'WeakKeyDictionary.__init__.<locals>.remove');
    },
    has: (self, key) => canBeReferent(key) && tableOf(rt, table, self).has(key),
    missing: (key) => rt.consume(newWeakRef(rt, key), (one) => error(rt, 'KeyError', one)),
    popItem(self): PyObject {
      try {
        return popLiveItem(rt, self, 0);
      } finally {
        if (rt.profile.defersWeakRemovals) forgetRemovalsDone(rt, self);
      }
    },
    references: (self) => toList(rt, callOn(rt, self, 'data', 'keys')),
  });
}

export function weakValueDictionaryClass(rt: Runtime): PyType {
  const table = 'WeakValueTable';
  return mappingClass(rt, {
    name: 'WeakValueDictionary',
    table,
    weakSide: 'value',
    prepare(self): void {
      rt.consume(newDict(rt), (data) => {
        const closure = rt.profile.weakrefModule.callbackHoldsData ? [data] : undefined;
        addCallback(rt, table, self, 'WeakValueDictionary.__init__.<locals>.remove', closure);
        giveAttribute(rt, self, 'data', rt.own(data));
      });
    },
    has: (self, key) => tableOf(rt, table, self).has(key),
    missing: (key) => error(rt, 'KeyError', key),
    popItem(self): PyObject {
      tableOf(rt, table, self).commitRemovals();
      return popLiveItem(rt, self, 1);
    },
    references(self): PyObject {
      tableOf(rt, table, self).commitRemovals();
      return toList(rt, callOn(rt, self, 'data', 'values'));
    },
  });
}

function toList(rt: Runtime, owned: PyObject): PyObject {
  return rt.consume(owned, (iterable) => call(rt, rt.types.list.object, [iterable]));
}

/** Pops from `data` until a live pair comes out. The weak reference is at `position` in a pair. */
function popLiveItem(rt: Runtime, self: PyObject, position: 0 | 1): PyObject {
  for (;;) {
    const item = rt.consume(callOn(rt, self, 'data', 'popitem') as TupleObject, ({ body }) => {
      const referent = referentOf(rt, body[position]);
      return referent && newTuple(rt, position === 0 ? [referent, body[1]] : [body[0], referent]);
    });
    if (item !== null) return item;
  }
}

/** Keeps the length right after `popitem` has thrown away entries that waited for removal. */
function forgetRemovalsDone(rt: Runtime, self: PyObject): void {
  withAttribute(rt, self, '_pending_removals', (pending) => {
    const list = pending as ListObject;
    const keys = list.body.slots.toArray();
    const waiting = withAttribute(rt, self, 'data', (data) =>
      keys.filter((key) => contains(rt, data, key)),
    );
    if (waiting.length < keys.length) rt.heap.lists.replace(list, 0, keys.length, waiting);
  });
}
