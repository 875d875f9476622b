import { type Container, HeapError, type HeapObject, type ObjectType } from '#given';
import { describeEvent, type HeapEvent } from '../heap/events';
import type { Heap } from '../heap/heap';
import { type Observable, observe } from '../heap/observe';
import { parseShape, type Shape, type ToyKind } from './shape';

/** The parts of a heap that toys need. Without `cycles`, they are not tracked. */
export type ToyHeap = Pick<Heap, 'counts' | 'memory'> & Observable;

export interface ToyBody {
  readonly name: string;
  /** The references that it owns. They are visited and dropped in this order. */
  readonly children: HeapObject[];
  /** It is `emptied` from the start of its `dealloc` until its block is freed. */
  state: 'alive' | 'emptied' | 'freed';
  /** Run at the start of those slots, as a finalizer further down might. Set them at any time. */
  onDealloc?: () => void;
  onClear?: () => void;
}

export type Toy = HeapObject<ToyBody>;
export type ToyContainer = Container<ToyBody>;

const HISTORY_SHOWN = 14;

/** Named objects for tests and figures. They throw a `HeapError` at what would corrupt memory. */
export class Toys {
  /** Every toy made so far, dead or alive, in order of creation. */
  readonly byName = new Map<string, Toy>();
  /** The names of the toys whose blocks have been freed, in that order. */
  readonly freed: string[] = [];
  /** What has happened to the toys, in plain words. */
  readonly history: string[] = [];
  /** Told as any toy's `clear` or `dealloc` slot starts, and when its block has been freed. */
  onStep?: (step: 'clear' | 'dealloc' | 'free', name: string) => void;

  constructor(private readonly heap: ToyHeap) {
    observe(heap, (event) => this.witness(event));
  }

  /** A toy that holds nothing. The caller owns its one reference. `slots` add to its type. */
  atom(name: string, slots: Partial<ObjectType> = {}): Toy {
    const type = { ...this.typeOf('atom'), ...slots };
    return this.register(this.heap.counts.create(type, this.bodyFor(name)));
  }

  /** A tracked container that can be cleared, like a list. */
  node(name: string, slots: Partial<ObjectType> = {}): ToyContainer {
    return this.container(name, { ...this.typeOf('node'), ...slots });
  }

  /** A tracked container with no `clear` slot. */
  tuple(name: string, slots: Partial<ObjectType> = {}): ToyContainer {
    return this.container(name, { ...this.typeOf('tuple'), ...slots });
  }

  /** Gives a container a new reference to each of some objects. */
  link(from: Toy, ...children: HeapObject[]): void {
    this.requireAlive(from, 'given a reference');
    if (!from.type.isContainer) throw new TypeError(`${from.body.name} can hold nothing.`);
    for (const child of children) {
      this.heap.counts.incref(child);
      from.body.children.push(child);
    }
  }

  /** Makes a container drop one of its references. */
  unlink(from: Toy, child: HeapObject): void {
    const index = from.body.children.indexOf(child);
    if (index < 0) throw new RangeError(`${from.body.name} does not hold ${this.nameOf(child)}.`);
    from.body.children.splice(index, 1);
    this.heap.counts.decref(child);
  }

  /** Drops one reference to each named toy, as `del` does. */
  drop(...names: string[]): void {
    for (const name of names) this.heap.counts.decref(this.get(name));
  }

  /**
   * Builds a graph such as `*a -> b -> a`, and leaves the caller owning the roots alone, so a toy
   * that nothing holds dies at once. `slots` add to the types of the toys that it names.
   */
  build(shape: Shape | string, slots: Record<string, Partial<ObjectType>> = {}): void {
    const { objects, edges, roots } = typeof shape === 'string' ? parseShape(shape) : shape;
    const slotsByName = new Map(Object.entries(slots));
    for (const { name, kind } of objects) this[kind](name, slotsByName.get(name));
    for (const [from, to] of edges) this.link(this.get(from), this.get(to));
    for (const name of roots) this.heap.counts.incref(this.get(name));
    this.drop(...objects.map(({ name }) => name));
  }

  /** A toy by name. It is typed as a container, which every toy but an atom is. */
  get(name: string): ToyContainer {
    const toy = this.byName.get(name);
    if (toy === undefined) throw new RangeError(`There is no toy called ${name}.`);
    return toy as ToyContainer;
  }

  /** The names of the toys whose blocks have not been freed, in order of creation. */
  alive(): string[] {
    return this.names([...this.byName.values()].filter((toy) => toy.body.state !== 'freed'));
  }

  names(objects: Iterable<HeapObject>): string[] {
    return Array.from(objects, (object) => this.nameOf(object));
  }

