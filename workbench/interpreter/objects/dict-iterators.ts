import type { Container, DictObject, Entry, TupleObject } from '#given';
import { newContainer } from '../core/allocation';
import { containerType, type TypeDefinition } from '../core/define';
import { error, replaceField } from '../core/errors';
import type { Runtime } from '../core/runtime';
import { newTuple } from '../core/sequences';
import type { PyObject } from '../core/types';
import { nextTuple } from './iterators-tuples';

export type DictPart = 'keys' | 'values' | 'items';

/** The contents of a view, such as `dict.keys()` returns. It owns the dict. */
export class DictView {
  constructor(
    readonly dict: DictObject,
    readonly part: DictPart,
    /** False for the view of an OrderedDict, which has an order of its own. */
    readonly followsTable = true,
  ) {}
}

/** What iterating over an exact dict or a view would read, or null for anything else. */
export function asDictPart(rt: Runtime, object: PyObject): DictView | null {
  if (object.type === rt.types.dict) return new DictView(object as DictObject, 'keys');
  return object.body instanceof DictView && object.body.followsTable ? object.body : null;
}

interface Cursor {
  /** Null once the end has been reached. */
  dict: DictObject | null;
  /** The pair that an iterator over items fills again, whenever nobody else has kept it. */
  pair: TupleObject | null;
  position: number;
  /** The dict's length when iteration began, or -1 once it has been seen to change. */
  used: number;
  remaining: number;
}

function iteratorType(part: DictPart, step: 1 | -1): TypeDefinition {
  const name = `${step === 1 ? '' : 'reverse'}${part.slice(0, -1)}iterator`;
  return containerType<Cursor>((rt) => ({
    name: `${rt.profile.containerTypes.classicDicts ? 'dictionary-' : 'dict_'}${name}`,
    size: 56,
    owns: ['dict', 'pair'],
    next({ body }): PyObject | null {
      const entry = advance(rt, body, step);
      if (entry === null) return null;
      if (body.pair !== null) return nextPair(rt, body.pair, entry);
      return rt.own(part === 'keys' ? entry.key : entry.value);
    },
    members: () => ({
      methods: {
        '__length_hint__()': ({ body }) =>
          body.dict?.body.used === body.used ? body.remaining : 0,
      },
    }),
  }));
}

function advance(rt: Runtime, cursor: Cursor, step: number): Entry | null {
  if (cursor.dict === null) return null;
  const { entries, used } = cursor.dict.body;
  if (used !== cursor.used) {
    cursor.used = -1;
    throw error(rt, 'RuntimeError', 'dictionary changed size during iteration');
  }
  while (entries[cursor.position] === null) cursor.position += step;
  const entry = entries[cursor.position] ?? null;
  const isSurplus =
    cursor.remaining === 0 && step === 1 && rt.profile.containerTypes.dictsHaveUnion;
  if (entry === null || isSurplus) {
    replaceField(rt, cursor, 'dict', null);
    if (entry === null) return null;
    throw error(rt, 'RuntimeError', 'dictionary keys changed during iteration');
  }
  cursor.position += step;
  cursor.remaining -= 1;
  return entry;
}

function nextPair(rt: Runtime, pair: TupleObject, { key, value }: Entry): PyObject | null {
  const items = [rt.own(key), rt.own(value)];
  return nextTuple(rt, pair, (index) => items[index]);
}

function iteratorTypes(step: 1 | -1): Record<DictPart, TypeDefinition> {
  const [keys, values] = [iteratorType('keys', step), iteratorType('values', step)];
  return { keys, values, items: iteratorType('items', step) };
}

const FORWARDS = iteratorTypes(1);
const BACKWARDS = iteratorTypes(-1);

export function newDictIterator(
  rt: Runtime,
  dict: DictObject,
  part: DictPart,
  backwards = false,
): Container {
  const { used, entries } = dict.body;
  const position = backwards ? entries.length - 1 : 0;
  const cursor: Cursor = { dict: rt.own(dict), pair: null, position, used, remaining: used };
  const iterator = newContainer(rt, rt.once((backwards ? BACKWARDS : FORWARDS)[part]), cursor);
  if (part === 'items') cursor.pair = newTuple(rt, [rt.none, rt.none]);
  return iterator;
}
