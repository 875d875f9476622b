// A read-only view of a running program, for tools. Nothing here runs Python or changes a count.
import type { Container, DictBody, Edge, HeapObject, Holder, Root, Slots } from '#given';
import { isDict } from './core/dicts';
import { storedAttributes } from './core/instances';
import type { AttributeBody } from './core/natives';
import type { Runtime } from './core/runtime';
import { isList, isTuple } from './core/sequences';
import type { StringObject } from './core/strings';
import { isUserClass, type PyType, typeOf } from './core/types';
import type { FunctionBody, GeneratorBody, MethodBody } from './machine/bodies';
import type { Frame } from './machine/frame';

export interface LabelledEdge extends Edge {
  /** Part of a cycle that every class or module has, such as a function's `__globals__`. */
  readonly structural: boolean;
}

const LONGEST_NAME = 40;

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

/**
 * Shows the heap as a programmer thinks of it, which is the same on every version: an object holds
 * its attributes, not a `__dict__`, and a function holds what it captures, not a tuple of cells.
 */
export class Inspector {
  constructor(private readonly rt: Runtime) {}

  /** Calls back before each instruction of the frames that start from now on. */
  watchInstructions(listener: (frame: Frame) => void): void {
    this.rt.onInstruction = listener;
  }

  /** The line of the program's own file that is running, or 0 if none is. */
  currentLine(): number {
    let { frame } = this.rt;
    while (frame !== null && (frame.pc === 0 || frame.code.fileName !== this.rt.services.fileName))
      frame = frame.back;
    return frame?.position().line ?? 0;
  }

  /** The program's global variables, then those of the running functions, innermost first. */
  roots(): Root[] {
    const roots: Root[] = [];
    const globals = storedAttributes(this.rt.services.importModule('__main__'))?.table;
    for (const [label, object] of this.namedEntries(globals)) roots.push({ label, object });
    for (let { frame } = this.rt; frame !== null; frame = frame.back) {
      for (const [name, object] of this.variablesOf(frame))
        roots.push({ label: `${name} in ${short(frame.code.name)}`, object });
    }
    return roots;
  }