  nameOf(object: HeapObject): string {
    return this.isToy(object) ? object.body.name : `a ${object.type.name}`;
  }

  /** How many references to a toy the living toys own. */
  referencesTo(name: string): number {
    const toy = this.get(name);
    const children = [...this.byName.values()].flatMap(({ body }) => body.children);
    return children.filter((child) => child === toy).length;
  }

  /** Runs an action. If it throws, the error's message gains what happened on the way. */
  explaining<Result>(action: () => Result): Result {
    const start = this.history.length;
    try {
      return action();
    } catch (error) {
      const steps = this.history.slice(start);
      if (error instanceof Error && error.name !== 'TodoError' && steps.length > 0) {
        const shown = steps.length > HISTORY_SHOWN ? ['…', ...steps.slice(-HISTORY_SHOWN)] : steps;
        const message = `${error.message}\n\nWhat happened:\n  ${shown.join('\n  ')}`;
        error.stack = error.stack?.replace(error.message, () => message);
        error.message = message;
      }
      throw error;
    }
  }

  private container(name: string, type: ObjectType): ToyContainer {
    const toy = this.register(this.heap.counts.createContainer(type, this.bodyFor(name)));
    this.heap.cycles?.track(toy);
    return toy;
  }

  private bodyFor(name: string): ToyBody {
    if (this.byName.has(name)) throw new RangeError(`There is a toy called ${name} already.`);
    return { name, children: [], state: 'alive' };
  }

  private register<Made extends Toy>(toy: Made): Made {
    this.byName.set(toy.body.name, toy);
    return toy;
  }

  private isToy(object: HeapObject): object is Toy {
    return this.byName.get((object.body as Partial<ToyBody> | null)?.name ?? '') === object;
  }

  private typeOf(kind: ToyKind): ObjectType {
    const dealloc = (toy: Toy): void => this.dealloc(toy);
    if (kind === 'atom') return { name: kind, size: 32, isContainer: false, dealloc };
    return {
      name: kind,
      size: 64,
      isContainer: true,
      dealloc,
      traverse: (toy: Toy, visit): void => {
        // A figure may look at a toy in the middle of its death.
        if (toy.body.state === 'freed') this.requireAlive(toy, 'traversed');
        for (const child of toy.body.children) visit(child);
      },
      clear: kind === 'node' ? (toy: Toy): void => this.clear(toy) : undefined,
    };
  }

  private dealloc(toy: Toy): void {
    const { name, state } = toy.body;
    if (state === 'emptied') throw new HeapError(`${name} was destroyed twice.`);
    this.requireAlive(toy, 'given to its dealloc slot');
    if (toy.refcount !== 0) {
      throw new HeapError(`${name} was destroyed while its count was ${toy.refcount}, not 0.`);
    }
    toy.body.state = 'emptied';
    this.history.push(`the dealloc slot of ${name} is called`);
    this.onStep?.('dealloc', name);
    toy.body.onDealloc?.();
    this.dropChildren(toy);
  }

  private clear(toy: Toy): void {
    this.requireAlive(toy, 'cleared');
    this.history.push(`the clear slot of ${toy.body.name} is called`);
    this.onStep?.('clear', toy.body.name);
    toy.body.onClear?.();
    this.dropChildren(toy);
    if (toy.body.state === 'alive') return;
    throw new HeapError(`${toy.body.name} died in the middle of its own clear: nothing held it.`);
  }

  private dropChildren(toy: Toy): void {
    const { children } = toy.body;
    while (children.length > 0) this.heap.counts.decref(children.shift()!);
  }

  private requireAlive({ body: { name, state } }: Toy, use: string): void {
    if (state === 'alive') return;
    const when = state === 'freed' ? 'its block was freed' : 'its destruction had begun';
    throw new HeapError(`${name} was ${use} after ${when}.`);
  }

  private witness(event: HeapEvent): void {
    const describe = (): string => describeEvent(event, (object) => this.nameOf(object));
    if (event.kind.startsWith('collection')) this.history.push(describe());
    if (!('object' in event) || !this.isToy(event.object)) return;
    const toy = event.object;
    const { name, state } = toy.body;
    if (event.kind !== 'object-dying') this.history.push(describe());

    if (event.kind === 'count-changed' && event.from <= 0) this.requireAlive(toy, 'counted');
    if (event.kind === 'tracked') this.requireAlive(toy, 'tracked');
    if (event.kind !== 'object-destroyed') return;
    if (state === 'freed') throw new HeapError(`The block of ${name} was freed twice.`);
    if (state === 'alive') {
      throw new HeapError(`The block of ${name} was freed before its dealloc slot was called.`);
    }
    toy.body.state = 'freed';
    this.freed.push(name);
    this.onStep?.('free', name);
  }
}
