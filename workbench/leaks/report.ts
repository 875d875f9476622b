// What a search for leaks found, as plain data.

/** Objects that look alike, and that one line made. */
export interface Kind {
  /** Such as `Node`, `list` or `function on_click`. */
  readonly description: string;
  /** 0 if it is not known: the interpreter made them, or they are not containers. */
  readonly line: number;
}

/** A chain of references from a root. */
export interface Path {
  readonly root: string;
  /** The first step is the root's own object, and has no label. */
  readonly steps: readonly Step[];
}

export interface Step extends Kind {
  readonly label: string;
  /** How many times in a row the path takes this step, as along a linked list. */
  readonly times: number;
}

/** What became of a cycle: the collector freed it, or it was garbage or in use at the end. */
export type Fate = 'collected' | 'garbage' | 'reachable';

/** Cycles that are made of the same kinds of object, joined in the same ways. */
export interface CycleGroup {
  readonly fate: Fate;
  readonly count: number;
  /** With the number of such objects in all these cycles together. */
  readonly members: readonly (Kind & { readonly count: number })[];
  /** The ends are indices into `members`. */
  readonly links: readonly Link[];
  /** What holds one of the cycles, if they are reachable. */
  readonly path?: Path;
}

export interface Link {
  readonly from: number;
  readonly label: string;
  readonly to: number;
}

/** Many objects of one kind that are alive at the end. */
export interface Crowd extends Kind {
  readonly count: number;
  /** What holds a typical one. */
  readonly path?: Path;
}

export interface LeakReport {
  /** The largest groups of each fate, largest first. */
  readonly cycles: readonly CycleGroup[];
  readonly crowds: readonly Crowd[];
  /** How many smaller groups and crowds are left out. */
  readonly omitted: number;
}
