import type { HeapObject } from '#given';
import type { Code, Constant } from '../compiler/code';
import { newFloat, newInt, newLong } from '../core/numbers';
import { isStaticName } from '../core/real-names';
import type { Runtime } from '../core/runtime';
import { newSlice, tupleOfOwned } from '../core/sequences';
import { intern, nameObject, newBytes, newText, type StringObject } from '../core/strings';
import type { PyObject, PyType } from '../core/types';
import { newComplex } from '../objects/complex';
import { newSet } from '../objects/set-operations';
import type { Specialization } from './specializing';
import type { Translation } from './translations';

/** One of a code's names, with what the machine learned the last time that it looked it up. */
export class NameSite {
  readonly key: StringObject;
  /** Where the name was in a dict's entries. Only a guess, which is checked on each use. */
  hint = 0;
  builtinHint = 0;
  /** A table that lacked the name, and its `usable` then, which any new key would have lowered. */
  missedIn: Int32Array | null = null;
  missedAt = 0;
  /** The class that `member` was found in, valid while `epoch` is the runtime's `classEpoch`. */
  type: PyType | null = null;
  epoch = -1;
  member: PyObject | null = null;

  constructor(
    rt: Runtime,
    readonly name: string,
  ) {
    this.key = nameObject(rt, name);
  }
}

export class CodeBody {
  /** A dead frame whose block waits for this code's next call, in versions that keep one. */
  zombie: HeapObject | null = null;
  /** By the number of the instruction that follows. */
  readonly specializations: (Specialization | undefined)[] = [];
  /** Numbered alike, the builtin that each call has reached, or null if it varies. Not owned. */
  readonly callees: (PyObject | null | undefined)[] = [];
  /** How often the machine has entered this code, or looped in it, since it was last translated. */
  heat = 0;
  /** By the number of the instruction at which each can be entered. */
  translations: (Translation | null | undefined)[] | null = null;
  /** The number of parameters if all are positional, or else -1. */
  readonly plainParameters: number;
  /** The same, but also -1 unless a call makes nothing but a frame. */
  readonly quickParameters: number;
  /** An empty frame's slots, to copy. */
  readonly blankSlots: (PyObject | null)[] = [];

  constructor(
    readonly code: Code,
    /** Owned. */
    readonly constants: readonly PyObject[],
    readonly sites: readonly NameSite[],
  ) {
    const { positional, keywordOnly, varArguments, varKeywords } = code.signature;
    this.plainParameters = keywordOnly > 0 || varArguments || varKeywords ? -1 : positional;
    const makesMore = code.kind !== 'function' || code.isGenerator || code.cellSlots.length > 0;
    this.quickParameters = makesMore ? -1 : this.plainParameters;
    // One more for a bound method's `self`, which a call may insert.
    const slotCount = code.localNames.length + code.stackSize + 1;
    while (this.blankSlots.length < slotCount) this.blankSlots.push(null);
  }
}

export type CodeObject = PyObject<CodeBody>;

/** Puts compiled code, and all its constants, on the heap. */
export function loadCode(
  rt: Runtime,
  code: Code,
  made = new Map<Constant, PyObject>(),
): CodeObject {
  const constants = code.constants.map((constant) => loadConstant(rt, constant, made));
  const sites = code.names.map((name) => new NameSite(rt, name));
  return rt.counts.create(rt.types.code, new CodeBody(code, constants, sites));
}

function loadConstant(rt: Runtime, constant: Constant, made: Map<Constant, PyObject>): PyObject {
  const known = made.get(constant);
  if (known !== undefined) return rt.own(known);
  const object = makeConstant(rt, constant, made);
  made.set(constant, object);
  // The syntax tree lives as long as the script runs, so this reference is never dropped.
  return constant.inSyntaxTree ? rt.own(object) : object;
}

function makeConstant(rt: Runtime, constant: Constant, made: Map<Constant, PyObject>): PyObject {
  const load = (items: readonly Constant[]): PyObject[] =>
    items.map((item) => loadConstant(rt, item, made));
  switch (constant.kind) {
    case 'none':
      return rt.newNone();
    case 'ellipsis':
      return rt.own(rt.ellipsis);
    case 'bool':
      return rt.newBool(constant.value);
    case 'int':
      return newInt(rt, constant.value);
    case 'long':
      return newLong(rt, constant.value);
    case 'float':
      return newFloat(rt, constant.value);
    case 'imaginary':
      return newComplex(rt, [0, constant.value]);
    case 'text':
    case 'bytes': {
      if (constant.kind === 'text' && isStaticName(rt, constant.value))
        return rt.own(nameObject(rt, constant.value));
      const string = (constant.kind === 'text' ? newText : newBytes)(rt, constant.value);
      const looksLikeName = string.type === rt.types.str && /^\w*$/.test(constant.value);
      return looksLikeName ? intern(rt, string) : string;
    }
    case 'tuple':
      return tupleOfOwned(rt, load(constant.items));
    case 'frozenset':
    case 'slice': {
      const items = load(constant.items);
      const [start, stop, step = rt.none] = items;
      const object =
        constant.kind === 'slice'
          ? newSlice(rt, start, stop, step)
          : newSet(rt, rt.types.frozenset, items);
      rt.dropAll(items);
      return object;
    }
    case 'code':
      return loadCode(rt, constant.code, made);
  }
}
