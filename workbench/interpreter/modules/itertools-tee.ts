import type { Container } from '#given';
import { newContainer } from '../core/allocation';
import { replaceField, valueError } from '../core/errors';
import { iterate, next } from '../core/iteration';
import { toIndex } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import { buildTuple } from '../objects/iterators-tuples';
import { libraryType } from '../objects/library';

// The copies share a chain of links. A link and its items die once the slowest copy has left it.

const ITEMS_PER_LINK = 57;

interface LinkBody {
  iterator: PyObject | null;
  items: PyObject[];
  following: Container<LinkBody> | null;
}

interface TeeBody {
  link: Container<LinkBody>;
  index: number;
}

export function tee(rt: Runtime, iterable: PyObject, given?: PyObject): PyObject {
  const count = given === undefined ? 2 : toIndex(rt, given);
  if (count < 0) throw valueError(rt, 'n must be >= 0');
  return rt.consume(iterate(rt, iterable), (iterator) => {
    const original = iterator.type === rt.once(teeType) ? (iterator.body as TeeBody) : null;
    const link = original === null ? newLink(rt, iterator) : rt.own(original.link);
    return rt.consume(link, () =>
      buildTuple(rt, count, () => newTee(rt, { link, index: original?.index ?? 0 })),
    )!;
  });
}

function newLink(rt: Runtime, iterator: PyObject): Container<LinkBody> {
  const body: LinkBody = { iterator: rt.own(iterator), items: [], following: null };
  return newContainer(rt, rt.once(linkType), body);
}

function newTee(rt: Runtime, { link, index }: TeeBody): PyObject {
  return newContainer(rt, rt.once(teeType), { link: rt.own(link), index });
}

const linkType = libraryType<LinkBody>('itertools._tee_dataobject', 496, (rt) => {
  const held = ({ iterator, items, following }: LinkBody): PyObject[] =>
    [iterator, ...items, following].filter((object) => object !== null);
  const clear = (self: Container<LinkBody>): void => {
    const dropped = held(self.body);
    self.body = { iterator: null, items: [], following: null };
    rt.dropAll(dropped);
  };
  return {
    clear,
    dealloc: clear,
    traverse: ({ body }, visit) => held(body).forEach((object) => visit(object)),
  };
});

const teeType = libraryType<TeeBody>('itertools._tee', 40, (rt) => ({
  owns: ['link'],
  clearsOwned: true,
  weakReferenceable: true,
  next({ body }): PyObject | null {
    if (body.index === ITEMS_PER_LINK) {
      const full = body.link.body;
      body.index = 0;
      replaceField(rt, body, 'link', rt.own((full.following ??= newLink(rt, full.iterator!))));
    }
    const { iterator, items } = body.link.body;
    if (body.index === items.length) {
      const item = next(rt, iterator!);
      if (item === null) return null;
      items.push(item);
    }
    return rt.own(items[body.index++]);
  },
  members: () => ({ methods: { '__copy__()': ({ body }) => newTee(rt, body) } }),
}));
