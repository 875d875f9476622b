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

/** A shorter run is over before V8 could repay the translation. */
const HOT = Number(process.env.HOT ?? 100);

/** `heat` is how many calls and turns of a loop the machine runs first. */
export function createTranslator(compileFunction: CompileFunction, heat = HOT): Translator {
  return {
    heat,
    translate(rt, frame, pc): ReadonlyMap<number, Translation> {
      const stretch = stretchAround(frame.code, pc);
      if (stretch === null) return new Map();
      const script = writeScript(rt, frame, stretch);
      const body = script.finish();
      if (process.env.SHOW) console.error(frame.code.name, stretch, process.env.SHOW === '2' ? body : '');
      const make = compileFunction(body, [...script.names.values()]);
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
