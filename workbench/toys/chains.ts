import type { Container, HeapObject, ObjectType } from '#given';
import type { ToyHeap } from './toys';

type Link = Container<HeapObject | null>;

/** A long line of containers. Its links have no names and no guards, so a million are cheap. */
export interface Chain {
  /** The caller owns one reference to it. */
  readonly head: Container;
  /** How many links have been destroyed. */
  destroyed: number;
  /** The most destructions that were ever in progress, one inside another. */
  deepest: number;
}

/** Containers that each hold the one made before. The head is the last to be made. */
export function chain(heap: ToyHeap, length: number): Chain {
  return buildLinks(heap, length).chain;
}

/** A chain whose far end holds its head. */
export function ring(heap: ToyHeap, length: number): Chain {
  const { chain, tail } = buildLinks(heap, length);
  heap.counts.incref(chain.head);
  tail.body = chain.head;
  return chain;
}

function buildLinks({ counts, cycles }: ToyHeap, length: number): { chain: Chain; tail: Link } {
  let depth = 0;
  const clear = (link: Link): void => {
    const next = link.body;
    link.body = null;
    if (next !== null) counts.decref(next);
  };
  const type: ObjectType = {
    name: 'link',
    size: 48,
    isContainer: true,
    clear,
    traverse(link: Link, visit): void {
      if (link.body !== null) visit(link.body);
    },
    dealloc(link: Link): void {
      chain.destroyed += 1;
      if (++depth > chain.deepest) chain.deepest = depth;
      clear(link);
      depth -= 1;
    },
  };
  const linkTo = (next: Link | null): Link => {
    const link = counts.createContainer<HeapObject | null>(type, next);
    cycles?.track(link);
    return link;
  };

  const tail = linkTo(null);
  let head = tail;
  for (let made = 1; made < length; made++) head = linkTo(head);
  const chain: Chain = { head, destroyed: 0, deepest: 0 };
  return { chain, tail };
}
