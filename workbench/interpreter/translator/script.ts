import type { Code } from '../compiler/code';
import type { Runtime } from '../core/runtime';
import type { Frame } from '../machine/frame';
import { Operands, variableFor } from './operands';
import { type Arrival, arrivalsIn, type Stretch } from './stretches';

/** V8 optimises a function better when it is called again than when it is caught in a loop. */
const TURNS_PER_CALL = 100;

/**
 * The JavaScript for one stretch, as it is written. Nothing of a program's text gets into it:
 * names and constants are values that it is handed.
 */
export class Script {
  readonly code: Code;
  readonly arrivals: ReadonlyMap<number, Arrival>;
  readonly stack = new Operands((code) => this.write(code));
  /** What the function can refer to, with the name that it uses. */
  readonly names = new Map<unknown, string>();
  /** The number of the instruction that is being translated. */
  pc = 0;

  private readonly lines: string[] = [];

  /** `frame` is the one that found the code hot. Later ones are expected to be like it. */
  constructor(
    readonly rt: Runtime,
    readonly frame: Frame,
    stretch: Stretch,
  ) {
    this.code = frame.code;
    this.arrivals = arrivalsIn(frame.code, stretch);
    this.refer(rt, 'rt');
    this.refer(rt.counts, 'counts');
  }

  write(code: string): void {
    if (code !== '') this.lines.push(code);
  }

  /** A name for a value. V8 treats it as a constant, and so inlines a function or folds a field. */
  readonly refer = (value: unknown, name = `value${this.names.size}`): string => {
    if (!this.names.has(value)) this.names.set(value, name);
    return this.names.get(value)!;
  };

  /** A call of one of the machine's functions. Each takes the runtime first. */
  call(target: (...args: never[]) => unknown, ...args: (string | number | boolean)[]): string {
    return `${this.refer(target)}(${['rt', ...args].join(', ')})`;
  }

  /** Hands the current instruction, not yet begun, to the machine. */
  leaving(): string {
    return `{ ${this.stack.storingAll()} frame.pc = ${this.pc}; return null; }`;
  }

  /** Goes to an instruction. All of the stack must be stored. */
  jumping(target: number): string {
    if (!this.arrivals.has(target)) return `{ frame.pc = ${target}; return null; }`;
    return target > this.pc ? `break to${target};` : `{ frame.pc = ${target}; continue; }`;
  }

  /** Returns to the machine now and then, at the end of a loop's body. */
  pausing(): string {
    return `if (++turns > ${TURNS_PER_CALL}) { frame.pc = ${this.pc}; return frame; }`;
  }

  /** The first free slot as an instruction begins. */
  spAt(pc: number): number {
    return this.code.localNames.length + this.code.depths[pc];
  }

  /** Begins an instruction that control can arrive at. `fallsIn` if the one before leads here. */
  arrive(arrival: Arrival, fallsIn: boolean): void {
    const { stack } = this;
    const sp = this.spAt(this.pc);
    if (fallsIn && arrival === 'jump') stack.storeAll();
    this.write('}');
    stack.reset(arrival === 'jump' ? sp : sp - 1);
    if (arrival === 'resumption') stack.push('owned');
  }

  /** The whole function. A block ends at each arrival, so a jump forward is a `break`. */
  finish(): string {
    const arrivals = [...this.arrivals];
    const cases = arrivals.map(([pc, arrival]) => {
      const top = this.spAt(pc) - 1;
      const load = arrival === 'resumption' ? `${variableFor(top)} = slots[${top}];` : '';
      return `case ${pc}: ${load} break to${pc};`;
    });
    const firstSlot = this.code.localNames.length;
    const items = Array.from({ length: this.code.stackSize }, (_, at) => firstSlot + at);
    const { globals, namespace } = this.frame;
    return [
      `'use strict'; return function translated(frame, level) {`,
      `if (frame.globals !== ${this.refer(globals)}) return null;`,
      namespace === globals ? 'if (frame.namespace !== frame.globals) return null;' : '',
      'const { slots } = frame;',
      'for (let turns = 0; ; ) {',
      `let ${['result', ...items.map(variableFor)].join(', ')};`,
      ...arrivals.map(([pc]) => `to${pc}: {`).reverse(),
      `switch (frame.pc) { ${cases.join(' ')} default: return null; }`,
      ...this.lines,
      '} };',
    ].join('\n');
  }
}
