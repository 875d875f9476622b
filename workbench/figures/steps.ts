import type { Drawing, Panel } from '../drawing';

export type Step = readonly [heading: string, caption: string];

/** A panel for each step of a story, around the drawing in the same place. */
export function captioned(steps: readonly Step[], drawings: readonly Drawing[]): Panel[] {
  return steps.map(([heading, caption], index) => ({ heading, caption, content: drawings[index] }));
}
