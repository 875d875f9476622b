import type { TupleObject } from '#given';
import type { Code } from '../../compiler/code';
import { builtinType } from '../../core/define';
import { shownAddress } from '../../core/runtime';
import { tupleOfOwned } from '../../core/sequences';
import { newStr } from '../../core/strings';
import type { CodeBody } from '../code-objects';

export const codeType = builtinType<CodeBody>((rt) => ({
  name: 'code',
  size: rt.profile.machine.sizes.code,
  dealloc({ body }): void {
    rt.dropAll(body.constants);
    if (body.zombie !== null) rt.heap.memory.free(body.zombie);
  },
  repr(self): string {
    const { name, fileName, firstLine } = self.body.code;
    return `<code object ${name} at ${shownAddress(self)}, file "${fileName}", line ${firstLine}>`;
  },
  members() {
    const names = (all: readonly string[], slots: readonly number[]): TupleObject =>
      tupleOfOwned(
        rt,
        slots.map((slot) => newStr(rt, all[slot])),
      );
    return {
      attributes: {
        co_name: ({ body }) => body.code.name,
        co_filename: ({ body }) => body.code.fileName,
        co_firstlineno: ({ body }) => body.code.firstLine,
        co_argcount: ({ body }) => body.code.signature.positional,
        co_varnames: ({ body }) => names(body.code.localNames, plainSlots(body.code)),
        co_freevars: ({ body }) => names(body.code.localNames, body.code.freeSlots),
        co_cellvars: ({ body }) => names(body.code.localNames, body.code.cellSlots),
      },
    };
  },
}));

/** The slots of the parameters, and of the other locals that no inner function shares. */
function plainSlots({ localNames, cellSlots, freeSlots, signature }: Code): number[] {
  const { positional, keywordOnly, varArguments, varKeywords } = signature;
  const parameters = positional + keywordOnly + Number(varArguments) + Number(varKeywords);
  const shared = new Set([...cellSlots, ...freeSlots]);
  return [...localNames.keys()].filter((slot) => slot < parameters || !shared.has(slot));
}
