// What tools call objects, keys and variables.
import type { Container, DictBody, HeapObject, Holder } from '#given';
import type { Runtime } from '../core/runtime';
import type { StringObject } from '../core/strings';
import { type PyType, typeOf } from '../core/types';
import type { FunctionBody, GeneratorBody } from '../machine/bodies';
import type { MethodBody } from '../core/methods';
import type { Frame } from '../machine/frame';

const LONGEST_NAME = 40;

/** A few words, such as `Node`, `list` or `function on_click`. Like objects get the same ones. */
export function describe(rt: Runtime, object: HeapObject): string {
  const { types } = rt;
  const { body, type } = object;
  if (isClass(rt, object)) return `class ${short((body as PyType).name)}`;
  if (type === types.function) return `function ${short((body as FunctionBody).name)}`;
  if (type === types.generator) return `generator ${short((body as GeneratorBody).name)}`;
  if (type === types.frame) return `frame of ${short((body as Frame).code.name)}`;
  if (type === types.weakref) return 'weakref';
  if (type === types.module) return `module ${short(body as string)}`;
  if (type !== types.method) return short(type.name);
  const name = ((body as MethodBody).callable.body as { name?: unknown } | null)?.name;
  return typeof name === 'string' ? `method ${short(name)}` : 'method';
}

/** Whether an object is an instance of a class that the program itself defines. */
export function isProgramsOwn(rt: Runtime, object: HeapObject): boolean {
  const entries = typeOf(object).dict?.body.entries;
  const module = entries?.find((entry) => entry && textOf(rt, entry.key) === '__module__');
  return !!module && textOf(rt, module.value) === '__main__';
}

export function isClass(rt: Runtime, object: HeapObject): object is Container<PyType> {
  const { type, classicClass } = rt.types;
  const { layout } = typeOf(object);
  return layout === type || layout === classicClass;
}

/** The characters of a string, or undefined for any other object. */
export function textOf(rt: Runtime, object: HeapObject): string | undefined {
  const { text, bytes } = rt.types;
  const { layout } = typeOf(object);
  return layout === text || layout === bytes ? (object as StringObject).body.value : undefined;
}

export function keyText(rt: Runtime, key: HeapObject): string {
  const text = textOf(rt, key);
  if (text !== undefined) return `'${short(text)}'`;
  return key.type === rt.types.int ? short(`${key.body as number}`) : `<${describe(rt, key)}>`;
}

export function namedEntries(
  rt: Runtime,
  table: DictBody | null | undefined,
): [string, HeapObject][] {
  return (table?.entries ?? []).flatMap((entry): [string, HeapObject][] =>
    entry === null ? [] : [[short(textOf(rt, entry.key) ?? '…'), entry.value]],
  );
}

export function variablesOf(rt: Runtime, { code, slots }: Frame): [string, HeapObject][] {
  return code.localNames.flatMap((name, index): [string, HeapObject][] => {
    const slot = slots[index];
    const inCell = code.cellSlots.includes(index) || code.freeSlots.includes(index);
    const value = inCell && slot?.type === rt.types.cell ? (slot.body as Holder).value : slot;
    return value === null ? [] : [[short(name), value]];
  });
}

/** A program's text, cut to fit one line, with nothing in it that a terminal would obey. */
export function short(text: string): string {
  if (text.length <= LONGEST_NAME && !/[^ -~]/.test(text)) return text;
  const cut = text.length > LONGEST_NAME ? `${text.slice(0, LONGEST_NAME - 1)}…` : text;
  return cut.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, (bad) => `\\u{${bad.codePointAt(0)!.toString(16)}}`);
}
