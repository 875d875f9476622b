import type { TupleObject } from '#given';
import { call } from '../core/calls';
import { replaceField, valueError } from '../core/errors';
import { iterate, next, withItems } from '../core/iteration';
import { binary, isTrue } from '../core/operators';
import type { Runtime } from '../core/runtime';
import { unlessNone } from '../core/signature';
import { type PyObject, typeOf } from '../core/types';
import {
  type Applying,
  APPLYING_FIELDS,
  applying,
  iterateAll,
  nextAccepted,
  passes,
} from '../objects/iterators-lazy';
import { constructedBy, libraryType, offers } from '../objects/library';

// The iterators that pick from, or work on, the items of another.

interface SliceBody {
  iterator: PyObject | null;
  /** How many items have been taken, and the index of the next one to pass on. */
  taken: number;
  wanted: number;
  readonly stop: number;
  readonly step: number;
}

const islice = libraryType<SliceBody>('itertools.islice', 56, (rt) => ({
  owns: ['iterator'],
  ...constructedBy(rt, 'islice(iterable, first, stop?, step?)', (iterable, ...bounds) => {
    const [start, stop, step] = bounds.length === 1 ? [rt.none, ...bounds] : bounds;
    const range = 'for islice() must be None or an integer: 0 <= x <= ';
    const limit = `${range}${rt.profile.library.messages.largestIndex}.`;
    const positive = 'Step for islice() must be a positive integer or None.';
    return {
      stop: boundOf(rt, stop, 0, `Stop argument ${limit}`) ?? Infinity,
      wanted: boundOf(rt, start, 0, `Indices ${limit}`) ?? 0,
      step: boundOf(rt, step, 1, positive) ?? 1,
      taken: 0,
      iterator: iterate(rt, iterable),
    };
  }),
  next({ body }): PyObject | null {
    while (body.iterator !== null && (body.taken < body.wanted || body.taken < body.stop)) {
      const item = next(rt, body.iterator);
      if (item === null) break;
      if (body.taken++ === body.wanted) {
        body.wanted = Math.min(body.wanted + body.step, body.stop);
        return item;
      }
      rt.drop(item);
    }
    replaceField(rt, body, 'iterator', null);
    return null;
  },
}));

function boundOf(
  rt: Runtime,
  bound: PyObject | undefined,
  least: number,
  complaint: string,
): number | null {
  const given = unlessNone(rt, bound);
  if (given === null) return null;
  const value = typeOf(given).index?.(given);
  if (value === undefined || value < least) throw valueError(rt, complaint);
  return Number(value);
}

/** `failed` is set by the first item that does not pass. */
type While = Applying & { failed?: boolean };

const takewhile = libraryType<While>('itertools.takewhile', 40, (rt) => ({
  ...APPLYING_FIELDS,
  ...constructedBy(rt, 'takewhile(predicate, iterable)', (predicate, iterable) =>
    applying(rt, predicate, iterable),
  ),
  next({ body }): PyObject | null {
    const item = body.failed ? null : next(rt, body.iterator);
    if (item === null) return null;
    return rt.consume(item, () => {
      body.failed = !passes(rt, body.callable, item);
      return body.failed ? null : rt.own(item);
    });
  },
}));

const dropwhile = libraryType<While>('itertools.dropwhile', 40, (rt) => ({
  ...APPLYING_FIELDS,
  ...constructedBy(rt, 'dropwhile(predicate, iterable)', (predicate, iterable) =>
    applying(rt, predicate, iterable),
  ),
  next: ({ body }) =>
    nextAccepted(rt, body.iterator, (item) => (body.failed ||= !passes(rt, body.callable, item))),
}));

const starmap = libraryType<Applying>('itertools.starmap', 32, (rt) => ({
  ...APPLYING_FIELDS,
  ...constructedBy(rt, 'starmap(function, iterable)', (callable, iterable) =>
    applying(rt, callable, iterable),
  ),
  next({ body }): PyObject | null {
    const item = next(rt, body.iterator);
    const spread = (args: PyObject[]): PyObject => call(rt, body.callable, args);
    return item && rt.consume(item, () => withItems(rt, item, spread));
  },
}));

const compress = libraryType<{ data: PyObject; selectors: PyObject }>(
  'itertools.compress',
  32,
  (rt) => ({
    owns: ['data', 'selectors'],
    ...constructedBy(rt, 'compress(data!, selectors!)', (...iterables) =>
      rt.consume(iterateAll(rt, iterables), ({ body }: TupleObject) => ({
        data: rt.own(body[0]),
        selectors: rt.own(body[1]),
      })),
    ),
    next({ body }): PyObject | null {
      let ended = false;
      const item = nextAccepted(rt, body.data, () => {
        const selector = next(rt, body.selectors);
        ended = selector === null;
        return selector === null || rt.consume(selector, () => isTrue(rt, selector));
      });
      if (!ended) return item;
      rt.drop(item);
      return null;
    },
  }),
);

interface AccumulateBody {
  combine: PyObject | null;
  iterator: PyObject;
  total: PyObject | null;
  /** Whether `total` is an initial value that has yet to be given out. */
  startsWithTotal: boolean;
}

const accumulate = libraryType<AccumulateBody>('itertools.accumulate', 40, (rt) => ({
  owns: ['combine', 'iterator', 'total'],
  ...constructedBy(
    rt,
    `accumulate(iterable!, func=${offers(rt, 'accumulate(initial)') ? ', *, initial=' : ''})`,
    (iterable, func?: PyObject, initial?: PyObject) => {
      const [combine, total] = [unlessNone(rt, func), unlessNone(rt, initial)];
      return {
        iterator: iterate(rt, iterable),
        combine: combine && rt.own(combine),
        total: total && rt.own(total),
        startsWithTotal: total !== null,
      };
    },
  ),
  next({ body }): PyObject | null {
    const { combine, total, startsWithTotal } = body;
    body.startsWithTotal = false;
    if (startsWithTotal) return rt.own(total!);
    const item = next(rt, body.iterator);
    if (item === null) return null;
    const sum = rt.consume(item, () => {
      if (total === null) return rt.own(item);
      return combine === null ? binary(rt, total, item, '+') : call(rt, combine, [total, item]);
    });
    replaceField(rt, body, 'total', rt.own(sum));
    return sum;
  },
}));

export const SELECTING_TYPES = [islice, takewhile, dropwhile, starmap, compress, accumulate];
