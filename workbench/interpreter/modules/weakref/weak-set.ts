import type { WeakMembers } from '#given';
import type { Comparison } from '../../compiler/bytecode';
import { callMethod } from '../../core/attributes';
import { call } from '../../core/calls';
import { error } from '../../core/errors';
import { contains, forEach } from '../../core/iteration';
import type { FixedMethod } from '../../core/natives';
import { compare } from '../../core/operators';
import { hashOf, lengthOf, repr } from '../../core/protocols';
import type { Runtime } from '../../core/runtime';
import { newList } from '../../core/sequences';
import { isInstance, type PyObject, type PyType, typeOf } from '../../core/types';
import { canBeReferent, newWeakRef, referentOf } from '../../objects/weakref';
import { addCallback, tableOf } from './container';
import { giveAttribute, libraryClass, type Methods, withAttribute } from './library-class';
import { callOn } from './parts';
import { KEYS, newWalk } from './walk';

export function weakSetClass(rt: Runtime): PyType {
  const showData: Methods = {
    '__repr__()': (self) => withAttribute(rt, self, 'data', (data) => repr(rt, data)),
  };
  return libraryClass(rt, {
    name: 'WeakSet',
    module: '_weakrefset',
    base: rt.types.object,
    methods: {
      ...memberMethods(rt),
      ...algebraMethods(rt),
      ...comparisonMethods(rt),
      ...(rt.profile.weakrefModule.setShowsData && showData),
    },
    values: { __hash__: rt.none },
  });
}

function membersOf(rt: Runtime, self: PyObject): WeakMembers {
  return tableOf(rt, 'WeakSetTable', self);
}

/** Calls a method that changes `data`, which must first be rid of the dead. */
function changeData(rt: Runtime, self: PyObject, method: string, ...args: PyObject[]): PyObject {
  membersOf(rt, self).commitRemovals();
  return callOn(rt, self, 'data', method, ...args);
}

function update(rt: Runtime, self: PyObject, other: PyObject): void {
  membersOf(rt, self).commitRemovals();
  forEach(rt, other, (item) => rt.drop(callMethod(rt, self, 'add', [item])));
}

function memberMethods(rt: Runtime): Methods {
  return {
    '__init__(data=)'(self, data = rt.none): void {
      giveAttribute(rt, self, 'data', call(rt, rt.types.set.object));
      addCallback(rt, 'WeakSetTable', self, 'WeakSet.__init__.<locals>._remove');
      if (data !== rt.none) rt.drop(callMethod(rt, self, 'update', [data]));
    },
    '__len__()': (self) => membersOf(rt, self).size(),
    '__contains__(item!)': (self, item) => canBeReferent(item) && membersOf(rt, self).has(item),
    '__iter__()': (self) => newWalk(rt, 'WeakSetTable', self, KEYS, 'WeakSet.__iter__'),
    'add(item!)': (self, item) => membersOf(rt, self).add(item),
    'discard(item!)': (self, item) => void membersOf(rt, self).delete(item),
    'remove(item!)'(self, item): void {
      if (membersOf(rt, self).delete(item)) return;
      throw rt.consume(newWeakRef(rt, item), (reference) => error(rt, 'KeyError', reference));
    },
    'clear()': (self) => changeData(rt, self, 'clear'),
    'copy()': (self) => call(rt, typeOf(self).object, [self]),
    'pop()'(self): PyObject {
      membersOf(rt, self).commitRemovals();
      while (membersOf(rt, self).size() > 0) {
        const item = rt.consume(callOn(rt, self, 'data', 'pop'), (one) => referentOf(rt, one));
        if (item !== null) return rt.own(item);
      }
      throw error(rt, 'KeyError', 'pop from empty WeakSet');
    },
  };
}

/** Lends `use` a list of what `pick` makes, owned, from each item of the iterables. */
function withPicked<Value>(
  rt: Runtime,
  iterables: readonly PyObject[],
  pick: (item: PyObject) => PyObject | null,
  use: (list: PyObject) => Value,
): Value {
  return rt.consume(newList(rt), (list) => {
    for (const iterable of iterables) {
      forEach(rt, iterable, (item) => {
        const picked = pick(item);
        if (picked !== null) rt.consume(picked, () => rt.heap.lists.append(list, picked));
      });
    }
    return use(list);
  });
}

