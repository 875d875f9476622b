// What the numbers and strings have in common as builtins.
import { error } from '../core/errors';
import { onlyReal } from '../core/real-names';
import type { Runtime } from '../core/runtime';
import { explainSize } from '../core/sizes';
import { Fault } from '../numeric/fault';

/** Turns what the pure code of `numeric/` and `text/` throws into a Python exception. */
export function asPythonError(rt: Runtime, thrown: unknown): unknown {
  if (thrown instanceof Fault) return error(rt, thrown.kind, thrown.message || null);
  return explainSize(rt, thrown);
}

/** Makes a function raise its faults as Python exceptions. */
export function raising<Parameters extends unknown[], Value>(
  rt: Runtime,
  body: (...parameters: Parameters) => Value,
): (...parameters: Parameters) => Value {
  return (...parameters) => {
    try {
      return body(...parameters);
    } catch (thrown) {
      throw asPythonError(rt, thrown);
    }
  };
}

/** Those of some functions that this version's type or module has, each {@link raising}. */
export function offered<Body extends (...parameters: never[]) => unknown>(
  rt: Runtime,
  owner: string,
  functions: Record<string, Body>,
): Record<string, Body> {
  return Object.fromEntries(
    Object.entries(onlyReal(rt, owner, functions)).map(([declaration, body]) => [
      declaration,
      raising(rt, body) as Body,
    ]),
  );
}
