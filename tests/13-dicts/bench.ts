import {
  DELETED_SLOT,
  type DictHooks,
  type DictObject,
  type Dicts,
  EMPTY_SLOT,
  Entry,
  NO_ADDRESS,
} from '#given';
import { chapterKit, expectRule, type Heap, type Version } from '#kit';
import { type Toy, Toys } from '../../workbench/toys';
import { dictType, Ledger } from '../../workbench/toys/containers';
import * as rule from './rules';

export const kit = chapterKit('13-dicts');

/** The slots that the lesson says a hash tries, without end. */
function* pathOf(hash: number, slots: number): Generator<number, never> {
  let perturb = hash >>> 0;
  let slot = perturb % slots;
  for (;;) {
    yield slot;
    perturb = Math.floor(perturb / 32);
    slot = (slot * 5 + perturb + 1) % slots;
  }
}

/**
 * One dict of toys. Keys are equal if their names differ only in case. A name with a digit is no
 * str, and one in square brackets is a container. The bench owns one reference to every toy.
 */
export class Bench {
  readonly storage = new Ledger();
  /** Each `==` so far, as `a == b`. */
  readonly comparisons: string[] = [];
  /** Runs in the middle of the next `==`. */
  duringEqual?: () => void;
  readonly heap: Heap;
  readonly toys: Toys;
  readonly dicts: Dicts;
  readonly dict: DictObject;

  constructor(version: Version = '3.14', expected?: number) {
    this.heap = kit.heap(version);
    const { profile, counts, cycles } = this.heap;
    this.toys = new Toys(this.heap);
    const { DictStore } = kit.choice['13-dicts'];
    this.dicts = new DictStore(profile, counts, cycles, this.storage, this.hooks());
    this.dict = this.dicts.create(dictType(profile, this.dicts), expected);
  }

  toy(name: string): Toy {
    return this.toys.byName.get(name) ?? this.toys[name.startsWith('[') ? 'node' : 'atom'](name);
  }

  find(key: string, hash: number): number {
    return this.dicts.find(this.dict, this.toy(key), hash);
  }

  set(key: string, hash: number, value = 'v'): void {
    this.dicts.set(this.dict, this.toy(key), hash, this.toy(value));
  }

  /** Removes an entry, and drops its references, as `del` does. */
  delete(position: number): void {
    const { key, value } = this.dicts.remove(this.dict, position);
    this.heap.counts.decref(key);
    this.heap.counts.decref(value);
  }

  /** Adds an entry by hand, so that `find` can be tested before `set` is written. */
  plant(key: string, hash: number): void {
    const { body } = this.dict;
    if (body.address === NO_ADDRESS) this.dicts.resize(this.dict, 8);
    body.indices[this.firstOnPath(hash, (position) => position < 0)] = body.entries.length;
    body.entries.push(new Entry(hash, this.toy(key), this.toy('v')));
    this.heap.counts.incref(this.toy(key));
    this.heap.counts.incref(this.toy('v'));
    body.used += 1;
    body.usable -= 1;
  }

  /** Deletes an entry by hand. Its references are left to the caller. */
  uproot(position: number): void {
    const { body } = this.dict;
    body.indices[body.indices.indexOf(position)] = DELETED_SLOT;
    body.entries[position] = null;
    body.used -= 1;
  }

  /** The live entries, as `key: value`. */
  pairs(): string[] {
    return this.dict.body.entries.flatMap((entry) =>
      entry ? this.toys.names([entry.key, entry.value]).join(': ') : [],
    );
  }

  /** The index table, with `.` for an empty slot and `x` for a deleted one. */
  table(): string {
    const show = (slot: number): string =>
      slot === EMPTY_SLOT ? '.' : slot === DELETED_SLOT ? 'x' : `${slot}`;
    return Array.from(this.dict.body.indices, show).join(' ');
  }

  expectSlots(because: string, operation: string, slots: number): void {
    const { indices, entries, usable, address, onlyStringKeys } = this.dict.body;
    expectRule(because, `the slots after ${operation}`, indices.length, slots);
    const room = Math.floor((slots * 2) / 3);
    expectRule(rule.ROOM, `usable after ${operation}`, usable, room - entries.length);
    const blocks = slots === 0 ? [] : [[address, this.dicts.blockSize(slots, onlyStringKeys)]];
    const held: number[][] = [...this.storage.blocks];
    expectRule(rule.BLOCK, `[address, size] of each block after ${operation}`, held, blocks);
  }

  expectPairs(operation: string, pairs: readonly string[]): void {
    const { entries, indices, used } = this.dict.body;
    expectRule(rule.ORDER, `the entries after ${operation}`, this.pairs(), [...pairs]);
    expectRule(rule.ORDER, `used after ${operation}`, used, pairs.length);
    for (const [position, entry] of entries.entries()) {
      if (entry === null) continue;
      const slot = this.firstOnPath(entry.hash, (each) => each === position || each === EMPTY_SLOT);
      const search = `where the path of hash ${entry.hash} ends, after ${operation}`;
      expectRule(rule.PATH, search, indices[slot], position);
    }
    const held = pairs.flatMap((pair) => pair.split(': '));
    for (const [name, toy] of this.toys.byName) {
      const owned = held.filter((each) => each === name).length;
      expectRule(
        rule.OWNS,
        `its references to ${name} after ${operation}`,
        toy.refcount - 1,
        owned,
      );
    }
  }

  private firstOnPath(hash: number, stops: (position: number) => boolean): number {
    const { indices } = this.dict.body;
    expectRule(
      rule.ROOM,
      'whether the table has an empty slot',
      indices.includes(EMPTY_SLOT),
      true,
    );
    const path = pathOf(hash, indices.length);
    let slot = path.next().value;
    while (!stops(indices[slot])) slot = path.next().value;
    return slot;
  }

  private hooks(): DictHooks {
    return {
      equal: (stored, wanted) => {
        const [left, right] = this.toys.names([stored, wanted]);
        this.comparisons.push(`${left} == ${right}`);
        const meddle = this.duringEqual;
        this.duringEqual = undefined;
        meddle?.();
        return left.toLowerCase() === right.toLowerCase();
      },
      isString: (key) => !/[\d[]/.test(this.toys.nameOf(key)),
      mayBeTracked: (object) => object.type.isContainer,
    };
  }
}
