import { attach } from '../heap/attach';
import { dictDelete, getByName, setByName } from './core/dicts';
import { ignoringErrors } from './core/errors';
import { instanceDict } from './core/instances';
import { wipeVariables } from './core/modules';
import type { Runtime } from './core/runtime';
import { nameObject } from './core/strings';
import type { PyObject } from './core/types';
import { loadedModules } from './modules/sys';

/**
 * Tears the interpreter down in CPython's order, which decides the order of the last finalizers.
 * It takes over `main`, and `lastError`, the exception that ended the program.
 */
export function shutDown(rt: Runtime, main: PyObject, lastError: PyObject | null): void {
  for (let handler = rt.atExit.pop(); handler !== undefined; handler = rt.atExit.pop())
    ignoringErrors(rt, 'in atexit callback', rt.none, handler);
  const { thresholds } = rt.heap;
  const wipes = rt.profile.machine.wipesGlobalsAtExit;
  rt.dropAll(rt.afterExitHandlers.splice(0));

  if (wipes || thresholds.enabled) thresholds.collect(2);
  attach(rt.heap.host, { notify: () => {} });
  rt.drop(lastError);
  restoreStreams(rt);
  const globals = instanceDict(rt, main);
  if (wipes) return wipeVariables(rt, globals);

  dictDelete(rt, rt.once(loadedModules), nameObject(rt, '__main__'));
  const isHeld = main.refcount > 1;
  rt.drop(main);
  thresholds.collect(2);
  if (isHeld && main.refcount > 0) wipeVariables(rt, globals);
  thresholds.collect(2);
}

function restoreStreams(rt: Runtime): void {
  const sys = instanceDict(rt, rt.services.importModule('sys'));
  for (const name of ['stdout', 'stderr'])
    setByName(rt, sys, name, getByName(rt, sys, `__${name}__`) ?? rt.none);
}
