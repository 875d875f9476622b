import { type ListObject, type Lists, NO_ADDRESS, POINTER_SIZE } from '#given';
import { chapterKit, expectRule, type Heap, type Version } from '#kit';
import { type Toy, Toys } from '../../workbench/toys';
import { Ledger, listType } from '../../workbench/toys/containers';
import * as rule from './rules';

export const kit = chapterKit('11-lists');

/** One list of toys, each named by a letter. The bench owns one reference to every toy. */
export class Bench {
  readonly storage = new Ledger();
  readonly heap: Heap;
  readonly toys: Toys;
  readonly lists: Lists;
  readonly list: ListObject;

  constructor(letters: string, version: Version = '3.7') {
    this.heap = kit.heap(version);
    const { profile, counts, cycles } = this.heap;
    this.toys = new Toys(this.heap);
    this.lists = new kit.choice['11-lists'].ListStore(profile, counts, cycles, this.storage);
    this.list = this.lists.create(listType(profile, this.lists), this.items(letters));
  }

  item(letter: string): Toy {
    return this.toys.byName.get(letter) ?? this.toys.atom(letter);
  }

  items(letters: string): Toy[] {
    return Array.from(letters, (letter) => this.item(letter));
  }

  letters(): string {
    return this.toys.names(this.list.body.slots.toArray()).join('');
  }

  /** Leaves the list as the only owner of its items. Each logs what the list holds as it dies. */
  watchDeaths(): string[] {
    const deaths: string[] = [];
    for (const letter of new Set(this.letters())) {
      this.item(letter).body.onDealloc = () => deaths.push(`${letter} sees [${this.letters()}]`);
      this.toys.drop(letter);
    }
    return deaths;
  }

  expectCapacity(because: string, operation: string, capacity: number): void {
    expectRule(because, `the capacity after ${operation}`, this.list.body.capacity, capacity);
    this.expectBlock(operation);
  }

  expectBlock(operation: string): void {
    const { address, capacity } = this.list.body;
    const claimed = address === NO_ADDRESS && capacity === 0 ? [] : [[address, capacity]];
    const held = [...this.storage.blocks].map(([at, size]) => [at, size / POINTER_SIZE]);
    expectRule(rule.BLOCK, `[address, slots] of each block after ${operation}`, held, claimed);
  }

  expectItems(operation: string, letters: string): void {
    expectRule(rule.ITEMS, `the items after ${operation}`, this.letters(), letters);
    for (const [name, toy] of this.toys.byName) {
      const slots = letters.split(name).length - 1;
      expectRule(
        rule.OWNS,
        `its references to ${name} after ${operation}`,
        toy.refcount - 1,
        slots,
      );
    }
  }
}
