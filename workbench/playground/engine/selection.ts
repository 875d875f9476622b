// Chooses the few dozen objects that are worth drawing, out of any number.
import { type HeapObject, isWeakReference, type Root } from '#given';
import type { Inspector, LabelledEdge } from '../../interpreter';
import type { Running } from './steps';

const MOST_OBJECTS = 30;
const MOST_VARIABLES = 16;
/** An object with more references than this shows only its first few. */
const MOST_EDGES_EACH = 6;
const FIRST_FEW = 3;
/** A crowd of garbage is all alike, so a few of each kind stand for it. */
const MOST_STRAYS_EACH = 4;

/** Special names that lead to a program's data. The others lead into the interpreter's. */
const DATA_NAMES = /^\.__(self|traceback|context|cause|dict|callback|defaults)__/;
/** These are often a hidden part of another object, so they are chosen after it. */
const PARTS = ['dict', 'tuple', 'cell', 'frame'];

export interface Shown {
  readonly edges: { readonly label: string; readonly to: HeapObject; readonly weak?: boolean }[];
  /** How many more of its references lead to objects that are not drawn. */
  omitted: number;
}

export class Selection {
  readonly variables: Root[];
  readonly objects = new Map<HeapObject, Shown>();
  /** Whether anything was left out for lack of room. */
  isPartial: boolean;
  /** Those that are drawn as part of their owner, as an instance's `__dict__` is. */
  private readonly parts = new Set<HeapObject>();
  /** How many of each type are drawn though no variable leads to them. */
  private readonly strays = new Map<object, number>();
  private readonly inspector: Inspector;

  constructor({ inspector, tracked }: Running, garbage: ReadonlySet<HeapObject>) {
    this.inspector = inspector;
    const variables = inspector
      .roots()
      .filter(({ label, object }) => !/^__\w+__$/.test(label) && !this.isDefinition(object));
    this.variables = variables.slice(-MOST_VARIABLES);
    this.isPartial = variables.length > MOST_VARIABLES;
    this.spreadFrom(this.variables.map(({ object }) => object));

    const isPart = ({ type }: HeapObject): boolean => PARTS.includes(type.name);
    this.addStrays(tracked, (object) => inspector.isProgramsOwn(object));
    this.addStrays(garbage, (object) => !isPart(object));
    const ownersAreShown = [...garbage].every(
      (object) => isPart(object) || this.objects.has(object),
    );
    if (ownersAreShown) this.addStrays(garbage, isPart);
  }

  /** Adds objects that no variable leads to. `wanted` is asked once for each type. */
  private addStrays(objects: Iterable<HeapObject>, wanted: (one: HeapObject) => boolean): void {
    const unwanted = new Set<object>();
    for (const object of objects) {
      if (unwanted.has(object.type) || this.objects.has(object) || this.parts.has(object)) continue;
      const alike = this.strays.get(object.type) ?? 0;
      if (alike === 0 && !wanted(object)) unwanted.add(object.type);
      else if (alike === MOST_STRAYS_EACH || this.objects.size >= MOST_OBJECTS)
        this.isPartial = true;
      else {
        this.strays.set(object.type, alike + 1);
        this.spreadFrom([object]);
      }
    }
  }

  /** Adds objects and what they lead to, nearest first, while there is room. */
  private spreadFrom(starts: readonly HeapObject[]): void {
    const queue: HeapObject[] = [];
    const admit = (object: HeapObject): boolean => {
      if (this.objects.has(object)) return true;
      if (this.objects.size >= MOST_OBJECTS) return false;
      this.objects.set(object, { edges: [], omitted: 0 });
      queue.push(object);
      return true;
    };
    starts.forEach(admit);
    for (const object of queue) {
      const shown = this.objects.get(object)!;
      const edges = this.edgesFrom(object);
      const room = edges.length > MOST_EDGES_EACH ? FIRST_FEW : MOST_EDGES_EACH;
      for (const { label, to } of edges) {
        if (shown.edges.length < room && admit(to)) shown.edges.push({ label, to });
        else shown.omitted += 1;
      }
      const referent = isWeakReference(object) ? object.body.referent : null;
      if (referent && admit(referent))
        shown.edges.push({ label: 'weak', to: referent, weak: true });
      if (shown.omitted > 0) this.isPartial = true;
      else object.type.traverse?.(object, (child) => this.parts.add(child));
    }
  }

  private edgesFrom(object: HeapObject): LabelledEdge[] {
    const kind = this.kindOf(object);
    const isClass = kind === 'class';
    return this.inspector.edgesFrom(object).filter(({ label, to, structural }) => {
      if (structural || ['NoneType', 'code'].includes(to.type.name)) return false;
      // Of a list with runs, only the shared small ints have records, which would mislead.
      if (label === '[…]' && !to.type.isContainer) return false;
      // A function's own strings are its names and its docstring.
      if (kind === 'function' && label[0] === '.' && !to.type.isContainer) return false;
      if (/^\.__\w+__$/.test(label)) return !isClass && DATA_NAMES.test(label);
      return (
        !isClass || !/^(function|class|property|\w*method|\w+_descriptor)$/.test(this.kindOf(to))
      );
    });
  }

  /** A module, or a class or function that holds no data. */
  private isDefinition(object: HeapObject): boolean {
    const kind = this.kindOf(object);
    if (['module', 'builtin_function_or_method', '_Feature'].includes(kind)) return true;
    return ['class', 'function'].includes(kind) && this.edgesFrom(object).length === 0;
  }

  private kindOf(object: HeapObject): string {
    return this.inspector.describe(object).split(' ')[0];
  }
}
