import type { Raised } from '../core/errors';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import type { Frame } from './frame';

/** What ends a frame's turn: a callee that it has entered, a value, or an exception. */
export type Outcome = Frame | PyObject | Raised;

/**
 * Runs some of a frame's instructions as JavaScript. Null leaves the next one to the machine.
 * `level` is how many translations wait for this one on JavaScript's stack.
 */
export type Translation = (frame: Frame, level: number) => Outcome | null;

export interface Translator {
  /** How often some code must be entered, or go round a loop, before it is translated. */
  heat: number;
  /** Translates the code around `pc`. The keys are the instructions at which it can be entered. */
  translate(rt: Runtime, frame: Frame, pc: number): ReadonlyMap<number, Translation>;
}

/** The translation that can take over at an instruction. Asking warms the code up. */
export function translationAt(rt: Runtime, frame: Frame, pc: number): Translation | null {
  const { translator } = rt;
  if (translator === null) return null;
  const { body } = frame.codeObject;
  const known = body.translations?.[pc];
  if (known !== undefined) return known;
  return ++body.heat < translator.heat ? null : translate(rt, frame, pc, translator);
}

function translate(
  rt: Runtime,
  frame: Frame,
  pc: number,
  translator: Translator,
): Translation | null {
  const { body } = frame.codeObject;
  const translations = (body.translations ??= Array.from(frame.code.depths, () => undefined));
  body.heat = 0;
  for (const [at, translation] of translator.translate(rt, frame, pc))
    translations[at] = translation;
  // Null records that there is no way in here, so that it is not looked for again.
  return (translations[pc] ??= null);
}

/** Remembers what the current instruction calls, for the translator. */
export function noteCallee({ codeObject, pc }: Frame, callable: PyObject): void {
  const { callees } = codeObject.body;
  if (callees[pc] !== callable) callees[pc] = callees[pc] === undefined ? callable : null;
}
