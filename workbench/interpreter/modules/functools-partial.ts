import type { DictObject, TupleObject } from '#given';
import { newContainer } from '../core/allocation';
import { call, splitArguments } from '../core/calls';
import { dictEntries, newDict, setByName } from '../core/dicts';
import { typeError } from '../core/errors';
import { storedAttributes } from '../core/instances';
import { repr, showOnce } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { newTuple } from '../core/sequences';
import { isStr } from '../core/strings';
import { type Arguments, type Keywords, type PyObject, typeName, typeOf } from '../core/types';
import { newMethod } from '../core/methods';
import { libraryType } from '../objects/library';

/** Arguments that are kept for a later call. */
interface Stored {
  args: TupleObject;
  named: DictObject | null;
}

interface PartialBody extends Stored {
  callable: PyObject;
  named: DictObject;
}

export function storeKeywords(rt: Runtime, named: Iterable<[string, PyObject]>): DictObject {
  const dict = newDict(rt);
  for (const [name, value] of named) setByName(rt, dict, name, value);
  return dict;
}

function keywordsIn(rt: Runtime, dict: DictObject | null): [string, PyObject][] {
  if (dict === null) return [];
  return dictEntries(dict).map(({ key, value }) => {
    if (isStr(rt, key)) return [key.body.value, value];
    throw typeError(rt, 'keywords must be strings');
  });
}

/** Calls with the stored arguments and then the given ones, whose keywords win. */
export function callWithStored(
  rt: Runtime,
  callable: PyObject,
  stored: Stored,
  args: Arguments,
  keywords: Keywords,
): PyObject {
  const given = splitArguments(args, keywords);
  const named = new Map([...keywordsIn(rt, stored.named), ...given.named]);
  // The call may change the stored dict, so it cannot borrow from it.
  const values = [...named.values()].map((value) => rt.own(value));
  try {
    const all = [...stored.args.body, ...given.positional, ...values];
    return call(rt, callable, all, named.size === 0 ? null : [...named.keys()]);
  } finally {
    rt.dropAll(values);
  }
}

/** Shows an object as the call that made it, in the versions that do. */
export function showCall(
  rt: Runtime,
  self: PyObject,
  args: Arguments,
  named: DictObject | null,
): string {
  if (!rt.profile.library.callablesShowArguments) return rt.types.object.repr!(self);
  return showOnce(rt, self, '...', () => {
    const parts = [
      ...args.map((argument) => repr(rt, argument)),
      ...keywordsIn(rt, named).map(([name, value]) => `${name}=${repr(rt, value)}`),
    ];
    return `${typeName(self)}(${parts.join(', ')})`;
  });
}

export const partialType = libraryType<PartialBody>('functools.partial', 56, (rt) => ({
  subclassable: true,
  weakReferenceable: true,
  hasDict: true,
  owns: ['callable', 'args', 'named'],
  dropOrder: ['callable', 'args', 'named', '__dict__'],
  construct(type, args, keywords): PyObject {
    const { positional, named } = splitArguments(args, keywords);
    const [callable, ...rest] = positional;
    if (callable === undefined) throw typeError(rt, "type 'partial' takes at least one argument");
    if (typeOf(callable).call === undefined) {
      throw typeError(rt, 'the first argument must be callable');
    }
    const mayFlatten = rt.profile.library.flattensPartials && storedAttributes(callable) === null;
    const inner = mayFlatten && callable.type === type ? (callable.body as PartialBody) : null;
    return newContainer(rt, type, {
      callable: rt.own(inner?.callable ?? callable),
      args: newTuple(rt, [...(inner?.args.body ?? []), ...rest]),
      named: storeKeywords(rt, [...keywordsIn(rt, inner?.named ?? null), ...named]),
    });
  },
  call: ({ body }, args, keywords) => callWithStored(rt, body.callable, body, args, keywords),
  repr: (self) => showCall(rt, self, [self.body.callable, ...self.body.args.body], self.body.named),
  get: rt.profile.library.partialsBind
    ? (self, instance): PyObject => bindTo(rt, self, instance)
    : undefined,
  members: () => ({
    attributes: {
      func: ({ body }) => rt.own(body.callable),
      args: ({ body }) => rt.own(body.args),
      keywords: ({ body }) => rt.own(body.named),
    },
  }),
}));

/** The `__get__` of a callable that becomes a method, as a function does. */
export function bindTo(rt: Runtime, callable: PyObject, instance: PyObject | null): PyObject {
  return instance === null ? rt.own(callable) : newMethod(rt, callable, instance);
}
