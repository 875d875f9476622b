import type { HeapObject, Root } from '#given';
import { storedAttributes } from '../core/instances';
import type { Runtime } from '../core/runtime';
import { isList } from '../core/sequences';
import type { Frame } from '../machine/frame';
import { edgesFrom, type LabelledEdge } from './edges';
import { describe, isProgramsOwn, namedEntries, short, textOf, variablesOf } from './names';

/** A read-only view of a running program, for tools. Nothing here runs Python or changes a count. */
export class Inspector {
  constructor(private readonly rt: Runtime) {}

  /** Calls back before each instruction of the frames that start from now on. */
  watchInstructions(listener: (frame: Frame) => void): void {
    this.rt.onInstruction = listener;
    this.rt.translator = null;
  }

  /** The line of the program's own file that is running, or 0 if none is. */
  currentLine(): number {
    let { frame } = this.rt;
    while (frame !== null && (frame.pc === 0 || frame.code.fileName !== this.rt.services.fileName))
      frame = frame.back;
    return frame?.position().line ?? 0;
  }

  /** The program's global variables, then those of the running functions, innermost first. */
  roots(): Root[] {
    const roots: Root[] = [];
    const globals = storedAttributes(this.rt.services.importModule('__main__'))?.table;
    for (const [label, object] of namedEntries(this.rt, globals)) roots.push({ label, object });
    for (let { frame } = this.rt; frame !== null; frame = frame.back) {
      for (const [name, object] of variablesOf(this.rt, frame))
        roots.push({ label: `${name} in ${short(frame.code.name)}`, object });
    }
    return roots;
  }

  /** A few words, such as `Node`, `list` or `function on_click`. Like objects get the same ones. */
  describe(object: HeapObject): string {
    return describe(this.rt, object);
  }

  /** Whether an object is an instance of a class that the program itself defines. */
  isProgramsOwn(object: HeapObject): boolean {
    return isProgramsOwn(this.rt, object);
  }

  /** The references that an object owns. */
  edgesFrom(from: HeapObject): LabelledEdge[] {
    return edgesFrom(this.rt, from);
  }

  /** If an object is a list with unread ints, reads one, and says how many it stands for. */
  sampleUnread(object: HeapObject): { sample: HeapObject; count: number } | null {
    return isList(this.rt, object) ? object.body.slots.sampleUnread() : null;
  }

  /** The characters of a string, or undefined for any other object. */
  textOf(object: HeapObject): string | undefined {
    return textOf(this.rt, object);
  }
}
