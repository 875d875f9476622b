import { Op } from './compiler/bytecode';
import type { Code } from './compiler/code';
import { getByName } from './core/dicts';
import { isRealName } from './core/real-names';
import type { Runtime } from './core/runtime';
import { isUnmodelled } from './modules';
import { Refusal } from './refusal';

interface Use {
  readonly op: Op;
  readonly name: string;
  readonly line: number;
}

const NAMING_OPS: readonly Op[] = [
  Op.Import,
  Op.LoadGlobal,
  Op.LoadName,
  Op.StoreGlobal,
  Op.StoreName,
];

/** Refuses, before anything runs, a program that uses a module or builtin that the model lacks. */
export function preflight(rt: Runtime, code: Code, globals: readonly string[]): void {
  const uses = usesIn(code).sort((a, b) => a.line - b.line);
  const stores = uses.filter(({ op }) => op === Op.StoreGlobal || op === Op.StoreName);
  const assigned = new Set([...globals, ...stores.map(({ name }) => name)]);
  for (const { op, name, line } of uses) {
    if (op === Op.Import) {
      if (isUnmodelled(rt, name)) throw new Refusal('unsupported', `the module ${name}`, line);
    } else if (
      !assigned.has(name) &&
      isRealName(rt, 'builtins', name) &&
      getByName(rt, rt.builtins, name) === null
    ) {
      throw new Refusal('unsupported', `the builtin ${name}`, line);
    }
  }
}

function usesIn({ instructions, names, positions, constants }: Code): Use[] {
  const own = positions.flatMap(({ line }, index) => {
    const op: Op = instructions[2 * index];
    return NAMING_OPS.includes(op) ? [{ op, name: names[instructions[2 * index + 1]], line }] : [];
  });
  return own.concat(
    constants.flatMap((constant) => (constant.kind === 'code' ? usesIn(constant.code) : [])),
  );
}
