// Turns hot bytecode into JavaScript, which V8 compiles. See "The translator" in docs/architecture.md.
import { fallsThrough } from '../compiler/stack-effect';
import type { Runtime } from '../core/runtime';
import type { Frame } from '../machine/frame';
import type { Translation, Translator } from '../machine/translations';
import { translateInstruction } from './instructions';
import { Script } from './script';
import { type Stretch, stretchAround } from './stretches';

/** Makes a function of a body and its parameters' names, as `node:vm` does. */
export type CompileFunction = (body: string, parameters: string[]) => CallableFunction;

// V8 spends about 30 ms on each translation, and runs it slowly until then. The first few cost little,
// as they spare V8 the machine itself. Each later one must be hotter to be worth it.
const FIRST_HEAT = 100;
const HEAT_GROWTH = 1.5;
const MOST_HEAT = 50_000;

/** A translator for one run. `fixedHeat` is for tests, which want all code translated at once. */
export function createTranslator(compileFunction: CompileFunction, fixedHeat?: number): Translator {
  return {
    heat: fixedHeat ?? FIRST_HEAT,
    translate(rt, frame, pc): ReadonlyMap<number, Translation> {
      const stretch = stretchAround(frame.code, pc);
      if (stretch === null) return new Map();
      this.heat = fixedHeat ?? Math.min(MOST_HEAT, Math.ceil(this.heat * HEAT_GROWTH));
      const script = writeScript(rt, frame, stretch);
      const make = compileFunction(script.finish(), [...script.names.values()]);
      const translation: Translation = Reflect.apply(make, null, [...script.names.keys()]);
      return new Map([...script.arrivals.keys()].map((arrival) => [arrival, translation]));
    },
  };
}

function writeScript(rt: Runtime, frame: Frame, stretch: Stretch): Script {
  const script = new Script(rt, frame, stretch);
  const { instructions } = frame.code;
  let fallsIn = false;
  for (let pc = stretch.start; pc < stretch.end; pc++) {
    script.pc = pc;
    const arrival = script.arrivals.get(pc);
    if (arrival !== undefined) script.arrive(arrival, fallsIn);
    else if (!fallsIn) continue;
    translateInstruction(script, instructions[2 * pc], instructions[2 * pc + 1]);
    fallsIn = fallsThrough(instructions[2 * pc]);
  }
  script.pc = stretch.end;
  if (fallsIn) script.write(script.leaving());
  return script;
}
