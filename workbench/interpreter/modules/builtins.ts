import { callSpecial } from '../core/attributes';
import { splitArguments } from '../core/calls';
import { error, typeError } from '../core/errors';
import { next } from '../core/iteration';
import { fillModule, type ModuleDefinition, type ModuleSpec } from '../core/modules';
import { isTrue } from '../core/operators';
import { hashOf, lengthOf, repr, str } from '../core/protocols';
import { realExceptions } from '../core/real-names';
import { idOf, type Runtime } from '../core/runtime';
import { isStr } from '../core/strings';
import {
  type Arguments,
  isUserClass,
  type Keywords,
  type PyObject,
  typeName,
  typeOf,
} from '../core/types';
import type { GeneratorObject } from '../machine/bodies';
import { send } from '../machine/types/generator';
import { superType } from '../objects/super';
import { complexType } from '../objects/complex';
import { iterationBuiltins } from '../objects/iteration-builtins';
import { memoryViewType } from '../objects/memory-view';
import { propertyType } from '../objects/property';
import { flush, printable, withFile, writeTo } from '../objects/stream';
import { valueBuiltins } from '../objects/value-builtins';
import { classBuiltins } from './builtins-classes';
import { reducingBuiltins } from './builtins-reducing';
import { scopeBuiltins } from './builtins-scopes';

export const builtinsModule: ModuleDefinition = (rt, module) => {
  for (const part of [
    basics,
    classBuiltins,
    reducingBuiltins,
    scopeBuiltins,
    valueBuiltins,
    iterationBuiltins,
  ]) {
    fillModule(rt, module, part(rt), null);
  }
  return {
    types: Object.fromEntries(
      realExceptions(rt).map((name) => [name, rt.services.errorType(name)]),
    ),
  };
};

function basics(rt: Runtime): ModuleSpec {
  const { object, type, list, tuple, dict, set, frozenset, staticMethod, classMethod } = rt.types;
  const exit = (code?: PyObject): never => {
    throw error(rt, 'SystemExit', code ?? rt.none);
  };
  return {
    types: {
      ...{ object, type, list, tuple, dict, set, frozenset },
      staticmethod: staticMethod,
      classmethod: classMethod,
      property: rt.once(propertyType),
      super: rt.once(superType),
      complex: rt.once(complexType),
      ...(rt.profile.machine.python3Objects && { memoryview: rt.once(memoryViewType) }),
    },
    values: {
      None: undefined,
      True: true,
      False: false,
      NotImplemented: rt.own(rt.notImplemented),
      Ellipsis: rt.own(rt.ellipsis),
      __debug__: true,
    },
    functions: {
      'id(object)': idOf,
      '__import__(name)'(name): PyObject {
        rt.services.importModule(str(rt, name));
        return rt.own(rt.services.importModule(str(rt, name).split('.')[0]));
      },
      'len(object)': (value) => lengthOf(rt, value),
      'repr(object)': (value) => repr(rt, value),
      'hash(object)': (value) => hashOf(rt, value),
      'next(iterator, default?)': (iterator, fallback?: PyObject) =>
        nextItem(rt, iterator, fallback),
      'exit(code?)': exit,
      'quit(code?)': exit,
    },
    variadic: { print: (args, keywords) => print(rt, args, keywords) },
  };
}

function nextItem(rt: Runtime, iterator: PyObject, fallback: PyObject | undefined): PyObject {
  const type = typeOf(iterator);
  // With no default, the iterator's own StopIteration must get through, for the value in it.
  if (fallback === undefined && type === rt.types.generator)
    return send(rt, iterator as GeneratorObject, rt.none);
  if (fallback === undefined && isUserClass(type) && type.next)
    return callSpecial(rt, iterator, rt.profile.machine.nextMethod)!;
  const item = next(rt, iterator) ?? (fallback && rt.own(fallback));
  if (item === undefined) throw error(rt, 'StopIteration');
  return item;
}

function print(rt: Runtime, args: Arguments, keywords: Keywords): void {
  const { positional, named } = splitArguments(args, keywords);
  const unknown = keywords?.find((keyword) => !['sep', 'end', 'file', 'flush'].includes(keyword));
  if (unknown !== undefined)
    throw typeError(rt, rt.profile.machine.messages.unknownKeyword('print', unknown));
  const text = (name: string, usual: string): string => {
    const value = named.get(name) ?? rt.none;
    if (value !== rt.none && !isStr(rt, value))
      throw typeError(rt, `${name} must be None or a string, not ${typeName(value)}`);
    return value === rt.none ? usual : printable(rt, value);
  };
  const [separator, end] = [text('sep', ' '), text('end', '\n')];

  withFile(rt, named.get('file') ?? rt.none, (file) => {
    positional.forEach((value, index) => {
      if (index > 0) writeTo(rt, file, separator);
      writeTo(rt, file, printable(rt, value));
    });
    writeTo(rt, file, end);
    if (isTrue(rt, named.get('flush') ?? rt.false)) flush(rt, file);
  });
}
