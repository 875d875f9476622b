import type { TupleObject } from '#given';
import { containerType } from '../core/define';
import { unsupported } from '../core/errors';
import { repr } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import type { PyObject, PyType } from '../core/types';

const FIELDS = ['hits', 'misses', 'maxsize', 'currsize'];

/** The named tuple that `cache_info()` returns. It takes over the caller's references. */
export function newCacheInfo(rt: Runtime, fields: readonly PyObject[]): PyObject {
  const info = rt.heap.tuples.createInstance(rt.once(cacheInfoType), fields);
  rt.dropAll(fields);
  return info;
}

function cacheInfoType(rt: Runtime): PyType {
  return Object.assign(definition(rt), { layout: rt.types.tuple });
}

const definition = containerType<readonly PyObject[]>((rt) => ({
  name: 'CacheInfo',
  module: 'functools',
  base: rt.types.tuple,
  size: rt.profile.containerTypes.tupleHeadSize,
  canUntrack: () => false,
  construct(): never {
    throw unsupported('making a CacheInfo');
  },
  repr: ({ body }) =>
    `CacheInfo(${FIELDS.map((name, index) => `${name}=${repr(rt, body[index])}`).join(', ')})`,
  members: () => ({
    attributes: Object.fromEntries(
      FIELDS.map((name, index) => [name, ({ body }: TupleObject): PyObject => rt.own(body[index])]),
    ),
  }),
}));
