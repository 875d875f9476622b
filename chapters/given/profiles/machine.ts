import type { Version } from './version';

/** How frames, calls, classes and exceptions work. */
export interface MachineRules {
  /** Whether a class with no bases is an old-style class. */
  readonly classicClasses: boolean;
}

const v27: MachineRules = { classicClasses: true };
const v37: MachineRules = { ...v27, classicClasses: false };
const v39: MachineRules = { ...v37 };
const v314: MachineRules = { ...v39 };

export const machine: Record<Version, MachineRules> = {
  '2.7': v27,
  '3.7': v37,
  '3.9': v39,
  '3.14': v314,
};
