import { call, slotCall } from '../../core/calls';
import { containerType } from '../../core/define';
import { isDict, newDict } from '../../core/dicts';
import { replaceField, typeError } from '../../core/errors';
import type { Accessor } from '../../core/natives';
import { newInt } from '../../core/numbers';
import { spreadKeywords } from '../../core/packing';
import { type Runtime, shownAddress } from '../../core/runtime';
import { isTuple } from '../../core/sequences';
import { isStr } from '../../core/strings';
import { type Arguments, type Keywords, type PyObject, typeName } from '../../core/types';
import type { FunctionBody, FunctionObject } from '../bodies';
import { newMethod } from '../../core/methods';
import { frameForCall, newGenerator } from '../functions';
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
  dropOrder: [
    'code',
    'globals',
    'module',
    'defaults',
    'keywordDefaults',
    'doc',
    '__dict__',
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
