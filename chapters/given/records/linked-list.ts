/** The two pointers that let a record sit in a {@link LinkedList}. Both are null outside one. */
export interface Linked {
  previous: Linked | null;
  next: Linked | null;
}

/** Takes an item out of whichever list holds it. Does nothing if none does. */
export function unlink(item: Linked): void {
  const { previous, next } = item;
  if (previous === null || next === null) return;
  previous.next = next;
  next.previous = previous;
  item.previous = item.next = null;
}

/**
 * A doubly linked list whose links live in the items, as in CPython's lists of pools, arenas and
 * tracked objects. An item is in one list at most, so adding it here takes it out of any other.
 * Everything but `size` and iteration takes constant time.
 */
export class LinkedList<Item extends Linked> implements Linked {
  // The list is a ring, and this record is the link that joins the last item to the first.
  previous: Linked = this;
  next: Linked = this;

  isEmpty(): boolean {
    return this.next === this;
  }

  first(): Item | null {
    return this.itemAt(this.next);
  }

  last(): Item | null {
    return this.itemAt(this.previous);
  }

  /** The item that follows one of this list's items, or null after the last. */
  after(item: Item): Item | null {
    return this.itemAt(item.next);
  }

  pushFront(item: Item): void {
    unlink(item);
    join(this, item, this.next);
  }

  pushBack(item: Item): void {
    unlink(item);
    join(this.previous, item, this);
  }

  /** Moves every item of `other` to the back of this list, in order, and leaves `other` empty. */
  takeAll(other: LinkedList<Item>): void {
    if (other === this || other.isEmpty()) return;
    this.previous.next = other.next;
    other.next.previous = this.previous;
    other.previous.next = this;
    this.previous = other.previous;
    other.previous = other.next = other;
  }

  /** Counts the items by walking the list. */
  size(): number {
    let size = 0;
    for (let item = this.first(); item !== null; item = this.after(item)) size += 1;
    return size;
  }

  /**
   * Walks from front to back, and reaches items that are pushed to the back on the way.
   * The loop must not move or unlink the item that it stands on: use `first` and `after` for that.
   */
  [Symbol.iterator](): IterableIterator<Item> {
    return new Walk(this);
  }

  private itemAt(link: Linked | null): Item | null {
    return link === this ? null : (link as Item | null);
  }
}

/** A loop over a list. A generator would be shorter, and would double the time of a collection. */
class Walk<Item extends Linked> implements IterableIterator<Item> {
  private link: Linked | null;

  constructor(private readonly list: Linked) {
    this.link = list;
  }

  next(): IteratorResult<Item> {
    const following = this.link?.next ?? null;
    this.link = following === this.list ? null : following;
    return { value: this.link, done: this.link === null } as IteratorResult<Item>;
  }

  [Symbol.iterator](): this {
    return this;
  }
}

function join(previous: Linked, item: Linked, next: Linked): void {
  item.previous = previous;
  item.next = next;
  previous.next = next.previous = item;
}
