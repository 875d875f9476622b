import { type DictObject, type ListObject, Slots } from '#given';
import { CONVERSIONS, FORMAT_HAS_SPEC, Op } from '../compiler/bytecode';
import { call } from '../core/calls';
import { findAttribute } from '../core/attributes';
import { dictEntries, dictFind, getByName, isDict } from '../core/dicts';
import { type Raised, typeError, valueError } from '../core/errors';
import { isIterable, iterate, next, storedItems } from '../core/iteration';
import { format, repr, str } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { newStr, type StringObject } from '../core/strings';
import { type PyObject, typeName } from '../core/types';
import { dictOfPairs, updateDict } from '../objects/dict-merge';
import { listFrom } from '../objects/list-extend';
import { calleeName } from './spread-calls';
import type { Frame } from './frame';
import { cutStack, dropTop, replaceTop } from './frame-lifetime';
import { finish } from './operand-order';
import { isSpecialized } from './specializing';

// Putting values together, and taking them apart.

export function buildDict(rt: Runtime, frame: Frame, count: number): void {
  finish(rt, frame, Op.BuildDict, 2 * count, dictOfPairs(rt, frame.peekAll(2 * count)));
}

/** `{**mapping}` or, if `isCall`, `f(**mapping)`. */
export function mergeMapping(rt: Runtime, frame: Frame, depth: number, isCall: boolean): void {
  const mapping = frame.peek(1);
  const target = frame.peek(depth + 1) as DictObject;
  const callee = isCall ? calleeName(rt, frame.peek(depth + 3)) : '';
  if (!isDict(rt, mapping)) {
    const keys = findAttribute(rt, mapping, 'keys');
    rt.drop(keys);
    if (keys === null && isCall)
      throw typeError(
        rt,
        `${callee} argument after ** must be a mapping, not ${typeName(mapping)}`,
      );
    if (keys === null) throw typeError(rt, `'${typeName(mapping)}' object is not a mapping`);
  } else if (isCall) {
    const repeated = dictEntries(mapping).find(({ key }) => dictFind(rt, target, key) >= 0);
    if (repeated)
      throw typeError(
        rt,
        `${callee} got multiple values for keyword argument ${repr(rt, repeated.key)}`,
      );
  }
  updateDict(rt, target, mapping);
  dropTop(rt, frame, 1);
}

export function buildString(rt: Runtime, frame: Frame, count: number): void {
  let text = '';
  for (let depth = count; depth > 0; depth--)
    text += (frame.peek(depth) as StringObject).body.value;
  replaceTop(rt, frame, count, newStr(rt, text));
}

export function formatValue(rt: Runtime, frame: Frame, flags: number): void {
  const count = flags & FORMAT_HAS_SPEC ? 2 : 1;
  const value = frame.peek(count);
  const spec = count === 2 ? (frame.peek(1) as StringObject).body.value : '';
  const conversion = CONVERSIONS[flags & 3];
  if (conversion === '' && spec === '' && value.type === rt.types.str)
    return cutStack(rt, frame, frame.sp - count + 1);

  const converted =
    conversion === ''
      ? rt.own(value)
      : conversion === 'a'
        ? call(rt, getByName(rt, rt.builtins, 'ascii')!, [value])
        : newStr(rt, (conversion === 's' ? str : repr)(rt, value));
  replaceTop(
    rt,
    frame,
    count,
    newStr(
      rt,
      rt.consume(converted, (object) => format(rt, object, spec)),
    ),
  );
}

/** Replaces an iterable with its items, the first on top. `after` is -1 if no target is starred. */
export function unpack(rt: Runtime, frame: Frame, before: number, after: number): void {
  const source = frame.peek(1);
  const { specializes } = rt.profile.machine;
  const stored =
    after < 0 && (!specializes || isSpecialized(rt, frame)) ? storedItems(rt, source) : null;
  const items = stored?.length === before ? stored : takeItems(rt, source, before, after);
  frame.pop();
  for (let index = items.length - 1; index >= 0; index--)
    frame.push(items === stored ? rt.own(items[index]) : items[index]);
  rt.drop(source);
}

function takeItems(rt: Runtime, source: PyObject, before: number, after: number): PyObject[] {
  const { messages } = rt.profile.machine;
  if (!isIterable(rt, source)) throw typeError(rt, messages.cannotUnpack(typeName(source)));
  const items: PyObject[] = [];
  const fail = (message: string): Raised => valueError(rt, message);
  try {
    rt.consume(iterate(rt, source), (iterator) => {
      while (items.length < before + Number(after < 0)) {
        const item = next(rt, iterator);
        if (item === null) break;
        items.push(item);
      }
      if (after >= 0 && items.length === before) items.push(listFrom(rt, iterator));
    });
    const wanted = before + Math.max(after, 0);
    const found =
      after >= 0 && items.length > before
        ? before + (items[before] as ListObject).body.slots.length
        : items.length;
    if (found < wanted) throw fail(messages.tooFewToUnpack(wanted, found, after >= 0));
    if (after < 0 && items.length > wanted) {
      const known = isDict(rt, source)
        ? source.body.used
        : (storedItems(rt, source)?.length ?? null);
      throw fail(messages.tooManyToUnpack(wanted, known));
    }
  } catch (thrown) {
    rt.dropAll(items);
    throw thrown;
  }
  if (after <= 0) return items;
  // The last items leave the starred list, which keeps its block.
  const { body } = items[before] as ListObject;
  const rest = body.slots.toArray();
  body.slots = new Slots(rest.slice(0, -after));
  return [...items, ...rest.slice(-after)];
}
