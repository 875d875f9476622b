import { typeError } from './errors';
import { newInt } from './numbers';
import { packed } from './packing';
import { guardRecursion } from './recursion';
import type { Runtime } from './runtime';
import { newStr } from './strings';
import {
  type Arguments,
  type Keywords,
  type PyObject,
  type Result,
  typeName,
  typeOf,
} from './types';

/** `callable(*args)`. The arguments are borrowed, and the result is owned. */
export function call(
  rt: Runtime,
  callable: PyObject,
  args: Arguments = [],
  keywords: Keywords = null,
): PyObject {
  const type = typeOf(callable);
  if (type.call === undefined)
    throw typeError(rt, `'${typeName(callable)}' object is not callable`);
  return type.call(callable, args, keywords);
}

/** Calls for the effect alone. */
export function callAndDrop(rt: Runtime, callable: PyObject, args: Arguments = []): void {
  rt.drop(call(rt, callable, args));
}

/** Holds positional arguments in a tuple while `run` runs. See `packing.ts`. */
export function withArgumentTuple<Value>(rt: Runtime, args: Arguments, run: () => Value): Value {
  return packed(rt, args, null, run);
}

/** Runs a call that C makes through a type's `tp_call`, with a tuple and a dict. */
export function slotCall<Value>(
  rt: Runtime,
  args: Arguments,
  keywords: Keywords,
  run: () => Value,
): Value {
  if (!rt.profile.machine.nativeCallsAddDepth) return packed(rt, args, keywords, run);
  return guardRecursion(rt, ' while calling a Python object', () =>
    packed(rt, args, keywords, run),
  );
}

export function toObject(rt: Runtime, result: Result): PyObject {
  if (typeof result === 'object') return result;
  if (result === undefined) return rt.newNone();
  if (typeof result === 'boolean') return rt.newBool(result);
  return typeof result === 'string' ? newStr(rt, result) : newInt(rt, result);
}

/** Separates the arguments passed by position from those passed by keyword. */
export function splitArguments(
  args: Arguments,
  keywords: Keywords,
): { positional: Arguments; named: Map<string, PyObject> } {
  if (keywords === null) return { positional: args, named: new Map() };
  const count = args.length - keywords.length;
  const named = new Map(keywords.map((name, index) => [name, args[count + index]]));
  return { positional: args.slice(0, count), named };
}
