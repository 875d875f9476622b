import { findAttribute, setAttribute, callMethod } from '../core/attributes';
import { containerType, type Members } from '../core/define';
import {
  type ExceptionBody,
  type ExceptionObject,
  isException,
  newException,
  replaceField,
  typeError,
  unsupported,
} from '../core/errors';
import type { Accessor } from '../core/natives';
import { withItems } from '../core/iteration';
import { argumentTuple } from '../core/packing';
import { getItem, repr, str } from '../core/protocols';
import { realBaseOf } from '../core/real-names';
import type { Runtime } from '../core/runtime';
import { newList, newTuple } from '../core/sequences';
import { newStr } from '../core/strings';
import {
  type Arguments,
  type Keywords,
  type PyObject,
  type PyType,
  typeName,
  typeOf,
  type TypeSlots,
} from '../core/types';

type Field = 'traceback' | 'context' | 'cause' | 'value' | 'subject';

export const baseExceptionType = containerType<ExceptionBody>((rt) => ({
  ...common(rt, 'BaseException'),
  hasDict: true,
  owns: ['args', 'traceback', 'context', 'cause', 'value', 'subject'],
  dropOrder: ['args', 'traceback', 'cause', 'context', 'value', 'subject'],
  clearsOwned: true,
  construct: (type, args, keywords) =>
    rt.consume(argumentTuple(rt, args, keywords), (tuple) => newException(rt, type, tuple)),
  initialize: (self, args, keywords) => initialize(rt, self, args, keywords),
  str: (self) => describe(rt, self),
  repr(self): string {
    const args = self.body.args!;
    const isBare = args.body.length === 1 && rt.profile.machine.python3Exceptions;
    return typeOf(self).name + (isBare ? `(${repr(rt, args.body[0])})` : repr(rt, args));
  },
  getItem: rt.profile.machine.python3Exceptions
    ? undefined
    : ({ body }, key) => getItem(rt, body.args!, key),
  members: () => baseMembers(rt),
}));

function common(
  rt: Runtime,
  name: string,
): { name: string; module?: string; size: number; subclassable: true } {
  const { python3Exceptions, sizes } = rt.profile.machine;
  return {
    name,
    module: python3Exceptions ? undefined : 'exceptions',
    size: sizes.exception,
    subclassable: true,
  };
}

function initialize(
  rt: Runtime,
  { body, type }: ExceptionObject,
  args: Arguments,
  keywords: Keywords,
): void {
  if (keywords !== null) throw typeError(rt, `${type.name}() takes no keyword arguments`);
  const stored = body.args!.body;
  if (stored.length !== args.length || stored.some((item, index) => item !== args[index])) {
    replaceField(rt, body, 'args', argumentTuple(rt, args, null));
  }
  const keepsMessage = !rt.profile.machine.python3Exceptions && args.length === 1;
  if (keepsMessage) replaceField(rt, body, 'value', rt.own(args[0]));
}

function describe(rt: Runtime, { body }: ExceptionObject): string {
  const items = body.args!.body;
  return items.length === 0 ? '' : str(rt, items.length === 1 ? items[0] : body.args!);
}

function field(
  rt: Runtime,
  name: Field,
  accepts: (value: PyObject) => boolean = () => true,
): Accessor<ExceptionObject> {
  return {
    get: ({ body }) => rt.own(body[name] ?? rt.none),
    set({ body }, value): void {
      const isEmpty = value === null || value === rt.none;
      if (!isEmpty && !accepts(value))
        throw typeError(rt, `exception ${name} cannot be a ${typeName(value)}`);
      if (name === 'cause') body.suppressContext = true;
      replaceField(rt, body, name, isEmpty ? null : rt.own(value));
    },
  };
}

function baseMembers(rt: Runtime): Members<ExceptionObject> {
  const args: Accessor<ExceptionObject> = {
    get: ({ body }) => rt.own(body.args!),
    set: ({ body }, value) =>
      replaceField(
        rt,
        body,
        'args',
        withItems(rt, value ?? rt.none, (items) => newTuple(rt, items)),
      ),
  };
  if (!rt.profile.machine.python3Exceptions) {
    const get = ({ body }: ExceptionObject): PyObject =>
      body.value === null ? newStr(rt, '') : rt.own(body.value);
    return { attributes: { args, message: { ...field(rt, 'value'), get } } };
  }

  const traceback = field(rt, 'traceback', (value) => value.type === rt.types.traceback);
  const addNote = (self: ExceptionObject, note: PyObject): PyObject =>
    rt.consume(findAttribute(rt, self, '__notes__') ?? newList(rt), (notes) => {
      setAttribute(rt, self, '__notes__', notes);
      return callMethod(rt, notes, 'append', [note]);
    });
  return {
    methods: {
      'with_traceback(traceback)'(self, value): PyObject {
        traceback.set!(self, value);
        return rt.own(self);
      },
      ...(rt.profile.machine.hasExceptionNotes && { 'add_note(note)': addNote }),
    },
    attributes: {
      args,
      __traceback__: traceback,
      __context__: field(rt, 'context', isException),
      __cause__: field(rt, 'cause', isException),
      __suppress_context__: {
        get: ({ body }) => body.suppressContext,
        set: ({ body }, value) => void (body.suppressContext = value === rt.true),
      },
    },
  };
}

