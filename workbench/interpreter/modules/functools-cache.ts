import { type Container, type DictObject, type Linked, LinkedList, unlink } from '#given';
import { filled, newContainer, newObject } from '../core/allocation';
import { call, splitArguments } from '../core/calls';
import { builtinType, type Members } from '../core/define';
import { giveByName, newDict } from '../core/dicts';
import { typeError } from '../core/errors';
import { bindNative, Native } from '../core/natives';
import { isInt, newInt } from '../core/numbers';
import { isTrue } from '../core/operators';
import { hashOf } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { newTuple } from '../core/sequences';
import { nameObject } from '../core/strings';
import { type Arguments, type Keywords, type PyObject, typeOf } from '../core/types';
import { fold32 } from '../numeric/hash';
import { libraryType, offers } from '../objects/library';
import { newCacheInfo } from './functools-cache-info';
import { bindTo } from './functools-partial';
import { updateWrapper } from './functools-wraps';

// A cache owns its keys, and so every argument, `self` included: a well-known leak.

/** A bounded cache's entry. The collector does not track it: the cache reports what it holds. */
interface Remembered {
  readonly hash: number;
  key: PyObject;
  result: PyObject;
}

/** A place in the order of use. */
interface LinkBody extends Remembered, Linked {
  object: PyObject;
}

const linkType = builtinType<LinkBody>(() => ({
  name: '_lru_list_elem',
  module: 'functools',
  size: 56,
  isContainer: false,
  owns: ['key', 'result'],
}));

class CacheBody {
  hits = 0;
  misses = 0;
  /** Owned, with the least recently used first. */
  readonly links = new LinkedList<LinkBody>();

  constructor(
    public callable: PyObject | null,
    /** Maps a key to its link or, if `limit` is infinite, straight to its result. */
    readonly table: DictObject,
    readonly limit: number,
    readonly typed: boolean,
  ) {}
}

/** `lru_cache(maxsize, typed)`: a decorator or, given a function, its result. */
export function lruCache(
  rt: Runtime,
  maxsize?: PyObject,
  typedFlag = rt.false as PyObject,
): PyObject {
  const typed = isTrue(rt, typedFlag);
  let limit = 128;
  if (maxsize === rt.none) limit = Infinity;
  else if (maxsize !== undefined && isInt(rt, maxsize)) limit = Math.max(0, Number(maxsize.body));
  else if (maxsize !== undefined) {
    if (!offers(rt, 'lru_cache(function)')) {
      throw typeError(rt, 'Expected maxsize to be an integer or None');
    }
    if (typeOf(maxsize).call !== undefined) return newCache(rt, maxsize, limit, typed);
    throw typeError(rt, 'Expected first argument to be an integer, a callable, or None');
  }
  const decorate = (_self: PyObject, callable: PyObject): PyObject =>
    newCache(rt, callable, limit, typed);
  return bindNative(rt, new Native(rt, 'decorating_function(function)', decorate, null), rt.none);
}

export function newCache(rt: Runtime, callable: PyObject, limit: number, typed: boolean): PyObject {
  if (typeOf(callable).call === undefined)
    throw typeError(rt, 'the first argument must be callable');
  const body = new CacheBody(rt.own(callable), newDict(rt), limit, typed);
  return filled(rt, newContainer(rt, rt.once(cacheType), body), (cache) =>
    updateWrapper(rt, cache, callable),
  );
}

const cacheType = libraryType<CacheBody>('functools._lru_cache_wrapper', 128, (rt) => {
  const clear = ({ body }: Container<CacheBody>): void => {
    const { callable } = body;
    body.callable = null;
    forgetAll(rt, body);
    rt.drop(callable);
  };
  return {
    hasDict: true,
    weakReferenceable: offers(rt, 'lru_cache.__weakref__'),
    clear,
    dealloc(self): void {
      clear(self);
      rt.drop(self.body.table);
    },
    traverse({ body }, visit): void {
      // A tracing collector examines every object, so it traverses the links itself.
      if (rt.heap.collector !== 'cpython') for (const { object } of body.links) visit(object);
      else for (const { object } of body.links) object.type.traverse!(object, visit);
      if (body.callable !== null) visit(body.callable);
      visit(body.table);
    },
    call: ({ body }, args, keywords) => callCached(rt, body, args, keywords),
    get: (self, instance) => bindTo(rt, self, instance),
    members: () => cacheMembers(rt),
  };
});

