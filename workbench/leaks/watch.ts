import type { Edge, HeapGraph, HeapObject, LeakFinder } from '#given';
import type { AssembledHeap } from '../heap/assemble';
import type { Inspector } from '../interpreter';
import { findCrowds } from './crowds';
import { CycleGroups, type KindOf, type Outline, outlineOf } from './groups';
import { pathOf } from './path';
import type { Fate, LeakReport, Path } from './report';
import { Survey } from './survey';

/** The most groups of one fate, and the most crowds, in a report. */
const MOST_SHOWN = 20;

/**
 * Watches a program from its start. Make one for a new heap, give the program its `atStart`,
 * and call `report` from `atEnd`.
 * It only reads the heap, so the program behaves as it would unwatched.
 */
export class LeakWatch {
  /** Every living container, with the line that made it. */
  private readonly births = new Map<HeapObject, number>();
  private readonly collected = new CycleGroups();
  private readonly finder: LeakFinder;
  private inspector: Inspector | undefined;
  private watching = true;

  constructor(heap: AssembledHeap) {
    this.finder = heap.choice['14-leaks'];
    this.watchLives(heap);
    this.watchCollections(heap);
  }

  readonly atStart = (inspector: Inspector): void => {
    this.inspector = inspector;
  };

  /** Ends the watch. */
  report(): LeakReport {
    this.watching = false;
    const survey = new Survey(this.inspector!, this.births);
    const left = { garbage: new CycleGroups(), reachable: new CycleGroups() };
    for (const outline of this.outlinesAmong([...this.births.keys()]))
      left[survey.holders.has(outline.sample) ? 'reachable' : 'garbage'].add(outline);

    let omitted = 0;
    const largest = <Item extends { count: number }>(items: Item[]): Item[] => {
      omitted += Math.max(0, items.length - MOST_SHOWN);
      return items.sort((a, b) => b.count - a.count).slice(0, MOST_SHOWN);
    };
    const pathTo = (object: HeapObject): Path | undefined => {
      const path = this.finder.retainingPath(survey, object);
      return path === null ? undefined : pathOf(path, this.kindOf);
    };

    const byFate = Object.entries({ collected: this.collected, ...left }) as [Fate, CycleGroups][];
    const cycles = byFate.flatMap(([fate, groups]) =>
      largest(groups.list()).map(({ sample, ...group }) => ({
        ...group,
        fate,
        path: fate === 'reachable' ? pathTo(sample) : undefined,
      })),
    );
    const numerous = findCrowds(survey, this.kindOf, (one) => this.inspector!.isProgramsOwn(one));
    const crowds = largest(numerous).map(({ sample, ...crowd }) => ({
      ...crowd,
      path: pathTo(sample),
    }));
    return { cycles, crowds, omitted };
  }

  private readonly kindOf: KindOf = (object) => ({
    description: this.inspector!.describe(object),
    line: this.births.get(object) ?? 0,
  });

  // `observe` would do, but it makes an event of every change to a count.
  private watchLives({ counts, memory }: AssembledHeap): void {
    const create = counts.createContainer.bind(counts);
    counts.createContainer = ((...args: Parameters<typeof create>) => {
      const object = create(...args);
      this.births.set(object, this.inspector?.currentLine() ?? 0);
      return object;
    }) as typeof create;

    const free = memory.free.bind(memory);
    memory.free = (object): void => {
      if (object.type.isContainer) this.births.delete(object);
      free(object);
    };
  }

  private watchCollections({ finalizers }: AssembledHeap): void {
    const dispose = finalizers.dispose.bind(finalizers);
    finalizers.dispose = (garbage, survivors): ReturnType<typeof dispose> => {
      // The garbage must be read now, while it is still whole.
      const outlines = this.watching ? this.outlinesAmong([...garbage]) : [];
      const tally = dispose(garbage, survivors);
      // A cycle that was revived or proved uncollectable will be met again.
      for (const outline of outlines)
        if (!this.births.has(outline.sample)) this.collected.add(outline);
      return tally;
    };
  }

  private outlinesAmong(objects: readonly HeapObject[]): Outline[] {
    // Labelling references is the dearest part, and both the search and the outlines need them.
    const edges = new Map<HeapObject, Edge[]>();
    for (const object of objects) {
      edges.set(
        object,
        this.inspector!.edgesFrom(object).filter((edge) => !edge.structural),
      );
    }
    const graph: HeapGraph = { roots: () => [], edgesFrom: (object) => edges.get(object) ?? [] };
    const knots = this.finder.findCycles(graph, objects);
    return knots.map((knot) => outlineOf(graph, knot, this.kindOf));
  }
}
