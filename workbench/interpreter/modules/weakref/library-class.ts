import type { Holder, TupleObject } from '#given';
import { newContainer } from '../../core/allocation';
import { getAttribute, setAttribute } from '../../core/attributes';
import { containerType } from '../../core/define';
import { giveByName, newDict, setByName } from '../../core/dicts';
import { typeError, unsupported } from '../../core/errors';
import { type Accessor, type FixedMethod, Native, type VariadicMethod } from '../../core/natives';
import { str } from '../../core/protocols';
import { type Runtime, shownAddress } from '../../core/runtime';
import { newTuple, tupleOfOwned } from '../../core/sequences';
import { newStr } from '../../core/strings';
import {
  type Arguments,
  isInstance,
  type Keywords,
  type PyObject,
  type PyType,
  typeName,
} from '../../core/types';
import { newCell } from '../../machine/bodies';
import { newMethod } from '../../core/methods';
import { createClass } from '../../objects/class';

// CPython writes most of `weakref` in Python, and a program can tell: the collector counts the
// dicts and functions behind a weak container. So these are ordinary classes on the heap, and only
// the bodies of their functions are TypeScript.

interface FunctionBody {
  qualifiedName: string;
  run(args: Arguments, keywords: Keywords): PyObject;
  defaults: PyObject | null;
  closure: TupleObject | null;
}

const functionType = containerType<FunctionBody>((rt) => ({
  name: 'function',
  size: rt.types.function.size - rt.types.function.headerSize,
  owns: ['defaults', 'closure'],
  hasDict: true,
  weakReferenceable: true,
  call: (self, args, keywords) => self.body.run(args, keywords),
  get(self, instance, owner): PyObject {
    if (instance === null) return rt.own(self);
    return newMethod(rt, self, instance, rt.profile.machine.unboundMethods ? owner.object : null);
  },
  repr: (self) => `<function ${shownName(rt, self.body.qualifiedName)} at ${shownAddress(self)}>`,
  members: () => ({
    attributes: {
      __name__: {
        get: ({ body }) => bareName(body.qualifiedName),
        set: ({ body }, name) => rename(rt, body, name),
      },
      __qualname__: {
        get: ({ body }) => body.qualifiedName,
        set: ({ body }, name) => rename(rt, body, name),
      },
    },
  }),
}));

/** A function's name as its repr, or its generator's, gives it. */
export function shownName(rt: Runtime, qualifiedName: string): string {
  return rt.profile.machine.qualifiedNames ? qualifiedName : bareName(qualifiedName);
}

function rename(rt: Runtime, body: FunctionBody, name: PyObject | null): void {
  body.qualifiedName = str(rt, name ?? rt.none);
}

function bareName(qualifiedName: string): string {
  return qualifiedName.slice(qualifiedName.lastIndexOf('.') + 1);
}

/** What a callback keeps alive, borrowed: its default arguments and its closure's variables. */
export interface Captures {
  readonly defaults?: readonly PyObject[];
  readonly closure?: readonly (PyObject | null)[];
}

/** A function of one argument, to be the callback of weak references. */
export function newCallback(
  rt: Runtime,
  qualifiedName: string,
  { defaults, closure }: Captures,
  body: (reference: PyObject, cells: Holder[]) => void,
): PyObject<FunctionBody> {
  const run: FixedMethod<PyObject> = (_self, reference) => body(reference, cellsOf(callback));
  const native = new Native(rt, 'callback(reference)', run, null);
  const cells = closure?.map((value) => newCell(rt, value && rt.own(value)));
  const callback = newContainer<FunctionBody>(rt, rt.once(functionType), {
    qualifiedName,
    run: (args, keywords) => native.invoke(rt.none, args, keywords),
    defaults: defaults ? newTuple(rt, defaults) : null,
    closure: cells ? tupleOfOwned(rt, cells) : null,
  });
  return callback;
}

