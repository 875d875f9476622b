import {
  HeapObject,
  NO_ADDRESS,
  type ObjectType,
  PROFILES,
  Region,
  type Space,
  System,
  type TracingHooks,
  type Version,
} from '#given';
import { type AssembledHeap, chapterKit, expectRule, ruleBroken } from '#kit';
import { assemble } from '../../workbench/heap/assemble';
import type { Collector } from '../../workbench/heap/collectors';
import { observe } from '../../workbench/heap/observe';
import type { Policy } from '../../workbench/heap/tracing/policies';
import { parseShape, type Shape } from '../../workbench/toys';
import * as rule from './rules';

export const kit = chapterKit('15-other-collectors');
export const chapter = kit.choice['15-other-collectors'];

/** Far more than any of these small graphs needs. */
const MOST_TRAVERSALS = 1000;

/** Named objects with no counts and no heap, and hooks that record what is asked of them. */
export class Graph implements TracingHooks {
  readonly shape: Shape;
  readonly all: HeapObject<string>[];
  readonly traversed: string[] = [];
  /** Each call of a hook, as `destroy(a b)`. */
  readonly calls: string[] = [];
  readonly destroyed: string[] = [];
  roots: readonly string[];
  finalizable: readonly string[] = [];

  constructor(text: string, sizes: readonly number[] = [32]) {
    this.shape = parseShape(text);
    this.roots = this.shape.roots;
    const atom: ObjectType = { name: 'atom', size: 0, isContainer: false };
    const node: ObjectType = {
      ...atom,
      traverse: ({ body }, visit) => {
        if (this.traversed.push(body as string) > MOST_TRAVERSALS) {
          ruleBroken(rule.ONCE, text, 'a loop that ends', 'an endless one');
        }
        for (const [from, to] of this.shape.edges) if (from === body) visit(this.get(to));
      },
    };
    this.all = this.shape.objects.map(
      ({ name, kind }, index) =>
        new HeapObject(
          kind === 'atom' ? atom : node,
          NO_ADDRESS,
          sizes[index % sizes.length],
          name,
        ),
    );
  }

  get(name: string): HeapObject {
    return this.all.find(({ body }) => body === name)!;
  }

  rootsAmong(objects: readonly HeapObject[]): HeapObject[] {
    this.note('rootsAmong', objects);
    return objects.filter(({ body }) => this.roots.includes(body as string));
  }

  condemn(unreachable: readonly HeapObject[]): HeapObject[] {
    this.note('condemn', unreachable);
    return unreachable.filter(({ body }) => this.finalizable.includes(body as string));
  }

  destroy(dead: readonly HeapObject[]): void {
    this.note('destroy', dead);
    this.destroyed.push(...names(dead));
  }

  /** Adds every object to a space, and returns the space. */
  fill(space: Space): Space {
    for (const object of this.all) space.add(object);
    return space;
  }

  private note(hook: string, objects: readonly HeapObject[]): void {
    this.calls.push(`${hook}(${names(objects).join(' ')})`);
  }
}

export function names(objects: Iterable<HeapObject>): string[] {
  return Array.from(objects, ({ body }) => body as string);
}

export function newRegion(): Region {
  return new Region(new System(PROFILES['3.14']), 0x8000_0000);
}

/** Checks that some objects fill a region from its start to its top, in order. */
export function expectPacked(
  operation: string,
  region: Region,
  objects: readonly HeapObject[],
): void {
  let offset = 0;
  for (const { body, address, size } of objects) {
    expectRule(
      rule.PACKED,
      `the offset of ${body as string} ${operation}`,
      address - region.start,
      offset,
    );
    offset += Math.ceil(size / 8) * 8;
  }
  expectRule(rule.PACKED, `top - start ${operation}`, region.top - region.start, offset);
  expectRule(rule.MAPPED, `end >= top ${operation}`, region.end >= region.top, true);
}

export function heapWith(
  collector: Collector,
  version: Version,
  tuning?: Partial<Policy>,
): AssembledHeap {
  return assemble(kit.choice, PROFILES[version], collector, tuning);
}

/** The lines that a program prints. It must end well, with nothing on standard error. */
export function printed(heap: AssembledHeap, source: string | Uint8Array): string[] {
  const { output, errorOutput } = kitHost.runPython(source, 'program.py', heap);
  expectRule('The program runs to its end', 'standard error', errorOutput, '');
  return output.trimEnd().split(/\r?\n/);
}

export function program(name: string): ReturnType<typeof kitHost.readProgram> {
  return kitHost.readProgram(`tests/15-other-collectors/programs/${name}.py`);
}

/** Declares tests that a collector, with a tiny nursery, makes no difference to a program. */
export function testIndifference(collector: Collector): void {
  const { source, recordings } = program('indifferent');
  for (const { version, output } of recordings) {
    test(`values, ids and hashes outlast the moves (${version})`, () => {
      const lines = printed(heapWith(collector, version, { nurserySize: 1024 }), source);
      expectRule(rule.SAME, 'programs/indifferent.py', lines, output!.trimEnd().split('\n'));
    });
  }
}

/** The mapped bytes as each automatic collection of `programs/crates.py` starts. */
export function cratesCurve(collector: Collector): number[] {
  const heap = heapWith(collector, '3.9');
  const curve: number[] = [];
  observe(
    heap,
    ({ kind }) => void (kind === 'collection-started' && curve.push(heap.usage().mappedBytes)),
    { only: 'collections' },
  );
  printed(heap, program('crates').source);
  const collectionsAtExit = 3;
  return curve.slice(0, -collectionsAtExit);
}
