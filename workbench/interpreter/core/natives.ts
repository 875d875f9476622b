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
  /** Whether the machine has a special form for calls of it. See `machine/specializing.ts`. */
  readonly isInlined: boolean;
  private keywordNames: PyObject | null = null;

  /** `declaration` is a signature, as `pop(index?)`, or the bare name of a variadic function. */
  constructor(
    private readonly rt: Runtime,
    declaration: string,
    private readonly body:
      FixedMethod<PyObject> | VariadicMethod<PyObject> | FixedFunction | VariadicFunction,
    /** The type of a method, the name of a function's module, or null for `builtins`. */
    readonly owner: PyType | string | null,
    private readonly takesSelf = true,
  ) {
    this.isInlined = /^(len|isinstance|append)\b/.test(declaration);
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
    return this.takesTuple ? this.runPacked(self, args, keywords) : this.run(self, args, keywords);
  }

  /** `self.method(argument)`, the commonest call of all, without an array for the argument. */
  invokeWith(self: PyObject, argument: PyObject): PyObject {
    const { signature } = this;
    if (this.takesTuple || !signature?.accepts(1)) return this.invoke(self, [argument], null);
    return toObject(this.rt, (this.body as FixedMethod<PyObject>)(self, argument));
  }

  private runPacked(self: PyObject, args: Arguments, keywords: Keywords): PyObject {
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
    const { rt, signature, body } = this;
    if (signature !== null)
      return toObject(rt, this.runFixed(self, signature.bind(rt, args, keywords, this.ownerName)));
    if (!this.takesSelf) return toObject(rt, (body as VariadicFunction)(args, keywords));
    return toObject(rt, (body as VariadicMethod<PyObject>)(self, args, keywords));
  }

  /** Spreading an array is slow, so the commonest lengths are written out. */
  private runFixed(self: PyObject, args: Arguments): Result {
    const body = this.body as FixedFunction;
    if (!this.takesSelf) return args.length === 1 ? body(args[0]) : body(...args);
    if (args.length === 0) return body(self);
    return args.length === 1 ? body(self, args[0]) : body(self, ...args);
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
  return rt.staticContainer(rt.types.builtin, {
    native: new Native(rt, declaration, body, module, false),
    self: null,
  });
}

/** A builtin method bound to a borrowed `self`. Use it for a callback that needs state. */
export function bindNative(rt: Runtime, native: Native, self: PyObject): Container<BuiltinBody> {
  return newContainer(rt, rt.types.builtin, { native, self: rt.own(self) });
}
