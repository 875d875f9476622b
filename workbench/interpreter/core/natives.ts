import type { Container } from '#given';
import { newContainer } from './allocation';
import { toObject } from './calls';
import { packed } from './packing';
import type { Runtime } from './runtime';
import { newTuple } from './sequences';
import { NativeSignature } from './signature';
import { nameObject } from './strings';
import type { Arguments, Keywords, PyObject, PyType, Result } from './types';

export type FixedMethod<Self> = (self: Self, ...args: PyObject[]) => Result;
export type VariadicMethod<Self> = (self: Self, args: Arguments, keywords: Keywords) => Result;
export type FixedFunction = (...args: PyObject[]) => Result;
export type VariadicFunction = (args: Arguments, keywords: Keywords) => Result;

/** A function or method written in TypeScript. */
export class Native {
  readonly name: string;
  private readonly signature: NativeSignature | null;
  private readonly ownerName: string;
  readonly takesTuple: boolean;
  private keywordNames: PyObject | null = null;

  /** `declaration` is a signature, as `pop(index?)`, or the bare name of a variadic function. */
  constructor(
    private readonly rt: Runtime,
    declaration: string,
    private readonly body: FixedMethod<PyObject> | VariadicMethod<PyObject>,
    /** The type of a method, the name of a function's module, or null for `builtins`. */
    readonly owner: PyType | string | null,
  ) {
    this.signature = declaration.includes('(') ? new NativeSignature(declaration) : null;
    this.name = this.signature?.name ?? declaration;
    this.ownerName = typeof owner === 'string' ? owner : (owner?.name ?? '');
    const qualifiedName = owner === null ? this.name : `${this.ownerName}.${this.name}`;
    this.takesTuple = rt.profile.machine.takesArgumentTuple(
      qualifiedName,
      this.signature?.isSimple,
    );
  }

  /** A function ignores `self`. */
  invoke(self: PyObject, args: Arguments, keywords: Keywords): PyObject {
    if (keywords !== null) this.noteKeywords();
    if (!this.takesTuple) return this.run(self, args, keywords);
    return packed(this.rt, args, keywords, () => this.run(self, args, keywords));
  }

  private noteKeywords(): void {
    const { rt } = this;
    if (this.takesTuple || this.signature === null || !rt.profile.machine.makesKeywordTuples)
      return;
    this.keywordNames ??= newTuple(
      rt,
      this.signature.names.map((name) => nameObject(rt, name)),
    );
  }

  private run(self: PyObject, args: Arguments, keywords: Keywords): PyObject {
    const { rt, signature } = this;
    if (signature === null)
      return toObject(rt, (this.body as VariadicMethod<PyObject>)(self, args, keywords));
    const bound = signature.bind(rt, args, keywords, this.ownerName);
    const body = this.body as FixedMethod<PyObject>;
    return toObject(rt, bound.length === 1 ? body(self, bound[0]) : body(self, ...bound));
  }
}

/** A builtin function, or a builtin method bound to `self`, which it owns. */
export interface BuiltinBody {
  readonly native: Native;
  self: PyObject | null;
}

/** An attribute that TypeScript computes. A setter gets null for `del`. */
export interface Accessor<Self = PyObject> {
  get(self: Self): Result;
  set?(self: Self, value: PyObject | null): void;
}

export interface AttributeBody {
  readonly name: string;
  readonly owner: PyType;
  readonly accessor: Accessor;
}

/** A builtin function that lives for good, borrowed. */
export function staticFunction(
  rt: Runtime,
  declaration: string,
  body: FixedFunction | VariadicFunction,
  module: string | null = null,
): Container<BuiltinBody> {
  const method = (_self: PyObject, ...rest: PyObject[]): Result => (body as FixedFunction)(...rest);
  return rt.staticContainer(rt.types.builtin, {
    native: new Native(rt, declaration, method, module),
    self: null,
  });
}

/** A builtin method bound to a borrowed `self`. Use it for a callback that needs state. */
export function bindNative(rt: Runtime, native: Native, self: PyObject): Container<BuiltinBody> {
  return newContainer(rt, rt.types.builtin, { native, self: rt.own(self) });
}
