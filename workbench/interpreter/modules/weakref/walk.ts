import type { WeakEntry } from '#given';
import { newContainer } from '../../core/allocation';
import { containerType } from '../../core/define';
import { ignoringErrors, valueError } from '../../core/errors';
import { type Runtime, shownAddress } from '../../core/runtime';
import { newTuple } from '../../core/sequences';
import type { PyObject } from '../../core/types';
import { tableOf, type TableName } from './container';
import { Holdings } from './holdings';
import { shownName } from './library-class';

/** Picks what an iteration yields from an entry. Two objects make a pair. */
export type View = (entry: WeakEntry) => PyObject[];

export const KEYS: View = ({ key }) => [key];
export const VALUES: View = ({ value }) => [value!];
export const ITEMS: View = ({ key, value }) => [key, value!];

/** One iteration over a weak container. Like CPython's generator, it holds what it last yielded. */
class Walk {
  state: 'new' | 'running' | 'paused' | 'finished' = 'new';
  private latest: PyObject[] = [];

  constructor(
    private readonly rt: Runtime,
    readonly holdings: Holdings,
    private readonly entries: Iterator<WeakEntry>,
    private readonly view: View,
  ) {}

  next(): PyObject | null {
    if (this.state === 'finished') return null;
    if (this.state === 'running') throw valueError(this.rt, 'generator already executing');
    this.state = 'running';
    try {
      const step = this.entries.next();
      if (step.done) return null;
      const result = this.present(this.view(step.value));
      this.state = 'paused';
      return result;
    } finally {
      if (this.state === 'running') this.close();
    }
  }

  close(): void {
    this.state = 'finished';
    try {
      this.entries.return?.();
    } finally {
      this.holdings.releaseAll();
    }
  }

  private present(objects: PyObject[]): PyObject {
    const { rt, holdings, latest } = this;
    this.latest = objects.map((object) => holdings.hold(rt.own(object)));
    for (const object of latest) holdings.release(object);
    return objects.length === 1 ? rt.own(objects[0]) : newTuple(rt, objects);
  }
}

const walkType = containerType<{ walk: Walk; name: string }>((rt) => ({
  name: 'generator',
  size: rt.types.generator.size - rt.types.generator.headerSize,
  weakReferenceable: true,
  repr: (self) => `<generator object ${shownName(rt, self.body.name)} at ${shownAddress(self)}>`,
  next: ({ body }) => body.walk.next(),
  traverse: ({ body }, visit) => body.walk.holdings.traverse(visit),
  finalize: (self) =>
    ignoringErrors(rt, 'while closing generator', self, () => self.body.walk.close()),
  needsFinalizing: ({ body }) => body.walk.state === 'paused',
  dealloc: ({ body }) => body.walk.holdings.releaseAll(),
  members: () => ({ methods: { 'close()': ({ body }) => body.walk.close() } }),
}));

/** A generator over a container's live entries. `name` is the method that makes it. */
export function newWalk(
  rt: Runtime,
  table: TableName,
  self: PyObject,
  view: View,
  name: string,
): PyObject {
  const holdings = new Holdings(rt);
  const entries = tableOf(rt, table, self, holdings).entries()[Symbol.iterator]();
  holdings.hold(rt.own(self));
  const walk = new Walk(rt, holdings, entries, view);
  return newContainer(rt, rt.once(walkType), { walk, name });
}
