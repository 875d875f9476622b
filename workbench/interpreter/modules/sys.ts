import type { DictObject } from '#given';
import { getAttribute } from '../core/attributes';
import { newDict } from '../core/dicts';
import { error, swallow, valueError } from '../core/errors';
import { inThisVersion, type ModuleDefinition } from '../core/modules';
import { sizeOf, toIndex } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { listOfOwned, newTuple } from '../core/sequences';
import { newStr } from '../core/strings';
import { type PyObject, typeOf } from '../core/types';
import { handledTraceback } from '../machine/exceptions';
import { frameObject } from '../machine/frame-lifetime';
import { countLoans } from '../machine/loans';
import { newStream } from '../objects/stream';
import { internString } from './builtins-scopes';
import { mallocStatistics } from './malloc-stats';
import { digitInfo, versionInfo } from './sys-version';

/** `sys.modules`. */
export const loadedModules = (rt: Runtime): DictObject => newDict(rt);

export const sysModule: ModuleDefinition = (rt) => {
  const [stdout, stderr] = [newStream(rt, 'stdout'), newStream(rt, 'stderr')];
  const { system } = rt.heap;
  const functions = {
    'getrefcount(object)': (object: PyObject) => countOf(rt, object),
    'getsizeof(object!, default=)'(object: PyObject, fallback?: PyObject): number | PyObject {
      // CPython binds `__sizeof__` before it calls it.
      if (!typeOf(object).isClassic) rt.drop(getAttribute(rt, rt.none, '__sizeof__'));
      try {
        return sizeOf(object);
      } catch (thrown) {
        if (fallback === undefined) throw thrown;
        swallow(rt, thrown, 'TypeError');
        return rt.own(fallback);
      }
    },
    '_is_immortal(object)': (object: PyObject) => object.refcount < 0,
    'intern(string)': (string: PyObject) => internString(rt, string),
    'exc_info()': () => exceptionInfo(rt),
    'exception()': () => rt.own(rt.frame?.handled ?? rt.none),
    'exc_clear()': () => clearException(rt),
    '_getframe(depth?)': (depth?: PyObject) =>
      frameAt(rt, depth === undefined ? 0 : toIndex(rt, depth)),
    'getrecursionlimit()': () => rt.recursionLimit,
    'setrecursionlimit(limit)'(limit: PyObject): void {
      if (toIndex(rt, limit) < 1)
        throw valueError(rt, 'recursion limit must be greater or equal than 1');
      rt.recursionLimit = Math.min(toIndex(rt, limit), DEEPEST_RECURSION);
    },
    'getallocatedblocks()': () =>
      rt.heap
        .statistics()
        .classes.reduce((blocks, row) => blocks + row.usedBlocks, system.mallocCount()),
    '_debugmallocstats()': () => rt.services.write('stderr', mallocStatistics(rt.heap)),
    'exit(status?)'(status?: PyObject): never {
      throw error(rt, 'SystemExit', status ?? null);
    },
  };
  const values = {
    version_info: versionInfo(rt),
    version: `${rt.profile.release} (heap-kata)`,
    platform: rt.profile.machine.platform,
    maxsize: 2n ** 63n - 1n,
    maxint: 2n ** 63n - 1n,
    byteorder: 'little',
    int_info: digitInfo(rt),
    long_info: digitInfo(rt),
    argv: listOfOwned(rt, [newStr(rt, rt.services.fileName)]),
    modules: rt.own(rt.once(loadedModules)),
    stdout: rt.own(stdout),
    stderr: rt.own(stderr),
    __stdout__: rt.own(stdout),
    __stderr__: rt.own(stderr),
  };
  return inThisVersion(rt, 'sys', { functions, values });
};

/** Deeper than this, the frames alone would exhaust the host's memory. */
const DEEPEST_RECURSION = 2_000_000;

function countOf(rt: Runtime, object: PyObject): number {
  const count = rt.counts.countOf(object);
  return rt.profile.machine.lendsLocals && object.refcount > 0
    ? count - countLoans(rt, object)
    : count;
}

function exceptionInfo(rt: Runtime): PyObject {
  const { frame, none } = rt;
  if (frame === null || frame.handled === null) return newTuple(rt, [none, none, none]);
  return newTuple(rt, [
    typeOf(frame.handled).object,
    frame.handled,
    handledTraceback(frame) ?? none,
  ]);
}

/** Forgets the exception being handled, even if it is a caller that caught it. */
function clearException(rt: Runtime): void {
  for (let { frame } = rt; frame !== null; frame = frame.back) {
    const { caught } = frame;
    frame.handled = frame.handledTraceback = null;
    if (caught === null) continue;
    frame.caught = [];
    return rt.dropAll(caught);
  }
}

function frameAt(rt: Runtime, depth: number): PyObject {
  let { frame } = rt;
  for (let step = 0; step < depth && frame !== null; step++) frame = frame.back;
  if (frame === null) throw valueError(rt, 'call stack is not deep enough');
  return rt.own(frameObject(rt, frame));
}
