import type { DictObject, TupleObject } from '#given';
import { newDict, setByName } from './dicts';
import type { Runtime } from './runtime';
import { newTuple } from './sequences';
import { nameObject } from './strings';
import type { Arguments, Keywords, PyObject } from './types';

// C's older calling convention passes a tuple of arguments and a dict of keywords. The model passes
// arrays, and makes those two objects beside them, because `sys.getrefcount` and `gc.get_count` see
// them. A callee that hands its own arrays on, as a class does to `__init__`, reuses the objects.

/** The arrays of the innermost such call, and the objects that stand for them, borrowed. */
export interface Packing {
  readonly args: Arguments;
  readonly keywords: Keywords;
  readonly tuple: TupleObject | null;
  readonly dict: DictObject | null;
}

/** Runs a call whose arguments are in this tuple and dict already. */
export function withPacking<Value>(rt: Runtime, packing: Packing, run: () => Value): Value {
  const outer = rt.packing;
  rt.packing = packing;
  try {
    return run();
  } finally {
    rt.packing = outer;
  }
}

/** Holds a call's arguments in a tuple and a dict while `run` runs. */
export function packed<Value>(
  rt: Runtime,
  args: Arguments,
  keywords: Keywords,
  run: () => Value,
): Value {
  const outer = rt.packing;
  if (outer?.args === args || (args.length === 0 && keywords === null)) return run();
  const count = args.length - (keywords?.length ?? 0);
  const gather = (): DictObject | null => keywords && keywordDict(rt, args, keywords);
  // Python 2 works down from the top of its stack, where the keywords are.
  const early = rt.profile.machine.tuplesTakeArguments ? gather() : null;
  const tuple = count === 0 ? null : newTuple(rt, keywords === null ? args : args.slice(0, count));
  const dict = early ?? gather();
  rt.packing = { args, keywords, tuple, dict };
  try {
    return run();
  } finally {
    rt.packing = outer;
    rt.drop(tuple);
    rt.drop(dict);
  }
}

function keywordDict(rt: Runtime, args: Arguments, keywords: readonly string[]): DictObject {
  if (rt.packing?.keywords === keywords) return rt.own(rt.packing.dict!);
  const pairs = keywords.map((name, index) => [name, args.at(index - keywords.length)!] as const);
  // Python 2 takes keywords off its stack, so the last comes first.
  const fromStack = rt.profile.machine.tuplesTakeArguments;
  const dict = newDict(rt, fromStack ? 0 : pairs.length);
  for (const [name, value] of fromStack ? pairs.reverse() : pairs) setByName(rt, dict, name, value);
  return dict;
}

/** The positional arguments as a tuple, owned: the one that they came in, if there is one. */
export function argumentTuple(rt: Runtime, args: Arguments, keywords: Keywords): TupleObject {
  const tuple = rt.packing?.args === args ? rt.packing.tuple : null;
  return tuple === null
    ? newTuple(rt, args.slice(0, args.length - (keywords?.length ?? 0)))
    : rt.own(tuple);
}

/** The tuple into which C spreads a dict of keywords for a Python function, owned. Null if none. */
export function spreadKeywords(rt: Runtime, args: Arguments, keywords: Keywords): PyObject | null {
  if (keywords === null || rt.packing?.keywords !== keywords) return null;
  const names = keywords.map((name) => nameObject(rt, name));
  const values = rt.profile.machine.spreadsKeywordsInPairs ? args.slice(-names.length) : [];
  return newTuple(rt, [...names, ...values]);
}
