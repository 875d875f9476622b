import type { DictObject } from '#given';
import { bind, callSpecial, findAttribute, lookup } from '../core/attributes';
import { call } from '../core/calls';
import { dictEntries, getByName, giveByName, newDict } from '../core/dicts';
import { error, typeError, unsupported } from '../core/errors';
import { instanceDict } from '../core/instances';
import { setItem } from '../core/protocols';
import { refuseIfReal } from '../core/real-names';
import type { Runtime } from '../core/runtime';
import { isStr } from '../core/strings';
import { type Arguments, isTypeObject, type PyObject, typeName, typeOf } from '../core/types';
import { handledTraceback, pushHandler } from './exceptions';
import type { Frame } from './frame';
import { dropTop, replaceTop } from './frame-lifetime';
import { localsOf } from './variables';

// The instructions behind `with`, `import` and Python 2's `class`.

export function enterWith(rt: Runtime, frame: Frame, target: number): void {
  const manager = frame.peek(1);
  const type = typeOf(manager);
  const [enter, exit] = ['__enter__', '__exit__'].map((name) => lookup(rt, type, name));
  if (enter === null || exit === null) {
    const { name, message } = rt.profile.machine.notAContextManager(
      typeName(manager),
      enter !== null,
      exit !== null,
    );
    throw error(rt, name, message);
  }
  // Where nothing is bound, the manager itself waits on the stack.
  const result = !rt.profile.machine.withBindsMethods
    ? callSpecial(rt, manager, '__enter__')!
    : rt.consume(bind(rt, enter, manager, type), (boundEnter) => {
        replaceTop(rt, frame, 1, bind(rt, exit, manager, type));
        return call(rt, boundEnter);
      });
  pushHandler(frame, target);
  frame.push(result);
}

function callExit(rt: Runtime, waiting: PyObject, args: Arguments): PyObject {
  if (rt.profile.machine.withBindsMethods) return call(rt, waiting, args);
  const result = callSpecial(rt, waiting, '__exit__', args);
  if (result === null) throw unsupported('deleting __exit__ inside its with statement');
  return result;
}

export function exitWith(rt: Runtime, frame: Frame): void {
  const result = callExit(rt, frame.peek(1), [rt.none, rt.none, rt.none]);
  dropTop(rt, frame, 1);
  rt.drop(result);
}

export function exitWithException(rt: Runtime, frame: Frame): void {
  const exception = frame.peek(1);
  const traceback = handledTraceback(frame) ?? rt.none;
  frame.push(
    rt.consume(rt.own(traceback), () =>
      callExit(rt, frame.peek(2), [typeOf(exception).object, exception, traceback]),
    ),
  );
}

export function importFrom(rt: Runtime, frame: Frame, name: string): PyObject {
  const module = frame.peek(1);
  const value = findAttribute(rt, module, name);
  if (value !== null) return value;
  refuseIfReal(rt, module, name);
  throw error(
    rt,
    'ImportError',
    rt.profile.machine.messages.cannotImport(name, module.body as string),
  );
}

export function importStar(rt: Runtime, frame: Frame): void {
  rt.consume(localsOf(rt, frame), (namespace) => {
    for (const { key, value } of dictEntries(instanceDict(rt, frame.peek(1)))) {
      if (!isStr(rt, key))
        throw typeError(rt, `attribute name must be string, not '${typeName(key)}'`);
      if (!key.body.value.startsWith('_')) setItem(rt, namespace, key, value);
    }
  });
  dropTop(rt, frame, 1);
}

export function setUpAnnotations(rt: Runtime, frame: Frame): void {
  const namespace = frame.namespace as DictObject;
  if (getByName(rt, namespace, '__annotations__') === null)
    giveByName(rt, namespace, '__annotations__', newDict(rt));
}

/** Python 2 takes the metaclass from the body, or the first base, or the module, or makes an old-style class. */
export function buildClass(rt: Runtime, frame: Frame): void {
  const [name, bases, namespace] = frame.peekAll(3) as [PyObject, PyObject<PyObject[]>, DictObject];
  const [base] = bases.body;
  if (base !== undefined && !isTypeObject(base)) throw typeError(rt, 'bases must be types');
  const metaclass =
    getByName(rt, namespace, '__metaclass__') ??
    (base === undefined ? getByName(rt, frame.globals, '__metaclass__') : typeOf(base).object) ??
    rt.types.classicClass.object;
  replaceTop(rt, frame, 3, call(rt, metaclass, [name, bases, namespace]));
}
