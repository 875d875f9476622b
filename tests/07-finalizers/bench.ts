import { type GcList, isTracked, LinkedList, type ObjectType, type Tally } from '#given';
import { type AssembledHeap, chapterKit, expectRule, fc, ruleBroken, type Version } from '#kit';
import { attach } from '../../workbench/heap/attach';
import { parseShape, Toys } from '../../workbench/toys';
import { randomShapes } from '../../workbench/toys/random-shapes';
import { ALIVE, LIST_ORDER, ONCE, SURVIVORS } from './rules';

export const kit = chapterKit('07-finalizers');

/** No test gives a finalizer a reason to run more often than this. */
const MOST_RUNS = 3;

/** The body of a toy's `__del__`. */
export type Finalizer = (bench: Bench, name: string) => void;

export const quiet: Finalizer = () => {};

/** Stores its object in a variable, the first time that it runs. */
export const revive: Finalizer = (bench, name) => {
  if (!bench.revived.includes(name)) bench.save(name);
};

export interface Setting {
  readonly version?: Version;
  /** The toys that have a finalizer. */
  readonly finalizers?: Readonly<Record<string, Finalizer>>;
}

export interface Collection extends Tally {
  /** The garbage as it was found, in list order. */
  readonly garbage: string[];
  readonly survivors: string[];
}

/** A graph of toys with finalizers, and a record of all that the chapter does to them. */
export class Bench {
  readonly heap: AssembledHeap;
  readonly toys: Toys;
  /** The toys whose finalizers have run, since the start of the latest collection. */
  readonly finalized: string[] = [];
  /** The same with the other steps among them, such as `clear a`. */
  readonly steps: string[] = [];
  /** The toys that finalizers have stored in variables. */
  readonly revived: string[] = [];
  /** `gc.garbage`. */
  readonly kept: string[] = [];

  constructor(version: Version) {
    const heap = (this.heap = kit.heap(version));
    const toys = (this.toys = new Toys(heap));
    heap.thresholds.enabled = false;
    attach(toys, { onStep: (step, name) => step === 'clear' && this.steps.push(`clear ${name}`) });
    attach(heap.host, {
      report: (verdict, object) => this.steps.push(`${verdict} ${toys.nameOf(object)}`),
      keep: (object) => {
        heap.counts.incref(object);
        this.kept.push(toys.nameOf(object));
      },
    });
  }

  /** Gives a toy a reference from a variable. */
  save(name: string): void {
    this.heap.counts.incref(this.toys.get(name));
    this.revived.push(name);
  }

  /** Finds the garbage among all the toys, and has the chapter dispose of it. */
  collect(): Collection {
    const { cycles, finalizers } = this.heap;
    this.finalized.length = this.steps.length = 0;
    const found = cycles.findUnreachable(cycles.young);
    const garbage = this.toys.names(found);
    const old: GcList = new LinkedList();
    const tally = finalizers.dispose(found, old);

    const survivors = this.toys.names(old);
    const marked = this.toys.alive().filter((name) => {
      const toy = this.toys.get(name);
      return toy.type.isContainer && toy.gcMark !== 'idle';
    });
    expectRule(SURVIVORS, 'left in garbage after dispose', this.toys.names(found), []);
    expectRule(SURVIVORS, 'not marked idle after dispose', marked, []);
    cycles.young.takeAll(old);
    return { ...tally, garbage, survivors };
  }

  /** The slots of a toy with a finalizer, which checks the state that it is called in. */
  slotsFor(name: string, body: Finalizer): Partial<ObjectType> {
    let runs = 0;
    const finalize = (): void => {
      const toy = this.toys.get(name);
      const when = `in the finalizer of ${name}`;
      this.toys.history.push(`the finalizer of ${name} is called`);
      if (++runs > MOST_RUNS) ruleBroken(ONCE, when, 'one call', 'call after call');
      expectRule(LIST_ORDER, `the state of ${name} ${when}`, toy.body.state, 'alive');
      expectRule(ALIVE, `${name}.refcount > 0 ${when}`, toy.refcount > 0, true);
      expectRule(ALIVE, `isTracked(${name}) ${when}`, isTracked(toy), toy.type.isContainer);

      this.finalized.push(name);
      this.steps.push(`finalize ${name}`);
      body(this, name);
      expectRule(ALIVE, `the state of ${name} as its finalizer ends`, toy.body.state, 'alive');
    };
    return { finalize };
  }
}

/** Runs a test on a graph of toys, so that a failure comes with the story of what happened. */
export function onBench(shape: string, setting: Setting, check: (bench: Bench) => void): void {
  const { version = '3.14', finalizers = {} } = setting;
  const bench = new Bench(version);
  const slots = Object.entries(finalizers).map(([name, body]) => [
    name,
    bench.slotsFor(name, body),
  ]);
  bench.toys.explaining(() => {
    bench.toys.build(shape, Object.fromEntries(slots));
    check(bench);
  });
}

/** A random graph, with the containers that have a finalizer and those of them that revive. */
export interface Scene {
  readonly shape: string;
  readonly finalizing: string[];
  readonly reviving: string[];
}

export function scenes({ acyclic = false, mostReviving = 0 } = {}): fc.Arbitrary<Scene> {
  const names = [...'abcdefgh'];
  const reviving = fc.subarray(names, { maxLength: mostReviving });
  return fc.tuple(randomShapes({ acyclic }), fc.subarray(names), reviving).map(([shape, a, b]) => {
    const { objects } = parseShape(shape);
    const containers = objects.filter(({ kind }) => kind !== 'atom').map(({ name }) => name);
    return {
      shape,
      finalizing: containers.filter((name) => a.includes(name) || b.includes(name)),
      reviving: containers.filter((name) => b.includes(name)),
    };
  });
}

export function onScene(scene: Scene, version: Version, check: (bench: Bench) => void): void {
  const { shape, finalizing, reviving } = scene;
  const bodies = finalizing.map((name) => [name, reviving.includes(name) ? revive : quiet]);
  onBench(shape, { version, finalizers: Object.fromEntries(bodies) }, check);
}