function cacheMembers(rt: Runtime): Members<Container<CacheBody>> {
  const maxsize = ({ limit }: CacheBody): PyObject =>
    limit === Infinity ? rt.newNone() : newInt(rt, limit);
  const parameters = ({ body }: Container<CacheBody>): PyObject =>
    filled(rt, newDict(rt), (dict) => {
      giveByName(rt, dict, 'maxsize', maxsize(body));
      giveByName(rt, dict, 'typed', rt.newBool(body.typed));
    });
  return {
    methods: {
      'cache_clear()': ({ body }) => forgetAll(rt, body),
      'cache_info()'({ body }): PyObject {
        const { hits, misses, table } = body;
        const fields = [
          newInt(rt, hits),
          newInt(rt, misses),
          maxsize(body),
          newInt(rt, table.body.used),
        ];
        return newCacheInfo(rt, fields);
      },
      ...(offers(rt, 'lru_cache.cache_parameters') && { 'cache_parameters()': parameters }),
    },
  };
}

function forgetAll(rt: Runtime, cache: CacheBody): void {
  const { table } = cache;
  const links = [...cache.links];
  links.forEach(unlink);
  cache.hits = cache.misses = 0;
  rt.types.dict.clear!(table);
  rt.dropAll(links.map(({ object }) => object));
}

function callCached(rt: Runtime, cache: CacheBody, args: Arguments, keywords: Keywords): PyObject {
  const compute = (): PyObject => {
    cache.misses += 1;
    return call(rt, cache.callable ?? rt.none, args, keywords);
  };
  if (cache.limit === 0) return compute();
  return rt.consume(makeKey(rt, args, keywords, cache.typed), (key) => {
    const hash = fold32(hashOf(rt, key));
    const position = rt.heap.dicts.find(cache.table, key, hash);
    if (position < 0) {
      return filled(rt, compute(), (result) => remember(rt, cache, { hash, key, result }));
    }
    cache.hits += 1;
    const found = cache.table.body.entries[position]!.value;
    if (cache.limit === Infinity) return rt.own(found);
    const link = found.body as LinkBody;
    if (link.next !== null) cache.links.pushBack(link);
    return rt.own(link.result);
  });
}

function remember(rt: Runtime, cache: CacheBody, { hash, key, result }: Remembered): void {
  const { dicts } = rt.heap;
  const { table, links, limit } = cache;
  if (limit === Infinity) return dicts.set(table, key, hash, result);
  // The call may have stored this very key meanwhile.
  if (dicts.find(table, key, hash) >= 0) return;
  const oldest = table.body.used < limit ? null : links.first();
  if (oldest !== null) {
    unlink(oldest);
    const position = dicts.find(table, oldest.key, oldest.hash);
    const evicted = position < 0 ? null : dicts.remove(table, position);
    rt.dropAll([evicted?.key, evicted?.value]);
  }
  const link = {
    hash,
    key: rt.own(key),
    result: rt.own(result),
    previous: null,
    next: null,
    object: rt.none,
  };
  link.object = newObject(rt, rt.once(linkType), link);
  links.pushBack(link);
  dicts.set(table, key, hash, link.object);
  rt.drop(oldest?.object);
}

/** Stands between a key's positional arguments and its keywords. */
function keywordMark(rt: Runtime): PyObject {
  return rt.staticObject(rt.types.object, null);
}

function makeKey(rt: Runtime, args: Arguments, keywords: Keywords, typed: boolean): PyObject {
  const { positional, named } = splitArguments(args, keywords);
  const parts = [...positional];
  if (named.size > 0) parts.push(rt.once(keywordMark));
  for (const [name, value] of named) parts.push(nameObject(rt, name), value);
  if (typed) parts.push(...args.map((argument) => typeOf(argument).object));
  const isOwnKey = parts.length === 1 && [rt.types.int, rt.types.str].includes(typeOf(parts[0]));
  return isOwnKey ? rt.own(parts[0]) : newTuple(rt, parts);
}
