import type { Container } from '#given';
import { newContainer } from './allocation';
import { toObject } from './calls';
import { packed } from './packing';
import type { Runtime } from './runtime';
import { newTuple } from './sequences';
import { declaredName, NativeSignature } from './signature';
import { nameObject } from './strings';
import type { Arguments, Keywords, PyObject, PyType, Result } from './types';

export type FixedMethod<Self> = (self: Self, ...args: PyObject[]) => Result;
export type VariadicMethod<Self> = (self: Self, args: Arguments, keywords: Keywords) => Result;
export type FixedFunction = (...args: PyObject[]) => Result;
export type VariadicFunction = (args: Arguments, keywords: Keywords) => Result;

/** How a builtin takes its arguments. */
interface Convention {
  /** Null if it takes any. */
  readonly signature: NativeSignature | null;
  readonly takesTuple: boolean;
  /** Whether the machine has a special form for calls of it. See `machine/specializing.ts`. */
  readonly isInlined: boolean;
}

const INLINED = ['len', 'isinstance', 'append'];

/** A function or method written in TypeScript. */
export class Native {
  readonly name: string;
  private readonly ownerName: string;
  private known: Convention | null = null;
  private keywordNames: PyObject | null = null;

  /** `declaration` is a signature, as `pop(index?)`, or the bare name of a variadic function. */
  constructor(
    private readonly rt: Runtime,
    private readonly declaration: string,
    private readonly body:
      FixedMethod<PyObject> | VariadicMethod<PyObject> | FixedFunction | VariadicFunction,
    /** The type of a method, the name of a function's module, or null for `builtins`. */
    readonly owner: PyType | string | null,
    readonly takesSelf = true,
  ) {
    this.name = declaredName(declaration);
    this.ownerName = typeof owner === 'string' ? owner : (owner?.name ?? '');
  }

  /** Worked out on first use, as a program calls few of the hundreds of builtins. */
  get convention(): Convention {
    return (this.known ??= this.readDeclaration());
  }

  private readDeclaration(): Convention {
    const { declaration, name, owner, ownerName } = this;
    const signature = declaration === name ? null : new NativeSignature(declaration);
    const qualifiedName = owner === null ? name : `${ownerName}.${name}`;
    const takesTuple = this.rt.profile.machine.takesArgumentTuple(
      qualifiedName,
      signature?.isSimple,
    );
    return { signature, takesTuple, isInlined: INLINED.includes(name) };
  }

  /** A function ignores `self`. */
  invoke(self: PyObject, args: Arguments, keywords: Keywords): PyObject {
    if (keywords !== null) this.noteKeywords();
    return this.convention.takesTuple
      ? this.runPacked(self, args, keywords)
      : this.run(self, args, keywords);
  }

  /** The function itself, if so many positional arguments can be handed straight to it. */
  directBody(count: number): FixedFunction | null {
    const { signature, takesTuple } = this.convention;
    return !takesTuple && signature?.accepts(count) ? (this.body as FixedFunction) : null;
  }

  private runPacked(self: PyObject, args: Arguments, keywords: Keywords): PyObject {
    return packed(this.rt, args, keywords, () => this.run(self, args, keywords));
  }

  private noteKeywords(): void {
    const { rt } = this;
    const { signature, takesTuple } = this.convention;
    if (takesTuple || signature === null || !rt.profile.machine.makesKeywordTuples) return;
    this.keywordNames ??= newTuple(
      rt,
      signature.names.map((name) => nameObject(rt, name)),
    );
  }

  private run(self: PyObject, args: Arguments, keywords: Keywords): PyObject {
    const { rt, body } = this;
    const { signature } = this.convention;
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
