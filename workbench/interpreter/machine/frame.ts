import type { Container, DictObject } from '#given';
import type { Code, Position } from '../compiler/code';
import type { Raised } from '../core/errors';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import type { FunctionObject } from './bodies';
import type { CodeObject } from './code-objects';

/** A `try` that is waiting for an exception or, if it has `exception`, a clause that is handling one. */
export interface Block {
  readonly target: number;
  readonly sp: number;
  /** Owned. */
  readonly exception: PyObject | null;
  readonly outer: Block | null;
}

/** A literal is made much sooner than a slice, if its items are no constants. */
function copyOfBlank(slots: readonly (PyObject | null)[]): (PyObject | null)[] {
  const _ = slots[0];
  return slots.length <= 8 ? [_, _, _, _, _, _, _, _] : slots.slice();
}

/** One activation of some code. It owns its code, function or globals, namespace and slots. */
export class Frame {
  readonly code: Code;
  /** The variables, then the stack. */
  readonly slots: (PyObject | null)[];
  /** The first free slot. */
  sp: number;
  /** The number of the next instruction. */
  pc = 0;
  /** Whether it has passed the safe point at its start, which `pc` may not show yet. */
  hasBegun = false;
  block: Block | null = null;
  state: 'running' | 'suspended' | 'finished' = 'suspended';

  /** The caller, while this frame runs. */
  back: Frame | null = null;
  /** Where the caller's stack ends once this frame has returned, or -1 if TypeScript called it. */
  returnSp = -1;
  /** Whether it is an `__init__` that a call of its class has entered directly. */
  initializes = false;
  /** Gives the caller what this run ends with, in place of a plain push. It may return an error. */
  handBack: ((rt: Runtime, outcome: PyObject | Raised) => Raised | null) | null = null;
  /** Owned, in versions whose frames keep their function alive. */
  function: FunctionObject | null = null;

  /** The frame as Python sees it. Some versions make one only when the program could notice. */
  object: Container<Frame> | null = null;
  /** Whether the references above count as `object`'s, not as the interpreter's or a generator's. */
  belongsToObject = false;
  /** `f_back`, owned. */
  backObject: Container<Frame> | null = null;

  /** The exception that this frame or a caller is handling, borrowed. */
  handled: PyObject | null = null;
  handledTraceback: PyObject | null = null;
  /** Python 2 owns the last exception that a frame caught, and its traceback, until the frame exits. */
  caught: (PyObject | null)[] | null = null;

  constructor(
    readonly codeObject: CodeObject,
    readonly globals: DictObject,
    /** The variables of a module or class body, or a function's `locals()`. */
    public namespace: PyObject | null,
  ) {
    this.code = codeObject.body.code;
    this.slots = copyOfBlank(codeObject.body.blankSlots);
    this.sp = this.code.localNames.length;
  }

  push(object: PyObject | null): void {
    this.slots[this.sp++] = object;
  }

  pop(): PyObject {
    return this.slots[--this.sp]!;
  }

  /** The item `depth` from the top. 1 is the top itself. */
  peek(depth: number): PyObject {
    return this.slots[this.sp - depth]!;
  }

  /** Exchanges the top with the item `depth` from the top. */
  swap(depth: number): void {
    const top = this.peek(1);
    this.slots[this.sp - 1] = this.peek(depth);
    this.slots[this.sp - depth] = top;
  }

  /** The top `count` items, deepest first, which stay on the stack. */
  peekAll(count: number): PyObject[] {
    // A short literal is made several times sooner than a slice.
    switch (count) {
      case 0:
        return [];
      case 1:
        return [this.peek(1)];
      case 2:
        return [this.peek(2), this.peek(1)];
      default:
        return this.slots.slice(this.sp - count, this.sp) as PyObject[];
    }
  }

  /** Where the instruction before `pc` came from. */
  position(pc = this.pc): Position {
    return this.code.positions[Math.max(0, pc - 1)];
  }
}
