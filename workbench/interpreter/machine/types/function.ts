import type { Holder, TupleObject } from '#given';
import type { Code } from '../../compiler/code';
import { findAttribute, genericGetAttribute, getAttribute } from '../../core/attributes';
import { call, slotCall } from '../../core/calls';
import { builtinType, containerType } from '../../core/define';
import { isDict, newDict } from '../../core/dicts';
import { replaceField, typeError, valueError } from '../../core/errors';
import type { Accessor } from '../../core/natives';
import { newInt } from '../../core/numbers';
import { equal } from '../../core/operators';
import { spreadKeywords } from '../../core/packing';
import { hashOf, repr, str } from '../../core/protocols';
import { idOf, type Runtime, shownAddress } from '../../core/runtime';
import { isTuple, tupleOfOwned } from '../../core/sequences';
import { isStr, newStr } from '../../core/strings';
import {
  type Arguments,
  type Keywords,
  isInstance,
  isSubtype,
  isTypeObject,
  type PyObject,
  type PyType,
  typeName,
  typeOf,
} from '../../core/types';
import { hashAddress, hashTuple } from '../../numeric/hash';
import {
  type FunctionBody,
  type FunctionObject,
  type MethodBody,
  type MethodObject,
  newMethod,
} from '../bodies';
import { frameForCall, newGenerator } from '../calling';
import type { CodeBody } from '../code-objects';
import { execute } from '../execute';

export const functionType = containerType<FunctionBody>((rt) => ({
  name: 'function',
  size: rt.profile.machine.sizes.function,
  hasDict: true,
  weakReferenceable: true,
  owns: [
    'code',
    'globals',
    'module',
    'defaults',
    'doc',
    'keywordDefaults',
    'closure',
    'annotations',
  ],
  repr: (self) => `<function ${shownName(rt, self.body)} at ${shownAddress(self)}>`,
  call(self, args, keywords): PyObject {
    if (!rt.profile.machine.callsTakeTuples.includes('function'))
      return callFunction(rt, self, args, keywords);
    return slotCall(rt, args, keywords, () => callFunction(rt, self, args, keywords));
  },
  get(self, instance, owner): PyObject {
    if (rt.profile.machine.unboundMethods) return newMethod(rt, self, instance, owner.object);
    return instance === null ? rt.own(self) : newMethod(rt, self, instance);
  },
  members: () => ({ attributes: functionAttributes(rt) }),
}));

function callFunction(
  rt: Runtime,
  callee: FunctionObject,
  args: Arguments,
  keywords: Keywords,
): PyObject {
  const spread = spreadKeywords(rt, args, keywords);
  try {
    const frame = frameForCall(rt, callee, args, keywords);
    return frame.code.isGenerator ? newGenerator(rt, frame, callee) : execute(rt, frame);
  } finally {
    rt.drop(spread);
  }
}

function callMethod(
  rt: Runtime,
  method: MethodBody,
  args: Arguments,
  keywords: Keywords,
): PyObject {
  if (method.self !== null) return call(rt, method.callable, [method.self, ...args], keywords);
  checkUnboundCall(rt, method, args[0]);
  return call(rt, method.callable, args, keywords);
}

export function shownName(
  rt: Runtime,
  { name, qualifiedName }: Pick<FunctionBody, 'name' | 'qualifiedName'>,
): string {
  return rt.profile.machine.qualifiedNames ? qualifiedName : name;
}

