import { type Edge, type HeapGraph, HeapObject, type LeakFinder, type Root } from '#given';
import { chapterKit, ruleBroken } from '#kit';
import { parseShape } from '../../workbench/toys';
import * as rule from './rules';

export const kit = chapterKit('14-leaks');
export const finder: LeakFinder = kit.choice['14-leaks'];

const TYPE = { name: 'toy', size: 16, isContainer: true };

/** A graph of bare records, which fails a search that goes round and round. */
export class Sketch implements HeapGraph {
  readonly objects: HeapObject<Edge[]>[] = [];
  readonly rootList: Root[] = [];
  private reads = 0;

  constructor(
    size: number,
    private readonly names: readonly string[] = [],
  ) {
    for (let index = 0; index < size; index++)
      this.objects.push(new HeapObject<Edge[]>(TYPE, index, 16, []));
  }

  /** From a shape such as `*a -> b -> a`. */
  static of(text: string): Sketch {
    const { objects, edges, roots } = parseShape(text);
    const names = objects.map(({ name }) => name);
    const sketch = new Sketch(names.length, names);
    for (const [from, to] of edges) sketch.link(names.indexOf(from), names.indexOf(to));
    for (const name of roots) sketch.rootList.push({ label: name, object: sketch.get(name) });
    return sketch;
  }

  link(from: number, to: number): void {
    const holder = this.objects[from];
    holder.body.push({ from: holder, label: '.next', to: this.objects[to] });
  }

  get(name: string): HeapObject {
    return this.objects[this.names.indexOf(name)];
  }

  nameOf(object: HeapObject): string {
    return this.names[object.address];
  }

  roots(): readonly Root[] {
    return this.rootList;
  }

  edgesFrom(object: HeapObject): readonly Edge[] {
    // There is slack for a search that reads the graph once in each of a few passes.
    const allowed = 4 * this.objects.length;
    if (++this.reads > allowed) {
      const operation = `a search of ${this.objects.length} objects`;
      ruleBroken(rule.LINEAR, operation, 'one call of edgesFrom for each', `over ${allowed} calls`);
    }
    return (object as HeapObject<Edge[]>).body;
  }
}

/** Objects that each hold the next. The last holds the first, and so does the only root. */
export function ringOf(size: number): HeapGraph & { objects: HeapObject[] } {
  const objects: HeapObject[] = [];
  while (objects.length < size) objects.push(new HeapObject(TYPE, objects.length, 16, null));
  return {
    objects,
    roots: () => [{ label: 'head', object: objects[0] }],
    edgesFrom: (from) => [{ from, label: '.next', to: objects[(from.address + 1) % size] }],
  };
}

/** Runs a search, and explains an overflow of the stack. */
export function withoutRecursion<Value>(operation: string, search: () => Value): Value {
  try {
    return search();
  } catch (error) {
    if (!/call stack/.test(String(error))) throw error;
    return ruleBroken(rule.LINEAR, operation, 'an answer', 'the stack overflowed');
  }
}