/** A function that holds one variable, which is borrowed, and has a dict for `functools.wraps`. */
export function newClosure(
  rt: Runtime,
  qualifiedName: string,
  captured: PyObject,
  run: FunctionBody['run'],
): PyObject {
  const closure = tupleOfOwned(rt, [newCell(rt, rt.own(captured))]);
  return newContainer<FunctionBody>(rt, rt.once(functionType), {
    qualifiedName,
    run,
    defaults: null,
    closure,
  });
}

/** The variables of a callback's closure. */
export function cellsOf(callback: PyObject<FunctionBody>): Holder[] {
  return callback.body.closure?.body.map((cell) => cell.body as Holder) ?? [];
}

export type Methods = Record<string, FixedMethod<PyObject>>;

export interface ClassSpec {
  readonly name: string;
  readonly module?: string;
  /** Left out, the class is old-style. */
  readonly base?: PyType;
  readonly metatype?: PyType;
  readonly slots?: readonly string[];
  /** The keys are `NativeSignature`s. */
  readonly methods?: Methods;
  readonly variadic?: Record<string, VariadicMethod<PyObject>>;
  readonly properties?: Record<string, Accessor>;
  /** Other class attributes, borrowed. */
  readonly values?: Record<string, PyObject>;
}

/** A class that the caller owns, and usually keeps for good. */
export function libraryClass(rt: Runtime, spec: ClassSpec): PyType {
  const { name, module = 'weakref', base, slots } = spec;
  return rt.consume(newDict(rt), (namespace) => {
    const define = (key: string, owned: PyObject): void => giveByName(rt, namespace, key, owned);
    define('__module__', newStr(rt, module));
    if (slots)
      define(
        '__slots__',
        tupleOfOwned(
          rt,
          slots.map((slot) => newStr(rt, slot)),
        ),
      );
    for (const [declaration, body] of Object.entries({ ...spec.methods, ...spec.variadic })) {
      const native = new Native(rt, declaration, body, name);
      define(native.name, newUnboundMethod(rt, `${name}.${native.name}`, native, base));
    }
    for (const [key, accessor] of Object.entries(spec.properties ?? {})) {
      const body = { name: key, owner: rt.types.object, accessor };
      setByName(rt, namespace, key, rt.staticContainer(rt.types.attributeDescriptor, body));
    }
    for (const [key, value] of Object.entries(spec.values ?? {})) {
      setByName(rt, namespace, key, value);
    }
    const metatype = spec.metatype ?? (base ? rt.types.type : rt.types.classicClass);
    const type = createClass(rt, metatype, name, base ? [base] : [], namespace).body;
    type.isFromLibrary = true;
    return type;
  });
}

function newUnboundMethod(
  rt: Runtime,
  qualifiedName: string,
  native: Native,
  base?: PyType,
): PyObject {
  // `__new__` is given a class, and no instance.
  const readsBody =
    base !== undefined && base.layout !== rt.types.object && native.name !== '__new__';
  const run = (args: Arguments, keywords: Keywords): PyObject => {
    if (args.length <= (keywords?.length ?? 0))
      throw typeError(rt, `${native.name}() missing 1 required positional argument: 'self'`);
    // Python would try its luck with any object, but these methods read the body of theirs.
    if (readsBody && !isInstance(args[0], base.layout))
      throw unsupported(`calling ${qualifiedName} on a ${typeName(args[0])}`);
    return native.invoke(args[0], args.slice(1), keywords);
  };
  const body: FunctionBody = { qualifiedName, run, defaults: null, closure: null };
  return rt.own(rt.staticContainer(rt.once(functionType), body));
}

/** Lends `use` an attribute. */
export function withAttribute<Value>(
  rt: Runtime,
  object: PyObject,
  name: string,
  use: (value: PyObject) => Value,
): Value {
  return rt.consume(getAttribute(rt, object, name), use);
}

/** Sets an attribute, and takes over the caller's reference to the value. */
export function giveAttribute(rt: Runtime, object: PyObject, name: string, owned: PyObject): void {
  rt.consume(owned, (value) => setAttribute(rt, object, name, value));
}