function functionAttributes(rt: Runtime): Record<string, Accessor<FunctionObject>> {
  const read = (field: 'code' | 'globals' | 'closure'): Accessor<FunctionObject> => ({
    get: ({ body }) => rt.own(body[field] ?? rt.none),
  });
  const field = (
    name: 'module' | 'doc' | 'defaults' | 'keywordDefaults',
    accepts?: (rt: Runtime, value: PyObject) => boolean,
  ): Accessor<FunctionObject> => ({
    get: ({ body }) => rt.own(body[name] ?? rt.none),
    set({ body }, value): void {
      const isEmpty = value === null || value === rt.none;
      if (!isEmpty && accepts?.(rt, value) === false)
        throw typeError(rt, `${name} cannot be a ${typeName(value)}`);
      replaceField(rt, body, name, isEmpty ? null : rt.own(value));
    },
  });
  const text = (name: 'name' | 'qualifiedName'): Accessor<FunctionObject> => ({
    get: ({ body }) => body[name],
    set({ body }, value): void {
      if (value === null || !isStr(rt, value))
        throw typeError(rt, '__name__ must be set to a string object');
      body[name] = value.body.value;
    },
  });
  const common = {
    __name__: text('name'),
    __code__: read('code'),
    __globals__: read('globals'),
    __closure__: read('closure'),
    __defaults__: field('defaults', isTuple),
    __doc__: field('doc'),
  };
  if (!rt.profile.machine.python3Objects) {
    const aliases = Object.entries(common).map(([name, accessor]) => [
      `func_${name.slice(2, -2)}`,
      accessor,
    ]);
    return { ...common, __module__: field('module'), ...Object.fromEntries(aliases) };
  }
  return {
    ...common,
    __module__: field('module'),
    __qualname__: text('qualifiedName'),
    __kwdefaults__: field('keywordDefaults', isDict),
    __annotations__: {
      get: ({ body }) => rt.own(annotationsOf(rt, body)),
      set: ({ body }, value) => replaceField(rt, body, 'annotations', value && rt.own(value)),
    },
  };
}

function annotationsOf(rt: Runtime, body: FunctionBody): PyObject {
  const { annotations } = body;
  if (annotations?.type === rt.types.function) {
    const takesFormat = (annotations as FunctionObject).body.code.body.plainParameters > 0;
    const made = rt.consume(newInt(rt, 1), (format) =>
      call(rt, annotations, takesFormat ? [format] : []),
    );
    replaceField(rt, body, 'annotations', made);
  }
  return (body.annotations ??= newDict(rt));
}

export const methodType = containerType<MethodBody>((rt) => ({
  name: rt.profile.machine.unboundMethods ? 'instancemethod' : 'method',
  size: rt.profile.machine.sizes.method,
  weakReferenceable: true,
  freeList: rt.heap.freeLists.create(rt.profile.machine.freeLists.method, rt.profile.largestBlock),
  owns: ['callable', 'self', 'owner'],
  construct(_type, [callable, self, owner]): PyObject {
    if (self === undefined) throw typeError(rt, 'method expected 2 arguments');
    return newMethod(rt, callable, self === rt.none ? null : self, owner ?? null);
  },
  call({ body }, args, keywords): PyObject {
    if (!rt.profile.machine.callsTakeTuples.includes('method'))
      return callMethod(rt, body, args, keywords);
    return slotCall(rt, args, keywords, () => callMethod(rt, body, args, keywords));
  },
  get(self, instance, owner): PyObject {
    const { callable, self: bound, owner: home } = self.body;
    const rebinds = bound === null && (home === null || isSubtype(owner, home.body as PyType));
    return rebinds ? newMethod(rt, callable, instance, owner.object) : rt.own(self);
  },
  getAttribute: (self, name) =>
    genericGetAttribute(rt, self, name) ?? getAttribute(rt, self.body.callable, name),
  repr: ({ body }) => describeMethod(rt, body),
  hash({ body }) {
    const self = body.self ?? rt.none;
    const selfHash = rt.profile.machine.methodsCompareSelfByValue
      ? hashOf(rt, self)
      : hashAddress(idOf(self));
    return hashTuple([selfHash, hashOf(rt, body.callable)], rt.profile);
  },
  compare({ body }, other, operator): boolean | undefined {
    if (other.type !== rt.types.method || (operator !== '==' && operator !== '!='))
      return undefined;
    const { callable, self } = (other as MethodObject).body;
    const byValue =
      rt.profile.machine.methodsCompareSelfByValue && self !== null && body.self !== null;
    const same =
      equal(rt, body.callable, callable) &&
      (byValue ? equal(rt, body.self!, self) : body.self === self);
    return same === (operator === '==');
  },
  members() {
    const part =
      (field: keyof MethodBody) =>
      (method: MethodObject): PyObject =>
        rt.own(method.body[field] ?? rt.none);
    const older = { im_func: part('callable'), im_self: part('self'), im_class: part('owner') };
    return {
      attributes: {
        __func__: part('callable'),
        __self__: part('self'),
        ...(rt.profile.machine.unboundMethods && older),
      },
    };
  },
}));