/** Lends `use` a list of weak references to an iterable's items. */
function withReferences<Value>(
  rt: Runtime,
  iterable: PyObject,
  callback: PyObject,
  use: (list: PyObject) => Value,
): Value {
  const refer = (item: PyObject): PyObject =>
    rt.consume(newWeakRef(rt, item, callback), (reference) => {
      // The item may not outlive this step, and a dead reference cannot work out its hash.
      hashOf(rt, reference);
      return rt.own(reference);
    });
  return withPicked(rt, [iterable], refer, use);
}

type Operation = (self: PyObject, other: PyObject) => PyObject;
type Update = (self: PyObject, other: PyObject) => void;

function algebraMethods(rt: Runtime): Methods {
  const updateData = (self: PyObject, method: string, other: PyObject, callback = rt.none): void =>
    rt.drop(withReferences(rt, other, callback, (list) => changeData(rt, self, method, list)));
  const clear = (self: PyObject): void => rt.drop(changeData(rt, self, 'clear'));
  const subtract: Update = (self, other) =>
    self === other ? clear(self) : updateData(self, 'difference_update', other);
  const narrow: Update = (self, other) => updateData(self, 'intersection_update', other);
  const toggle: Update = (self, other) =>
    self === other
      ? clear(self)
      : withAttribute(rt, self, '_remove', (remove) =>
          updateData(self, 'symmetric_difference_update', other, remove),
        );

  const onCopy =
    (change: Update): Operation =>
    (self, other) =>
      rt.consume(callMethod(rt, self, 'copy'), (copy) => {
        change(copy, other);
        return rt.own(copy);
      });
  const gather = (
    self: PyObject,
    iterables: PyObject[],
    wanted: (item: PyObject) => boolean,
  ): PyObject =>
    withPicked(
      rt,
      iterables,
      (item) => (wanted(item) ? rt.own(item) : null),
      (list) => call(rt, typeOf(self).object, [list]),
    );
  const union: Operation = (self, other) => gather(self, [self, other], () => true);
  const intersection: Operation = (self, other) =>
    gather(self, [other], (item) => contains(rt, self, item));

  /** An operation's four spellings: by name and as an operator, each also in place. */
  const spellings = (
    name: string,
    updateName: string,
    stem: string,
    make: Operation,
    change: Update,
  ): Methods => ({
    [`${name}(other!)`]: make,
    [`__${stem}__(other!)`]: make,
    [`${updateName}(other!)`]: change,
    [`__i${stem}__(other!)`](self, other): PyObject {
      change(self, other);
      return rt.own(self);
    },
  });
  return {
    ...spellings('union', 'update', 'or', union, (self, other) => update(rt, self, other)),
    ...spellings('intersection', 'intersection_update', 'and', intersection, narrow),
    ...spellings('difference', 'difference_update', 'sub', onCopy(subtract), subtract),
    ...spellings(
      'symmetric_difference',
      'symmetric_difference_update',
      'xor',
      onCopy(toggle),
      toggle,
    ),
    'isdisjoint(other!)': (self, other) =>
      rt.consume(intersection(self, other), (common) => lengthOf(rt, common) === 0),
  };
}

function comparisonMethods(rt: Runtime): Methods {
  const order =
    (operator: Comparison): FixedMethod<PyObject> =>
    (self, other) =>
      rt.consume(
        withReferences(rt, other, rt.none, (list) => call(rt, rt.types.set.object, [list])),
        (references) =>
          withAttribute(rt, self, 'data', (data) => compare(rt, data, references, operator)),
      );
  const equality =
    (operator: Comparison): FixedMethod<PyObject> =>
    (self, other) =>
      isInstance(other, typeOf(self)) ? order(operator)(self, other) : rt.own(rt.notImplemented);
  return {
    'issubset(other!)': order('<='),
    'issuperset(other!)': order('>='),
    '__le__(other)': order('<='),
    '__ge__(other)': order('>='),
    '__lt__(other)': order('<'),
    '__gt__(other)': order('>'),
    '__eq__(other)': equality('=='),
    '__ne__(other)': equality('!='),
  };
}
