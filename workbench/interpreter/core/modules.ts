import type { Container, DictObject } from '#given';
import { newContainer } from './allocation';
import { toObject } from './calls';
import { dictEntries, dictSet, giveByName, newDict, setByName } from './dicts';
import { instanceDict, replaceInstanceDict } from './instances';
import { type FixedFunction, staticFunction, type VariadicFunction } from './natives';
import { onlyReal } from './real-names';
import type { Runtime } from './runtime';
import { isStr, newStr } from './strings';
import type { PyType, Result } from './types';

/** A module's body is its name. Its variables are its instance dict. */
export type ModuleObject = Container<string>;

export interface ModuleSpec {
  /** The keys are `NativeSignature`s. */
  readonly functions?: Record<string, FixedFunction>;
  readonly variadic?: Record<string, VariadicFunction>;
  readonly types?: Record<string, PyType>;
  /** The module takes over any objects among these. */
  readonly values?: Record<string, Result>;
}

/** Called when a program first imports the module, with the module still empty. */
export type ModuleDefinition = (rt: Runtime, module: ModuleObject) => ModuleSpec;

export function newModule(rt: Runtime, name: string): ModuleObject {
  // The dict comes first, which decides where the collector meets a module's variables at exit.
  const dict = newDict(rt);
  const module = newContainer(rt, rt.types.module, name);
  rt.consume(dict, () => replaceInstanceDict(rt, module, dict));
  giveByName(rt, instanceDict(rt, module), '__name__', newStr(rt, name));
  setByName(rt, instanceDict(rt, module), '__doc__', rt.none);
  return module;
}

/** Adds to a module. `qualifier` goes before its functions' names in error messages. */
export function fillModule(
  rt: Runtime,
  module: ModuleObject,
  spec: ModuleSpec,
  qualifier: string | null = module.body,
): void {
  const dict = instanceDict(rt, module);
  for (const [declaration, body] of Object.entries({ ...spec.functions, ...spec.variadic })) {
    const builtin = staticFunction(rt, declaration, body, qualifier);
    setByName(rt, dict, builtin.body.native.name, builtin);
  }
  for (const [name, type] of Object.entries(spec.types ?? {}))
    setByName(rt, dict, name, type.object);
  for (const [name, value] of Object.entries(spec.values ?? {}))
    giveByName(rt, dict, name, toObject(rt, value));
}

/** A module's spec without the names that this version lacks. */
export function inThisVersion(rt: Runtime, module: string, spec: ModuleSpec): ModuleSpec {
  return {
    functions: onlyReal(rt, module, spec.functions),
    variadic: onlyReal(rt, module, spec.variadic),
    types: onlyReal(rt, module, spec.types),
    values: onlyReal(rt, module, spec.values),
  };
}

/** Sets a module's variables to None: first those with one leading underscore, then the rest. */
export function wipeVariables(rt: Runtime, globals: DictObject): void {
  for (const pattern of [/^_(?!_)/, /^(?!__builtins__$)/]) {
    for (const { key } of dictEntries(globals)) {
      if (isStr(rt, key) && pattern.test(key.body.value)) dictSet(rt, globals, key, rt.none);
    }
  }
}
