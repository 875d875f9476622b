import type { HeapObject } from '../records/object';
import type { ObjectMemory } from './03-refcounting';

/** What a tracing collector needs from the interpreter. */
export interface TracingHooks {
  /** Those of `objects` that are held from outside them: by a frame, a builtin or another object. */
  rootsAmong(objects: readonly HeapObject[]): HeapObject[];
  /** Runs the finalizers and weak reference callbacks of objects found dead. */
  bury(dead: readonly HeapObject[]): void;
}

/** Chapter 15: a collector that looks for the living, and may move them by changing `address`. */
export interface TracingCollector extends ObjectMemory {
  /** Every object that can be reached from the roots. */
  trace(roots: readonly HeapObject[]): Set<HeapObject>;
  /** Promotes the nursery's survivors, and empties it. */
  collectNursery(): void;
  /** Frees every unreachable object. */
  collectAll(): void;
  /** Slides the live objects together, and gives the space behind them back to the system. */
  compact(): void;
}
