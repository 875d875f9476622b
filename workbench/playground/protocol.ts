// What the page and its worker say to each other. All of it is plain data.
import type { Setting } from './link';

/** Where a run pauses: at a step, or at the first collection that starts at or after it. */
export interface Target {
  /** From 0. A step beyond the last means the end. */
  readonly step: number;
  readonly collection?: boolean;
  /** How many of the steps after it are drawn too, each as a scene of its own. */
  readonly following?: number;
}

export const THE_END: Target = { step: Infinity };

/** The room that the pictures have, in pixels. */
export interface Widths {
  readonly graph: number;
  readonly curve: number;
}

export interface Request {
  readonly setting: Setting;
  readonly target: Target;
  /** Left out, nothing is drawn. */
  readonly widths?: Widths;
  /** The script of the learner's chapters. A run to the end is then compared with the reference. */
  readonly learner?: string;
}

export interface Printed {
  readonly stream: 'stdout' | 'stderr';
  readonly text: string;
}

/** An SVG element's markup, with all of its text escaped, and some words to go with it. */
export interface Picture {
  readonly svg: string;
  readonly caption: string;
}

export interface Views {
  readonly figures: readonly (readonly [label: string, value: string])[];
  readonly graph: Picture;
  /** The graph in words, a sentence for each variable and object. */
  readonly objects: readonly string[];
  /** How many arenas and pools there are, and which of them are drawn. */
  readonly allocator: string;
  readonly arenas: readonly Picture[];
  readonly pools: readonly Picture[];
  readonly curve: Picture;
}

/** A program and its heap at one step. */
export interface Scene {
  readonly step: number;
  readonly isLast: boolean;
  /** From 1, or 0 if no line is running. */
  readonly line: number;
  readonly kind: 'line' | 'collection' | 'end' | 'problem';
  readonly title: string;
  readonly explanation: string;
  readonly output: readonly Printed[];
  readonly views?: Views;
}

/** How the learner's heap compares with the reference's. */
export interface Verdict {
  readonly summary: string;
  readonly departure?: {
    readonly step: number;
    readonly yours: string;
    readonly reference: string;
  };
}

/** What a worker sends while it works on a request. */
export type Progress =
  | { readonly kind: 'output'; readonly output: readonly Printed[] }
  | { readonly kind: 'scene'; readonly scene: Scene }
  | { readonly kind: 'verdict'; readonly verdict: Verdict };

export type Reply = Progress | { readonly kind: 'done'; readonly failure?: string };
