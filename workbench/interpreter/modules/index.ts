import { getByName, giveByName } from '../core/dicts';
import { error, unsupported } from '../core/errors';
import { fillModule, type ModuleDefinition, newModule } from '../core/modules';
import { isRealName } from '../core/real-names';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import { abcModule } from './abc';
import { arrayModule } from './array';
import { atexitModule } from './atexit';
import { builtinsModule } from './builtins';
import { collectionsModule } from './collections';
import { collectionsAbcModule } from './collections-abc';
import { contextlibModule } from './contextlib';
import { copyModule } from './copy';
import { dataclassesModule } from './dataclasses';
import { enumModule } from './enum';
import { functoolsModule } from './functools';
import { gcModule } from './gc';
import { inspectModule } from './inspect';
import { ioModule } from './io';
import { itertoolsModule } from './itertools';
import { mathModule } from './math';
import { operatorModule } from './operator';
import { underCollector } from './other-collectors';
import { pprintModule } from './pprint';
import { loadedModules, sysModule } from './sys';
import { timeModule } from './time';
import { tracebackModule } from './traceback';
import { typesModule } from './types';
import { typingModule } from './typing';
import { weakrefModule } from './weakref';

const MODULES: ReadonlyMap<string, ModuleDefinition> = new Map([
  ['__builtin__', builtinsModule],
  ['abc', abcModule],
  ['array', arrayModule],
  ['atexit', atexitModule],
  ['builtins', builtinsModule],
  ['collections', collectionsModule],
  ['collections.abc', collectionsAbcModule],
  ['contextlib', contextlibModule],
  ['copy', copyModule],
  ['dataclasses', dataclassesModule],
  ['enum', enumModule],
  ['functools', functoolsModule],
  ['gc', gcModule],
  ['inspect', inspectModule],
  ['io', ioModule],
  ['itertools', itertoolsModule],
  ['math', mathModule],
  ['operator', operatorModule],
  ['pprint', pprintModule],
  ['sys', sysModule],
  ['time', timeModule],
  ['traceback', tracebackModule],
  ['types', typesModule],
  ['typing', typingModule],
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
  // The interpreter's own code gets its modules here too.
  if (known !== null && known.type !== rt.types.module && MODULES.has(name))
    throw unsupported(`replacing ${name} in sys.modules`);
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