  /** A few words, such as `Node`, `list` or `function on_click`. Like objects get the same ones. */
  describe(object: HeapObject): string {
    const { types } = this.rt;
    const { body, type } = object;
    if (this.isClass(object)) return `class ${short((body as PyType).name)}`;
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
  isProgramsOwn(object: HeapObject): boolean {
    const entries = typeOf(object).dict?.body.entries;
    const module = entries?.find((entry) => entry && this.textOf(entry.key) === '__module__');
    return !!module && this.textOf(module.value) === '__main__';
  }

  /** The references that an object owns. */
  edgesFrom(from: HeapObject): LabelledEdge[] {
    const { types } = this.rt;
    if (from.type.traverse === undefined) return [];
    const edges: LabelledEdge[] = [];
    const named = new Set<HeapObject>();
    const add: AddEdge = (label, to, structural = false) => {
      named.add(to);
      if (label === null) return;
      edges.push({ from, label, to, structural: structural || to.type === types.module });
    };

    this.addAttributes(from, add);
    this.addContents(from, add);
    from.type.traverse(from, (to) => {
      if (named.has(to)) return;
      const label = this.fieldLabel(from, to);
      add(label, to, this.isStructural(from, label));
    });
    return edges;
  }

  private isStructural(from: HeapObject, label: string): boolean {
    const isDescriptor = (from.body as Partial<AttributeBody> | null)?.accessor !== undefined;
    if (label !== '.__class__') return isDescriptor || ['.__mro__', '.__globals__'].includes(label);
    // A library's class may keep a register of its instances, as `weakref.finalize` does.
    return !this.isProgramsOwn(from);
  }

  private addAttributes(object: HeapObject, add: AddEdge): void {
    const attributes = storedAttributes(object);
    attributes?.slots?.forEach(({ value }, index) => {
      if (value !== null) add(`.${this.slotName(typeOf(object), index)}`, value);
    });
    const isClass = this.isClass(object);
    const dict = (isClass ? (object.body as PyType).dict : attributes?.dict) ?? null;
    // A dict that something else holds as well is an object in its own right.
    if (dict !== null && dict.refcount > 1) return add('.__dict__', dict);
    if (dict !== null) add(null, dict);
    for (const entry of (dict?.body ?? attributes?.table)?.entries ?? []) {
      if (entry === null) continue;
      const name = this.textOf(entry.key);
      add(name === undefined ? '.__dict__[…]' : `.${short(name)}`, entry.value);
      add(name === undefined ? 'has key' : null, entry.key);
    }
  }

  private addContents(object: HeapObject, add: AddEdge): void {
    const { rt } = this;
    const { body, type } = object;
    if (type === rt.types.function) return this.addCaptures(body as FunctionBody, add);
    if (type === rt.types.frame && (body as Frame).belongsToObject)
      return this.addFrame(body as Frame, add);
    if (type === rt.types.generator) {
      const { frame } = body as GeneratorBody;
      if (frame === null || frame.state === 'finished') return;
      if (frame.object !== null) add(null, frame.object);
      return this.addFrame(frame, add);
    }

    if (isTuple(rt, object)) object.body.forEach((item, index) => add(`[${index}]`, item));
    else if (isList(rt, object)) addItems(object.body.slots, add);
    else if (isDict(rt, object)) {
      for (const entry of object.body.entries) {
        if (entry === null) continue;
        add(`[${this.keyText(entry.key)}]`, entry.value);
        add(entry.key.type.isContainer ? 'has key' : null, entry.key);
      }
    }
  }

  private addCaptures({ closure, code }: FunctionBody, add: AddEdge): void {
    if (closure === null) return;
    const { freeSlots, localNames } = code.body.code;
    add(null, closure);
    closure.body.forEach((cell, index) => {
      const name = localNames[freeSlots[index]];
      const { value } = cell.body as Holder;
      if (value !== null) add(`captures ${short(name)}`, value, name === '__class__');
    });
  }

  private addFrame(frame: Frame, add: AddEdge): void {
    const { backObject, globals, namespace, slots, code } = frame;
    for (const [name, value] of this.variablesOf(frame)) add(`local ${name}`, value);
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

  private variablesOf({ code, slots }: Frame): [string, HeapObject][] {
    return code.localNames.flatMap((name, index): [string, HeapObject][] => {
      const slot = slots[index];
      const inCell = code.cellSlots.includes(index) || code.freeSlots.includes(index);
      const value =
        inCell && slot?.type === this.rt.types.cell ? (slot.body as Holder).value : slot;
      return value === null ? [] : [[short(name), value]];
    });
  }

  /** The name of the field that holds a child, for a type that has no better way to say. */
  private fieldLabel(holder: HeapObject, child: HeapObject): string {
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
  private slotName(type: PyType, index: number): string {
    const owner = type.mro.findLast(({ slotCount }) => slotCount > index) ?? type;
    const names = this.namedEntries(owner.dict?.body)
      .filter(([, value]) => value.type.name === 'member_descriptor')
      .map(([name]) => name)
      .sort();
    return names[index - (owner.slotCount - names.length)] ?? '__slots__';
  }

  private namedEntries(table: DictBody | null | undefined): [string, HeapObject][] {
    return (table?.entries ?? []).flatMap((entry): [string, HeapObject][] =>
      entry === null ? [] : [[short(this.textOf(entry.key) ?? '…'), entry.value]],
    );
  }

  private keyText(key: HeapObject): string {
    const text = this.textOf(key);
    if (text !== undefined) return `'${short(text)}'`;
    return key.type === this.rt.types.int
      ? short(`${key.body as number}`)
      : `<${this.describe(key)}>`;
  }

  /** The characters of a string, or undefined for any other object. */
  textOf(object: HeapObject): string | undefined {
    const { text, bytes } = this.rt.types;
    const { layout } = typeOf(object);
    return layout === text || layout === bytes ? (object as StringObject).body.value : undefined;
  }

  private isClass(object: HeapObject): object is Container<PyType> {
    const { type, classicClass } = this.rt.types;
    const { layout } = typeOf(object);
    return layout === type || layout === classicClass;
  }
}

/** A null label accounts for a reference that is not shown. */
type AddEdge = (label: string | null, to: HeapObject, structural?: boolean) => void;

/** Ints that a list has not read yet stay unread, and then the other items' places are unknown. */
function addItems(slots: Slots, add: AddEdge): void {
  const items: HeapObject[] = [];
  slots.visitBackwards((item) => items.push(item));
  const isWhole = items.length === slots.length;
  items.reverse().forEach((item, index) => add(isWhole ? `[${index}]` : '[…]', item));
}

/** A program's text, cut to fit one line, with nothing in it that a terminal would obey. */
function short(text: string): string {
  if (text.length <= LONGEST_NAME && !/[^ -~]/.test(text)) return text;
  const cut = text.length > LONGEST_NAME ? `${text.slice(0, LONGEST_NAME - 1)}…` : text;
  return cut.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, (bad) => `\\u{${bad.codePointAt(0)!.toString(16)}}`);
}