/** The subclass that `OSError(errno, message)` makes, by Linux's numbers. */
const OS_ERRORS: ReadonlyMap<unknown, string> = new Map([
  [1, 'PermissionError'],
  [2, 'FileNotFoundError'],
  [3, 'ProcessLookupError'],
  [4, 'InterruptedError'],
  [10, 'ChildProcessError'],
  [11, 'BlockingIOError'],
  [13, 'PermissionError'],
  [17, 'FileExistsError'],
  [20, 'NotADirectoryError'],
  [21, 'IsADirectoryError'],
  [32, 'BrokenPipeError'],
  [103, 'ConnectionAbortedError'],
  [104, 'ConnectionResetError'],
  [108, 'BrokenPipeError'],
  [110, 'TimeoutError'],
  [111, 'ConnectionRefusedError'],
  [114, 'BlockingIOError'],
  [115, 'BlockingIOError'],
]);

/** What sets a few of the builtin exceptions apart from their bases. */
function peculiarities(
  rt: Runtime,
  name: string,
): TypeSlots<ExceptionObject> & { members?(): Members<ExceptionObject> } {
  const keepingValue = (attribute: string): ReturnType<typeof peculiarities> => ({
    initialize(self, args, keywords): void {
      initialize(rt, self, args, keywords);
      replaceField(rt, self.body, 'value', args.length > 0 ? rt.own(args[0]) : null);
    },
    members: () => ({ attributes: { [attribute]: field(rt, 'value') } }),
  });
  const { python3Exceptions, errorsNameTheirSubject } = rt.profile.machine;
  if (name === 'SystemExit') return keepingValue('code');
  if (name === 'StopIteration' && python3Exceptions) return keepingValue('value');
  if (name === 'AttributeError' && errorsNameTheirSubject)
    return { members: () => ({ attributes: { obj: field(rt, 'subject') } }) };
  if (name === 'KeyError')
    return {
      str: (self) =>
        self.body.args!.body.length === 1 ? repr(rt, self.body.args!.body[0]) : describe(rt, self),
    };
  if (name !== (python3Exceptions ? 'OSError' : 'EnvironmentError')) return {};

  const part = ({ body }: ExceptionObject, index: number): PyObject => {
    if (body.args!.body.length > 2) throw unsupported('an OSError with a file name');
    return body.args!.body.length === 2 ? body.args!.body[index] : rt.none;
  };
  return {
    construct(type, args, keywords): PyObject {
      const picks = python3Exceptions && type === errorType(rt, name) && args.length > 1;
      const subclass = picks ? OS_ERRORS.get(args[0].body) : undefined;
      return rt.types.baseException.construct!(
        subclass ? errorType(rt, subclass) : type,
        args,
        keywords,
      );
    },
    str: (self) =>
      part(self, 0) === rt.none
        ? describe(rt, self)
        : `[Errno ${str(rt, part(self, 0))}] ${str(rt, part(self, 1))}`,
    members: () => ({
      attributes: {
        errno: (self) => rt.own(part(self, 0)),
        strerror: (self) => rt.own(part(self, 1)),
      },
    }),
  };
}

const madeTypes = (rt: Runtime): Map<string, PyType> =>
  new Map([['BaseException', rt.types.baseException]]);

/** A builtin exception class. The hierarchy is the one recorded from the real interpreter. */
export function errorType(rt: Runtime, name: string): PyType {
  const made = rt.once(madeTypes);
  let type = made.get(name);
  if (type === undefined) {
    const real = realBaseOf(rt, name);
    const base = errorType(rt, real.base);
    // An alias such as IOError stands for the class that it names.
    type = real.isAlias
      ? base
      : containerType<ExceptionBody>(() => ({
          ...common(rt, name),
          base,
          ...peculiarities(rt, name),
        }))(rt);
    made.set(name, type);
  }
  return type;
}
