import { DELETED_SLOT, type DictObject, EMPTY_SLOT, type HeapObject } from '#given';
import { type Cell, cells, chart, column, type Drawing, figure, legend, panels } from '../drawing';
import type { Heap } from '../heap/heap';
import type { FigureContext, Figures } from '../lessons/figures';
import { Toys } from '../toys';
import { dictType } from '../toys/containers';

/** A dict whose keys stand for small ints, each of which is its own hash. */
class IntDict {
  readonly dict: DictObject;
  private readonly toys: Toys;

  constructor(private readonly heap: Heap) {
    this.toys = new Toys(heap);
    this.dict = heap.dicts.create(dictType(heap.profile, heap.dicts));
  }

  add(...keys: number[]): void {
    for (const key of keys) this.heap.dicts.set(this.dict, this.toy(key), key, this.toy('value'));
  }

  delete(key: number): void {
    const { dicts, counts } = this.heap;
    const entry = dicts.remove(this.dict, dicts.find(this.dict, this.toy(key), key));
    counts.decref(entry.key);
    counts.decref(entry.value);
  }

  /** `path` is the slots to join with arrows. */
  draw(...path: number[]): Drawing {
    const { indices, entries, usable } = this.dict.body;
    const slots = Array.from(indices, (position, slot): Cell => {
      const below = `${slot}`;
      if (position === EMPTY_SLOT) return { below };
      if (position === DELETED_SLOT) return { below, text: '×', tone: 'red' };
      return { below, text: `${position}`, tone: 'blue' };
    });
    const rows = Array.from({ length: entries.length + usable }, (_, position): Cell => {
      const below = `${position}`;
      const entry = entries.at(position);
      if (entry === undefined) return { below, tone: 'green' };
      if (entry === null) return { below, text: 'hole', tone: 'red' };
      return { below, text: `key ${this.toys.nameOf(entry.key)}`, tone: 'blue' };
    });
    const links = path.slice(1).map((to, index) => ({ from: path[index], to }));
    return column([
      cells(slots, { label: 'indices', labelWidth: 64, cellWidth: 36, links }),
      cells(rows, { label: 'entries', labelWidth: 64, cellWidth: 58 }),
    ]);
  }

  private toy(name: number | string): HeapObject {
    return this.toys.byName.get(`${name}`) ?? this.toys.atom(`${name}`);
  }
}

function layout({ heap }: FigureContext): string {
  const model = heap('3.14');
  const table = new IntDict(model);
  table.add(6, 3, 12);
  const bytes = model.dicts.blockSize(table.dict.body.indices.length, false);
  return figure(
    {
      title: 'A dict with the keys 6, 3 and 12, added in that order (3.14)',
      description: 'Slots 6, 3 and 4 of the index table hold the positions 0, 1 and 2.',
    },
    panels([
      {
        heading: `One block of ${bytes} bytes: a header, 8 slots of 1 byte, and 5 entries of 24`,
        content: table.draw(),
        caption:
          'To find 12: 12 mod 8 is 4, slot 4 says 2, and entry 2 has its hash, key and value.',
      },
    ]),
    legend({ blue: 'in use', plain: 'empty slot', green: 'usable entry' }),
  );
}

function collisions({ heap }: FigureContext): string {
  const table = new IntDict(heap('3.14'));
  table.add(3, 11, 19);
  const path = [0, 1, 2].map((position) => table.dict.body.indices.indexOf(position));
  const added = table.draw(...path);
  table.delete(11);
  const deleted = table.draw(...path);
  table.add(27);
  const reused = table.draw(...path.slice(0, 2));
  table.add(4, 5);
  return figure(
    {
      title: 'Collide, delete, reuse and rebuild (3.14)',
      description: 'Keys that share a path, a deleted slot that is reused, and a rebuilt table.',
    },
    panels([
      { heading: '1. Add 3, 11 and 19. All three start at slot 3', content: added },
      { heading: '2. Delete 11. The way to 19 still leads through its slot', content: deleted },
      { heading: '3. Add 27. It reuses the slot, but not the hole', content: reused },
      {
        heading: '4. Add 4, and then 5. No entry is left for 5, so the table is rebuilt',
        content: table.draw(),
      },
    ]),
    legend({ blue: 'in use', plain: 'empty slot', red: 'deleted', green: 'usable entry' }),
  );
}

function growth({ heap }: FigureContext): string {
  const model = heap('3.14');
  const table = new IntDict(model);
  const points: [number, number][] = [];
  const measure = (): number => points.push([points.length, model.dicts.sizeOf(table.dict)]);
  const keys = Array.from({ length: 200 }, (_, key) => key);
  measure();
  for (const key of keys) {
    table.add(key);
    measure();
  }
  for (const key of keys) {
    table.delete(key);
    measure();
  }
  return figure(
    {
      title: 'Add 200 keys, and delete them all (3.14)',
      description: 'The size doubles in steps as keys are added, and stays level as they go.',
    },
    chart({
      x: { label: 'operations' },
      y: { label: 'bytes', max: 12_000 },
      series: [{ points, step: true }],
      marks: [{ x: keys.length, text: 'deleting begins' }],
    }),
  );
}

export const figures: Figures = { layout, collisions, growth };
