import type { Container, DictObject, Holder, TupleObject } from '#given';
import { newContainer } from '../core/allocation';
import { getByName } from '../core/dicts';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import type { CodeObject } from './code-objects';
import type { Frame } from './frame';

// The contents of the objects that the machine itself makes. Each owns the objects in its fields.

export interface FunctionBody {
  code: CodeObject;
  globals: DictObject;
  module: PyObject | null;
  defaults: TupleObject | null;
  doc: PyObject | null;
  keywordDefaults: DictObject | null;
  closure: TupleObject | null;
  annotations: PyObject | null;
  name: string;
  qualifiedName: string;
}

export interface GeneratorBody {
  /** Null once it has finished. */
  frame: Frame | null;
  code: CodeObject;
  name: string;
  qualifiedName: string;
  running: boolean;
  /** What it returned, until whoever resumed it takes that. */
  returned: PyObject | null;
}

export interface TracebackBody {
  next: PyObject<TracebackBody> | null;
  frame: Container<Frame> | null;
  /** The frame's `pc` when the exception passed through. */
  readonly pc: number;
}

export type FunctionObject = Container<FunctionBody>;
export type GeneratorObject = Container<GeneratorBody>;
export type CellObject = Container<Holder>;

type FunctionParts = Pick<FunctionBody, 'defaults' | 'keywordDefaults' | 'closure' | 'annotations'>;

const NO_PARTS = { defaults: null, keywordDefaults: null, closure: null, annotations: null };

/** A function that takes over the caller's references to its code and its parts. */
export function newFunction(
  rt: Runtime,
  code: CodeObject,
  globals: DictObject,
  parts: FunctionParts = NO_PARTS,
): FunctionObject {
  const { name, qualifiedName, docstring } = code.body.code;
  const module = getByName(rt, globals, '__name__');
  return newContainer(rt, rt.types.function, {
    code,
    globals: rt.own(globals),
    module: module && rt.own(module),
    doc: rt.own(code.body.constants[docstring] ?? rt.none),
    name,
    qualifiedName,
    ...parts,
  });
}

/** A cell that takes over the caller's reference to `value`. */
export function newCell(rt: Runtime, value: PyObject | null): CellObject {
  return newContainer(rt, rt.types.cell, { value });
}
