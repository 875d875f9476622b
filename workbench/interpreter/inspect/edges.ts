// An object's references as a programmer thinks of them, which is the same on every version: it
// holds its attributes, not a `__dict__`, and a function holds what it captures, not cells.
import type { Edge, HeapObject, Holder, Slots } from '#given';
import { isDict } from '../core/dicts';
import { storedAttributes } from '../core/instances';
import type { AttributeBody } from '../core/natives';
import type { Runtime } from '../core/runtime';
import { isList, isTuple } from '../core/sequences';
import { isUserClass, type PyType, typeOf } from '../core/types';
import type { FunctionBody, GeneratorBody } from '../machine/bodies';
import type { Frame } from '../machine/frame';
import { isClass, isProgramsOwn, keyText, namedEntries, short, textOf, variablesOf } from './names';

export interface LabelledEdge extends Edge {
  /** Part of a cycle that every class or module has, such as a function's `__globals__`. */
  readonly structural: boolean;
}

/** A null label accounts for a reference that is not shown. */
type AddEdge = (label: string | null, to: HeapObject, structural?: boolean) => void;

/** What Python calls the fields of builtin objects, by `type.field` or by the field alone. */
const FIELD_NAMES: ReadonlyMap<string, string> = new Map([
  ['method.callable', '__func__'],
  ['instancemethod.callable', '__func__'],
  ['partial.callable', 'func'],
  ['partial.named', 'keywords'],
  ['traceback.next', 'tb_next'],
  ['traceback.frame', 'tb_frame'],
  ['cell.value', 'cell_contents'],
  ['keywordDefaults', '__kwdefaults__'],
  ['mroTuple', '__mro__'],
  ['basesTuple', '__bases__'],
  ['subject', 'obj'],
  ...'self traceback context cause defaults closure globals code callback annotations'
    .split(' ')
    .map((field): [string, string] => [field, `__${field}__`]),
]);

/** The references that an object owns. */
export function edgesFrom(rt: Runtime, from: HeapObject): LabelledEdge[] {
  const { types } = rt;
  if (from.type.traverse === undefined) return [];
  const edges: LabelledEdge[] = [];
  const named = new Set<HeapObject>();
  const add: AddEdge = (label, to, structural = false) => {
    named.add(to);
    if (label === null) return;
    edges.push({ from, label, to, structural: structural || to.type === types.module });
  };

  addAttributes(rt, from, add);
  addContents(rt, from, add);
  from.type.traverse(from, (to) => {
    if (named.has(to)) return;
    const label = fieldLabel(from, to);
    add(label, to, isStructural(rt, from, label));
  });
  return edges;
}

function isStructural(rt: Runtime, from: HeapObject, label: string): boolean {
  const isDescriptor = (from.body as Partial<AttributeBody> | null)?.accessor !== undefined;
  if (label !== '.__class__') return isDescriptor || ['.__mro__', '.__globals__'].includes(label);
  // A library's class may keep a register of its instances, as `weakref.finalize` does.
  return !isProgramsOwn(rt, from);
}

function addAttributes(rt: Runtime, object: HeapObject, add: AddEdge): void {
  const attributes = storedAttributes(object);
  attributes?.slots?.forEach(({ value }, index) => {
    if (value !== null) add(`.${slotName(rt, typeOf(object), index)}`, value);
  });
  const dict = (isClass(rt, object) ? (object.body as PyType).dict : attributes?.dict) ?? null;
  // A dict that something else holds as well is an object in its own right.
  if (dict !== null && dict.refcount > 1) return add('.__dict__', dict);
  if (dict !== null) add(null, dict);
  for (const entry of (dict?.body ?? attributes?.table)?.entries ?? []) {
    if (entry === null) continue;
    const name = textOf(rt, entry.key);
    add(name === undefined ? '.__dict__[…]' : `.${short(name)}`, entry.value);
    add(name === undefined ? 'has key' : null, entry.key);
  }
}

function addContents(rt: Runtime, object: HeapObject, add: AddEdge): void {
  const { body, type } = object;
  if (type === rt.types.function) return addCaptures(body as FunctionBody, add);
  if (type === rt.types.frame && (body as Frame).belongsToObject)
    return addFrame(rt, body as Frame, add);
  if (type === rt.types.generator) {
    const { frame } = body as GeneratorBody;
    if (frame === null || frame.state === 'finished') return;
    if (frame.object !== null) add(null, frame.object);
    return addFrame(rt, frame, add);
  }

  if (isTuple(rt, object)) object.body.forEach((item, index) => add(`[${index}]`, item));
  else if (isList(rt, object)) addItems(object.body.slots, add);
  else if (isDict(rt, object)) {
    for (const entry of object.body.entries) {
      if (entry === null) continue;
      add(`[${keyText(rt, entry.key)}]`, entry.value);
      add(entry.key.type.isContainer ? 'has key' : null, entry.key);
    }
  }
}

/** Ints that a list has not read yet stay unread. */
function addItems(slots: Slots, add: AddEdge): void {
  for (const index of slots.readIndices().reverse()) add(`[${index}]`, slots.get(index));
}

function addCaptures({ closure, code }: FunctionBody, add: AddEdge): void {
  if (closure === null) return;
  const { freeSlots, localNames } = code.body.code;
  add(null, closure);
  closure.body.forEach((cell, index) => {
    const name = localNames[freeSlots[index]];
    const { value } = cell.body as Holder;
    if (value !== null) add(`captures ${short(name)}`, value, name === '__class__');
  });
}

function addFrame(rt: Runtime, frame: Frame, add: AddEdge): void {
  const { backObject, globals, namespace, slots, code } = frame;
  for (const [name, value] of variablesOf(rt, frame)) add(`local ${name}`, value);
  for (const index of [...code.cellSlots, ...code.freeSlots]) {
    const cell = slots[index];
    if (cell !== null) add(null, cell);
  }
  if (backObject !== null) add('.f_back', backObject);
  if (frame.function !== null) add('runs', frame.function);
  add('.f_globals', globals, true);
  if (namespace !== null && namespace !== globals) add('.f_locals', namespace);
  for (const value of slots.slice(code.localNames.length, frame.sp))
    if (value !== null) add('works on', value);
  for (let { block } = frame; block !== null; block = block.outer)
    if (block.exception !== null) add('handles', block.exception);
}

/** The name of the field that holds a child, for a type that has no better way to say. */
function fieldLabel(holder: HeapObject, child: HeapObject): string {
  const type = typeOf(holder);
  if (isUserClass(type) && child === type.object) return '.__class__';
  const body = holder.body as Record<string, unknown> | null;
  for (const field in body) {
    if (body[field] !== child) continue;
    return `.${FIELD_NAMES.get(`${type.layout.name}.${field}`) ?? FIELD_NAMES.get(field) ?? field}`;
  }
  return 'holds';
}

/** A class numbers its `__slots__` in alphabetical order, after those of its base. */
function slotName(rt: Runtime, type: PyType, index: number): string {
  const owner = type.mro.findLast(({ slotCount }) => slotCount > index) ?? type;
  const names = namedEntries(rt, owner.dict?.body)
    .filter(([, value]) => value.type.name === 'member_descriptor')
    .map(([name]) => name)
    .sort();
  return names[index - (owner.slotCount - names.length)] ?? '__slots__';
}
