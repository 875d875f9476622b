// V8 can take longer to compile a large script than to run it. Node 20 has no switch that keeps the
// compiled form from one run to the next, so this does.
import { existsSync, readFileSync } from 'node:fs';
import Module, { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { Script } from 'node:vm';

export interface CachedModule {
  readonly module: Module;
  /** False if there was no cache, or if another version of Node made it. */
  readonly usedCache: boolean;
  /** A cache of every function that has run so far. */
  makeCache(): Buffer;
}

/** Runs a CommonJS file. V8 knows a cache's script only by its length, so remove a stale one. */
export function requireWithCache(filename: string, cacheFile: string): CachedModule {
  const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
  const script = new Script(Module.wrap(readFileSync(filename, 'utf8')), { filename, cachedData });
  const module = Object.assign(new Module(filename), { filename, loaded: true });
  const start = script.runInThisContext();
  start(module.exports, createRequire(filename), module, filename, dirname(filename));
  const usedCache = script.cachedDataRejected === false;
  return { module, usedCache, makeCache: () => script.createCachedData() };
}
