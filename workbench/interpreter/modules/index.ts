import { getByName, giveByName } from '../core/dicts';
import { error, unsupported } from '../core/errors';
import { fillModule, type ModuleDefinition, newModule } from '../core/modules';
import { isRealName } from '../core/real-names';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import { atexitModule } from './atexit';
import { builtinsModule } from './builtins';
import { collectionsModule } from './collections';
import { functoolsModule } from './functools';
import { gcModule } from './gc';
import { itertoolsModule } from './itertools';
import { mathModule } from './math';
import { operatorModule } from './operator';
import { underCollector } from './other-collectors';
import { loadedModules, sysModule } from './sys';
import { timeModule } from './time';
import { tracebackModule } from './traceback';
import { typesModule } from './types';
import { weakrefModule } from './weakref';

const MODULES: ReadonlyMap<string, ModuleDefinition> = new Map([
  ['__builtin__', builtinsModule],
  ['atexit', atexitModule],
  ['builtins', builtinsModule],
  ['collections', collectionsModule],
  ['functools', functoolsModule],
  ['gc', gcModule],
  ['itertools', itertoolsModule],
  ['math', mathModule],
  ['operator', operatorModule],
  ['sys', sysModule],
  ['time', timeModule],
  ['traceback', tracebackModule],
  ['types', typesModule],
  ['weakref', weakrefModule],
]);

/** Whether CPython has a module that the model lacks. */
export function isUnmodelled(rt: Runtime, name: string): boolean {
  return !MODULES.has(name) && isRealName(rt, 'modules', name.split('.')[0]);
}

/** A module, borrowed. */
export function importModule(rt: Runtime, name: string): PyObject {
  const loaded = rt.once(loadedModules);
  const known = getByName(rt, loaded, name);
  if (known !== null) return known;

  const definition = isRealName(rt, 'modules', name) ? MODULES.get(name) : undefined;
  if (definition === undefined) {
    // Outside a `try`, the program expects a package or a file of its own, which the model cannot load.
    if (isUnmodelled(rt, name) || rt.frame?.block === null) throw unsupported(`the module ${name}`);
    const missing = rt.profile.machine.missingModule(name);
    throw error(rt, missing.name, missing.message);
  }
  const module = newModule(rt, name);
  giveByName(rt, loaded, name, module);
  fillModule(rt, module, underCollector(rt, name, definition(rt, module)));
  return module;
}
