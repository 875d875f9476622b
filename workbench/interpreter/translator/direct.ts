import { Raised } from '../core/errors';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import type { Frame } from '../machine/frame';
import type { Outcome } from '../machine/translations';
import { beginFrame, returnToCaller } from '../machine/turns';

// Together these keep JavaScript's stack far from its end.
const MOST_LEVELS = 24;
const MOST_NESTING = 16;

/**
 * Runs a frame that a translation has entered, without going back to the machine. Null means that it
 * has returned or yielded. All else is for the machine, which can take over at any time, as the
 * translations that wait keep nothing outside their frames.
 */
export function directRunner(rt: Runtime): (inner: Frame, level: number) => Outcome | null {
  return (inner, level) => {
    const { translations } = inner.codeObject.body;
    if (!translations?.[inner.pc] || level > MOST_LEVELS || rt.nesting > MOST_NESTING) return inner;
    beginFrame(rt, inner);
    // Making cells may have moved `pc` on, to a place where the same translation can be entered.
    const outcome = translations[inner.pc]!(inner, level + 1) ?? inner;
    if (outcome === rt.frame || outcome instanceof Raised) return outcome;
    return returnToCaller(rt, inner, outcome as PyObject);
  };
}
