import {
  type Address,
  type Arena,
  type Container,
  formatAddress,
  type GcList,
  type Generation,
  type HeapObject,
  type Pool,
  type Tally,
} from '#given';

/** The steps of a collection, each named for the state that it leaves. */
export type Phase = 'counts-copied' | 'references-subtracted' | 'unreachable-moved' | 'cleared';

/**
 * Something that has just happened on a heap. Its records are the live ones, so a listener that
 * wants their present state must copy it.
 */
export type HeapEvent =
  | { readonly kind: 'arena-mapped' | 'arena-unmapped'; readonly arena: Arena }
  | { readonly kind: 'pool-taken' | 'pool-returned'; readonly pool: Pool }
  | {
      readonly kind: 'block-taken' | 'block-resized';
      readonly address: Address;
      /** The bytes that were requested. */
      readonly size: number;
      readonly source: 'pool' | 'malloc';
    }
  | { readonly kind: 'block-freed'; readonly address: Address; readonly source: 'pool' | 'malloc' }
  /** A dying object's count is zero, but its finalizer has yet to run, and may revive it. */
  | {
      readonly kind: 'object-created' | 'object-dying' | 'object-destroyed';
      readonly object: HeapObject;
    }
  | {
      readonly kind: 'count-changed';
      readonly object: HeapObject;
      readonly from: number;
      readonly to: number;
    }
  | { readonly kind: 'tracked' | 'untracked'; readonly object: Container }
  | { readonly kind: 'collection-started'; readonly generation: Generation }
  | {
      readonly kind: 'collection-phase';
      readonly phase: Phase;
      /** The candidates. After `cleared`, the list that survivors join. */
      readonly objects: GcList;
      /** The objects set aside. Only `unreachable-moved` has them. */
      readonly unreachable?: GcList;
    }
  | {
      readonly kind: 'collection-finished';
      readonly generation: Generation;
      readonly tally: Tally;
    };

export type HeapListener = (event: HeapEvent) => void;

const PHASES: Readonly<Record<Phase, string>> = {
  'counts-copied': 'the counts are copied to gcRefs',
  'references-subtracted': 'the internal references are subtracted',
  'unreachable-moved': 'the unreachable objects are set aside',
  cleared: 'the garbage is cleared',
};

function typeAndAddress({ type, address }: HeapObject): string {
  return `the ${type.name} at ${formatAddress(address)}`;
}

/** An event in plain words. */
export function describeEvent(
  event: HeapEvent,
  nameOf: (object: HeapObject) => string = typeAndAddress,
): string {
  switch (event.kind) {
    case 'arena-mapped':
      return `arena ${event.arena.number} is mapped`;
    case 'arena-unmapped':
      return `arena ${event.arena.number} is unmapped`;
    case 'pool-taken':
      return `the pool at ${formatAddress(event.pool.address)} is taken`;
    case 'pool-returned':
      return `the pool at ${formatAddress(event.pool.address)} is returned`;
    case 'block-taken':
      return `${event.size} bytes are taken at ${formatAddress(event.address)}`;
    case 'block-resized':
      return `the block at ${formatAddress(event.address)} is resized to ${event.size} bytes`;
    case 'block-freed':
      return `the block at ${formatAddress(event.address)} is freed`;
    case 'object-created':
      return `${nameOf(event.object)} is created`;
    case 'object-dying':
      return `${nameOf(event.object)} is dying`;
    case 'object-destroyed':
      return `${nameOf(event.object)} is freed`;
    case 'count-changed':
      return `the count of ${nameOf(event.object)} goes from ${event.from} to ${event.to}`;
    case 'tracked':
    case 'untracked':
      return `${nameOf(event.object)} is ${event.kind}`;
    case 'collection-started':
      return `a collection of generation ${event.generation} starts`;
    case 'collection-phase':
      return PHASES[event.phase];
    case 'collection-finished':
      return `the collection finishes, having collected ${event.tally.collected}`;
  }
}
