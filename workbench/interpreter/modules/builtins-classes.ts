import type { TupleObject } from '#given';
import { callSpecial, findAttribute, getAttribute, setAttribute } from '../core/attributes';
import { call, splitArguments } from '../core/calls';
import { newDict } from '../core/dicts';
import { payForMatching, swallow, typeError, unsupported } from '../core/errors';
import type { ModuleSpec } from '../core/modules';
import { isTrue } from '../core/operators';
import { refuseIfReal } from '../core/real-names';
import type { Runtime } from '../core/runtime';
import { isTuple, newTuple } from '../core/sequences';
import { isStr } from '../core/strings';
import {
  type Arguments,
  isSubtype,
  isTypeObject,
  isUserClass,
  type Keywords,
  type PyObject,
  type PyType,
  typeName,
  typeOf,
} from '../core/types';
import type { FunctionObject } from '../machine/bodies';
import { frameForClass } from '../machine/functions';
import { execute } from '../machine/execute';
import { winningMetatype } from '../objects/class';
import { classBehind, isAlias } from '../objects/alias';

/** The builtins that make classes, and ask about classes and attributes. */
export function classBuiltins(rt: Runtime): ModuleSpec {
  const nameOf = (name: PyObject): string => {
    if (isStr(rt, name)) return name.body.value;
    throw typeError(rt, `attribute name must be string, not '${typeName(name)}'`);
  };
  const find = (object: PyObject, name: PyObject): PyObject | null => {
    const value = findAttribute(rt, object, nameOf(name));
    if (value !== null) return value;
    refuseIfReal(rt, object, nameOf(name));
    payForMatching(rt);
    return null;
  };
  return {
    functions: {
      'getattr(object, name, default?)': (object, name, fallback?: PyObject) =>
        fallback === undefined
          ? getAttribute(rt, object, nameOf(name))
          : (find(object, name) ?? rt.own(fallback)),
      'hasattr(object, name)'(object, name): boolean {
        // A name that is no string is an error in every version.
        nameOf(name);
        const value = probe(rt, () => find(object, name));
        rt.drop(value);
        return value !== null;
      },
      'setattr(object, name, value)': (object, name, value) =>
        setAttribute(rt, object, nameOf(name), value),
      'delattr(object, name)': (object, name) => setAttribute(rt, object, nameOf(name), null),
      'callable(object)': (object) => typeOf(object).call !== undefined,
      'isinstance(object, classes)': (object, classes) => isInstanceOf(rt, object, classes),
      'issubclass(subclass, classes)': (subclass, classes) => isSubclassOf(rt, subclass, classes),
    },
    variadic: rt.profile.machine.python3Objects
      ? { __build_class__: (args, keywords) => buildClass(rt, args, keywords) }
      : {},
  };
}

/** Python 2 takes any `Exception` in the search for an attribute to mean that there is none. */
function probe(rt: Runtime, search: () => PyObject | null): PyObject | null {
  try {
    return search();
  } catch (thrown) {
    if (rt.profile.machine.python3Objects) throw thrown;
    swallow(rt, thrown, 'Exception');
    return null;
  }
}

/** Asks a program's metaclass, if `classes` has one. */
function askMetaclass(
  rt: Runtime,
  classes: PyObject,
  hook: string,
  subject: PyObject,
): boolean | undefined {
  const answer = isUserClass(typeOf(classes)) ? callSpecial(rt, classes, hook, [subject]) : null;
  return answer === null ? undefined : rt.consume(answer, () => isTrue(rt, answer));
}

function isInstanceOf(rt: Runtime, object: PyObject, classes: PyObject): boolean {
  if (isTuple(rt, classes)) return classes.body.some((each) => isInstanceOf(rt, object, each));
  if (typeOf(object).object === classes) return true;
  const answer = askMetaclass(rt, classes, '__instancecheck__', object);
  if (answer !== undefined) return answer;
  if (isAlias(rt, classes)) throw unsupported('isinstance with a type annotation');
  if (!isTypeObject(classes))
    throw typeError(rt, rt.profile.machine.messages.notClasses('isinstance', 'type'));
  if (classes.body === rt.types.object || isSubtype(typeOf(object), classes.body)) return true;

  // A proxy claims the class of the object behind it.
  const claimed =
    typeOf(object).getAttribute === undefined
      ? null
      : probe(rt, () => findAttribute(rt, object, '__class__'));
  return (
    claimed !== null &&
    rt.consume(claimed, () => isTypeObject(claimed) && isSubtype(claimed.body, classes.body))
  );
}

export function isSubclassOf(rt: Runtime, subclass: PyObject, classes: PyObject): boolean {
  if (isTuple(rt, classes)) return classes.body.some((each) => isSubclassOf(rt, subclass, each));
  const answer = askMetaclass(rt, classes, '__subclasscheck__', subclass);
  if (answer !== undefined) return answer;
  if (!isTypeObject(subclass)) throw typeError(rt, 'issubclass() arg 1 must be a class');
  if (!isTypeObject(classes))
    throw typeError(rt, rt.profile.machine.messages.notClasses('issubclass', 'class'));
  return isSubtype(subclass.body, classes.body);
}

function buildClass(rt: Runtime, args: Arguments, keywords: Keywords): PyObject {
  const { positional, named } = splitArguments(args, keywords);
  const [body, name, ...written] = positional;
  const given = written.map((base) => classBehind(rt, base));
  if (body?.type !== rt.types.function)
    throw typeError(rt, '__build_class__: func must be a function');
  const declared = named.get('metaclass') ?? rt.types.type.object;
  named.delete('metaclass');
  const metaclass = isTypeObject(declared)
    ? winningMetatype(rt, declared.body as PyType, given).object
    : declared;
  const callWithKeywords = (callable: PyObject, leading: Arguments): PyObject =>
    call(rt, callable, [...leading, ...named.values()], named.size > 0 ? [...named.keys()] : null);

  return rt.consume(newTuple(rt, given), (bases: TupleObject) => {
    const prepare = findAttribute(rt, metaclass, '__prepare__');
    const prepared =
      prepare === null
        ? newDict(rt)
        : rt.consume(prepare, () => callWithKeywords(prepare, [name, bases]));
    return rt.consume(prepared, (namespace) => {
      const frame = frameForClass(rt, body as FunctionObject, namespace);
      return rt.consume(execute(rt, frame), () =>
        callWithKeywords(metaclass, [name, bases, namespace]),
      );
    });
  });
}
