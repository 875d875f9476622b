// What tests and figures need to use lists, tuples and dicts without the interpreter.
import {
  type Address,
  type Allocator,
  type DictObject,
  type Dicts,
  HeapError,
  type ListObject,
  type Lists,
  type ObjectType,
  type Profile,
  type TupleObject,
  type Tuples,
} from '#given';

const LIST_HEAD_SIZE = 40;

export function listType(profile: Profile, lists: Lists): ObjectType {
  return {
    name: 'list',
    size: profile.gcHeaderSize + LIST_HEAD_SIZE,
    isContainer: true,
    dealloc: (list: ListObject) => lists.clear(list),
    clear: (list: ListObject) => lists.clear(list),
    traverse: (list: ListObject, visit) => lists.traverse(list, visit),
  };
}

export function tupleType(profile: Profile, tuples: Tuples): ObjectType {
  return {
    name: 'tuple',
    size: profile.gcHeaderSize + profile.containerTypes.tupleHeadSize,
    isContainer: true,
    dealloc: (tuple: TupleObject) => tuples.dealloc(tuple),
    traverse: (tuple: TupleObject, visit) => tuples.traverse(tuple, visit),
    canUntrack: (tuple: TupleObject) => tuples.canUntrack(tuple),
  };
}

export function dictType(profile: Profile, dicts: Dicts): ObjectType {
  return {
    name: 'dict',
    size: profile.gcHeaderSize + profile.containerTypes.dictHeadSize,
    isContainer: true,
    dealloc: (dict: DictObject) => dicts.clear(dict),
    clear: (dict: DictObject) => dicts.clear(dict),
    traverse: (dict: DictObject, visit) => dicts.traverse(dict, visit),
  };
}

/** Stands in for `storage`. It remembers each block's size, and never gives an address twice. */
export class Ledger implements Allocator {
  /** The size of each block in use. */
  readonly blocks = new Map<Address, number>();
  /** The methods that have been called, in order. */
  readonly calls: (keyof Allocator)[] = [];
  private nextAddress: Address = 0x1000;

  allocate(size: number): Address {
    this.calls.push('allocate');
    return this.open(size);
  }

  reallocate(address: Address, size: number): Address {
    this.close('reallocate', address);
    return this.open(size);
  }

  free(address: Address): void {
    this.close('free', address);
  }

  private open(size: number): Address {
    const address = this.nextAddress;
    this.nextAddress += size + 16;
    this.blocks.set(address, size);
    return address;
  }

  private close(method: keyof Allocator, address: Address): void {
    this.calls.push(method);
    if (this.blocks.delete(address)) return;
    throw new HeapError(
      `storage.${method} was given 0x${address.toString(16)}: no block is there.`,
    );
  }
}
