import type { ListObject } from '#given';
import { newContainer } from '../core/allocation';
import { lookup } from '../core/attributes';
import { replaceField, typeError } from '../core/errors';
import { iterate, next } from '../core/iteration';
import { isFloat, isInt, newInt } from '../core/numbers';
import { binary } from '../core/operators';
import { repr, toIndex } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { newList, newTuple } from '../core/sequences';
import { refuseKeywords } from '../core/signature';
import { type PyObject, type PyType, typeOf } from '../core/types';
import { constructedBy, libraryType } from '../objects/library';

// The iterators that make a long stream out of little: `count`, `repeat`, `cycle` and `chain`.

const count = libraryType<{ value: PyObject; step: PyObject }>('itertools.count', 40, (rt) => ({
  owns: ['value', 'step'],
  ...constructedBy(rt, 'count(start=, step=)', (start?: PyObject, step?: PyObject) => {
    if ([start, step].some((given) => given !== undefined && !isNumber(rt, given))) {
      throw typeError(rt, 'a number is required');
    }
    return {
      value: start === undefined ? newInt(rt, 0) : rt.own(start),
      step: step === undefined ? newInt(rt, 1) : rt.own(step),
    };
  }),
  repr(self): string {
    const { value, step } = self.body;
    const shown = isInt(rt, step) && step.body === 1 ? [value] : [value, step];
    return `${typeOf(self).name}(${shown.map((part) => repr(rt, part)).join(', ')})`;
  },
  next({ body }): PyObject {
    const { value } = body;
    body.value = binary(rt, value, body.step, '+');
    return value;
  },
}));

function isNumber(rt: Runtime, object: PyObject): boolean {
  const converts = (name: string): boolean => lookup(rt, typeOf(object), name) !== null;
  return isInt(rt, object) || isFloat(rt, object) || converts('__int__') || converts('__float__');
}

const repeat = libraryType<{ item: PyObject; remaining: number }>('itertools.repeat', 32, (rt) => ({
  owns: ['item'],
  ...constructedBy(rt, 'repeat(object!, times=)', (item, times?: PyObject) => ({
    remaining: times === undefined ? Infinity : Math.max(0, toIndex(rt, times)),
    item: rt.own(item),
  })),
  repr(self): string {
    const { item, remaining } = self.body;
    return `${typeOf(self).name}(${repr(rt, item)}${remaining < Infinity ? `, ${remaining}` : ''})`;
  },
  next({ body }): PyObject | null {
    if (body.remaining === 0) return null;
    body.remaining -= 1;
    return rt.own(body.item);
  },
  members: () => ({
    methods: {
      '__length_hint__()'({ body }): number {
        if (body.remaining === Infinity) throw typeError(rt, 'len() of unsized object');
        return body.remaining;
      },
    },
  }),
}));

interface CycleBody {
  iterator: PyObject | null;
  isFirstPass: boolean;
  saved: ListObject;
  index: number;
}

const cycle = libraryType<CycleBody>('itertools.cycle', 40, (rt) => ({
  owns: ['iterator', 'saved'],
  ...constructedBy(rt, 'cycle(iterable)', (iterable) => ({
    iterator: iterate(rt, iterable),
    isFirstPass: true,
    saved: newList(rt),
    index: 0,
  })),
  next({ body }): PyObject | null {
    const item = body.iterator && next(rt, body.iterator);
    if (item !== null) {
      if (body.isFirstPass) rt.heap.lists.append(body.saved, item);
      return item;
    }
    body.isFirstPass = false;
    const { slots } = body.saved.body;
    if (rt.profile.library.cycleIteratesItsCopy && slots.length > 0) {
      replaceField(rt, body, 'iterator', iterate(rt, body.saved));
      return next(rt, body.iterator!);
    }
    replaceField(rt, body, 'iterator', null);
    return slots.length === 0 ? null : rt.own(slots.get(body.index++ % slots.length));
  },
}));

const chain = libraryType<{ source: PyObject | null; active: PyObject | null }>(
  'itertools.chain',
  32,
  (rt) => ({
    subclassable: true,
    owns: ['source', 'active'],
    construct(type, args, keywords): PyObject {
      refuseKeywords(rt, 'chain', keywords);
      return rt.consume(newTuple(rt, args.slice()), (iterables) => newChain(rt, type, iterables));
    },
    next({ body }): PyObject | null {
      while (body.source !== null) {
        if (body.active === null) {
          const iterable = next(rt, body.source);
          if (iterable === null) break;
          body.active = rt.consume(iterable, () => iterate(rt, iterable));
        }
        const item = next(rt, body.active);
        if (item !== null) return item;
        replaceField(rt, body, 'active', null);
      }
      replaceField(rt, body, 'source', null);
      return null;
    },
    members: () => ({
      classMethods: {
        'from_iterable(iterables)': (owner, iterables) => newChain(rt, owner.body, iterables),
      },
    }),
  }),
);

function newChain(rt: Runtime, type: PyType, iterables: PyObject): PyObject {
  return newContainer(rt, type, { source: iterate(rt, iterables), active: null });
}

export const SOURCE_TYPES = [count, repeat, cycle, chain];
