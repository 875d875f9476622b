// The checks that have to walk the whole heap.
import { Container, type GcList, type HeapObject, isTracked, type Linked } from '#given';
import type { Heap } from '../heap/heap';
import type { Lifetimes } from './lifetimes';
import { type Breach, nameOf, RULES } from './rules';

/** The first fault in the generations' links. `atRest` says that no collection is under way. */
export function auditLists(heap: Heap, lifetimes: Lifetimes, atRest: boolean): Breach | undefined {
  const lists = new Map<string, GcList>([
    ...heap.generations.lists.map((list, age): [string, GcList] => [`generation ${age}`, list]),
    ['the permanent generation', heap.freezer.permanent],
  ]);
  const listed = new Set<HeapObject>();
  for (const [name, list] of lists) {
    const broken = (actual: string): Breach => ({
      rule: RULES.lists,
      expected: `${name} is a ring of living objects`,
      actual,
    });
    for (let link: Linked = list; ; link = link.next) {
      const here = link instanceof Container ? nameOf(link) : 'its head';
      if (link.next?.previous !== link) return broken(`the link after ${here} does not lead back`);
      if (link.next === list) break;
      const object: Linked = link.next;
      if (!(object instanceof Container)) return broken(`it runs into another list after ${here}`);
      if (listed.has(object)) return broken(`${nameOf(object)} is in two generations`);
      if (lifetimes.isFreed(object)) return broken(`${nameOf(object)} has been freed`);
      if (atRest && object.gcMark !== 'idle') {
        return broken(`${nameOf(object)} is still marked '${object.gcMark}'`);
      }
      listed.add(object);
    }
  }

  if (!atRest) return undefined;
  for (const object of lifetimes.living()) {
    if (!isTracked(object) || listed.has(object)) continue;
    const expected = `${nameOf(object)} is in a generation`;
    return { rule: RULES.lists, expected, actual: 'it is tracked, but in none of them', object };
  }
  return undefined;
}

/**
 * The first object that has more references than its count, or that is freed and referred to. Given
 * `roots`, which are all the references from outside the heap, a count may not be too high either.
 */
export function auditCounts(
  lifetimes: Lifetimes,
  onReference: () => void,
  roots?: readonly HeapObject[],
): Breach | undefined {
  const references = new Map<HeapObject, number>();
  const holders = new Map<HeapObject, HeapObject>();
  const tally = (object: HeapObject): unknown =>
    references.set(object, (references.get(object) ?? 0) + 1);
  roots?.forEach(tally);
  for (const holder of lifetimes.living()) {
    // While a program runs, an untracked object may be half built, or half destroyed.
    if (roots === undefined && !isTracked(holder)) continue;
    holder.type.traverse?.(holder, (object) => {
      onReference();
      // Immortal.
      if (object.refcount < 0) return;
      tally(object);
      holders.set(object, holder);
    });
  }

  const objects = roots ? [...references.keys(), ...lifetimes.living()] : references.keys();
  for (const object of objects) {
    const found = references.get(object) ?? 0;
    const isRight = roots ? object.refcount === found : object.refcount >= found;
    if ((isRight || object.refcount < 0) && !lifetimes.isFreed(object)) continue;

    const holder = holders.has(object) ? nameOf(holders.get(object)!) : 'a root';
    if (lifetimes.isFreed(object)) {
      const actual = `${holder} refers to ${nameOf(object)}, which has been freed`;
      return { rule: RULES.useAfterFree, expected: 'references to living objects', actual, object };
    }
    const count = `${roots ? '' : 'at least '}${found}`;
    const why = found > 0 ? `, counting the reference from ${holder}` : '';
    const expected = `${nameOf(object)} has a count of ${count}${why}`;
    return { rule: RULES.count, expected, actual: `a count of ${object.refcount}`, object };
  }
  return undefined;
}
