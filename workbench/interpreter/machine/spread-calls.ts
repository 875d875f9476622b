import type { DictObject, TupleObject } from '#given';
import { call } from '../core/calls';
import { dictEntries, newDict } from '../core/dicts';
import { typeError } from '../core/errors';
import { isIterable, withItems } from '../core/iteration';
import { spreadKeywords, withPacking } from '../core/packing';
import type { Runtime } from '../core/runtime';
import { newTuple } from '../core/sequences';
import { isStr } from '../core/strings';
import { type PyObject, typeName } from '../core/types';
import { isReadAsTable, updateDict } from '../objects/dict-merge';
import type { FunctionObject } from './bodies';
import type { MethodObject } from '../core/methods';
import type { Frame } from './frame';
import { replaceTop } from './frame-lifetime';
import { frameForCall } from './functions';
import { startCall } from './calling';

/** `callable(*iterable, **mapping)`. Returns as `callFromStack` does. */
export function callSpread(rt: Runtime, frame: Frame, hasMapping: boolean): Frame | null {
  const base = frame.sp - (hasMapping ? 3 : 2);
  const { slots } = frame;
  const convert = (index: number, converted: PyObject): void => {
    const original = slots[index];
    slots[index] = converted;
    rt.drop(original);
  };
  const iterable = slots[base + 1]!;
  if (!isIterable(rt, iterable)) {
    throw typeError(
      rt,
      `${calleeName(rt, slots[base]!)} argument after * must be an iterable, not ${typeName(iterable)}`,
    );
  }
  if (iterable.type !== rt.types.tuple)
    convert(
      base + 1,
      withItems(rt, iterable, (items) => newTuple(rt, items)),
    );
  if (hasMapping && !isReadAsTable(rt, slots[base + 2]!)) {
    const dict = newDict(rt);
    frame.push(dict);
    updateDict(rt, dict, slots[base + 2]!);
    convert(base + 2, frame.pop());
  }

  const entries = hasMapping ? dictEntries(slots[base + 2] as DictObject) : [];
  const keywords = entries.map(({ key }) => {
    if (isStr(rt, key)) return key.body.value;
    throw typeError(rt, 'keywords must be strings');
  });
  const args = [...(slots[base + 1] as TupleObject).body, ...entries.map(({ value }) => value)];
  const names = keywords.length > 0 ? keywords : null;
  const callee = slots[base] as FunctionObject;
  const [tuple, dict] = [slots[base + 1] as TupleObject, names && (slots[base + 2] as DictObject)];
  // Python 2 copies the tuple, so the callee finds none that it can use.
  const copies = rt.profile.machine.tuplesTakeArguments;
  return withPacking(rt, { args: copies ? [] : args, keywords: names, tuple, dict }, () => {
    if (
      callee.type === rt.types.function &&
      !copies &&
      (names === null || rt.profile.machine.callsMoveArguments)
    ) {
      const spread = spreadKeywords(rt, args, names);
      try {
        return startCall(rt, frame, base, callee, frameForCall(rt, callee, args, names));
      } finally {
        rt.drop(spread);
      }
    }
    replaceTop(rt, frame, frame.sp - base, call(rt, callee, args, names));
    rt.heap.thresholds.collectIfDue();
    return null;
  });
}

/** How an error about a call's `*` or `**` names the callable. */
export function calleeName(rt: Runtime, callable: PyObject): string {
  if (callable.type === rt.types.method)
    return calleeName(rt, (callable as MethodObject).body.callable);
  if (callable.type !== rt.types.function) return `${typeName(callable)} object`;
  const { name, qualifiedName, module } = (callable as FunctionObject).body;
  const qualified = rt.profile.machine.qualifiesBuiltins && module !== null && isStr(rt, module);
  return qualified ? `${module.body.value}.${qualifiedName}()` : `${name}()`;
}