function attributeText(rt: Runtime, object: PyObject | null, name: string): string {
  const value = object && findAttribute(rt, object, name);
  return value === null ? '?' : rt.consume(value, () => str(rt, value));
}

function describeMethod(rt: Runtime, { callable, self, owner }: MethodBody): string {
  const name = rt.profile.machine.qualifiedNames
    ? attributeText(rt, callable, '__qualname__')
    : `${attributeText(rt, owner, '__name__')}.${attributeText(rt, callable, '__name__')}`;
  return self === null ? `<unbound method ${name}>` : `<bound method ${name} of ${repr(rt, self)}>`;
}

function checkUnboundCall(
  rt: Runtime,
  { callable, owner }: MethodBody,
  first: PyObject | undefined,
): void {
  if (
    owner === null ||
    !isTypeObject(owner) ||
    (first !== undefined && isInstance(first, owner.body))
  )
    return;
  const got = first === undefined ? 'nothing' : `${typeOf(first).name} instance`;
  const method = `unbound method ${attributeText(rt, callable, '__name__')}()`;
  throw typeError(
    rt,
    `${method} must be called with ${owner.body.name} instance as first argument (got ${got} instead)`,
  );
}

export const cellType = containerType<Holder>((rt) => ({
  name: 'cell',
  size: 24,
  owns: ['value'],
  clearsOwned: true,
  repr(self): string {
    const { value } = self.body;
    const contents =
      value === null ? 'empty' : `${typeName(value)} object at ${shownAddress(value)}`;
    return `<cell at ${shownAddress(self)}: ${contents}>`;
  },
  members: () => ({
    attributes: {
      cell_contents: {
        get({ body }): PyObject {
          if (body.value === null) throw valueError(rt, 'Cell is empty');
          return rt.own(body.value);
        },
        set: ({ body }, value) => rt.counts.assign(body, value),
      },
    },
  }),
}));

export const codeType = builtinType<CodeBody>((rt) => ({
  name: 'code',
  size: rt.profile.machine.sizes.code,
  dealloc({ body }): void {
    rt.dropAll(body.constants);
    if (body.zombie !== null) rt.heap.memory.free(body.zombie);
  },
  repr(self): string {
    const { name, fileName, firstLine } = self.body.code;
    return `<code object ${name} at ${shownAddress(self)}, file "${fileName}", line ${firstLine}>`;
  },
  members() {
    const names = (all: readonly string[], slots: readonly number[]): TupleObject =>
      tupleOfOwned(
        rt,
        slots.map((slot) => newStr(rt, all[slot])),
      );
    return {
      attributes: {
        co_name: ({ body }) => body.code.name,
        co_filename: ({ body }) => body.code.fileName,
        co_firstlineno: ({ body }) => body.code.firstLine,
        co_argcount: ({ body }) => body.code.signature.positional,
        co_varnames: ({ body }) => names(body.code.localNames, plainSlots(body.code)),
        co_freevars: ({ body }) => names(body.code.localNames, body.code.freeSlots),
        co_cellvars: ({ body }) => names(body.code.localNames, body.code.cellSlots),
      },
    };
  },
}));

/** The slots of the parameters, and of the other locals that no inner function shares. */
function plainSlots({ localNames, cellSlots, freeSlots, signature }: Code): number[] {
  const { positional, keywordOnly, varArguments, varKeywords } = signature;
  const parameters = positional + keywordOnly + Number(varArguments) + Number(varKeywords);
  const shared = new Set([...cellSlots, ...freeSlots]);
  return [...localNames.keys()].filter((slot) => slot < parameters || !shared.has(slot));
}
