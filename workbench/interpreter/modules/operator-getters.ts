import type { DictObject, TupleObject } from '#given';
import { newContainer } from '../core/allocation';
import { getAttribute } from '../core/attributes';
import { splitArguments } from '../core/calls';
import type { TypeDefinition } from '../core/define';
import { typeError } from '../core/errors';
import { getItem } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { newTuple } from '../core/sequences';
import { NativeSignature, refuseKeywords } from '../core/signature';
import { isStr, type StringObject } from '../core/strings';
import type { Arguments, Keywords, PyObject } from '../core/types';
import { buildTuple } from '../objects/iterators-tuples';
import { libraryType } from '../objects/library';
import { callWithStored, showCall, storeKeywords } from './functools-partial';

/** What a getter was made with: one key, or a tuple of `count` of them. */
interface GetterBody {
  keys: PyObject;
  readonly count: number;
}

function keysOf({ keys, count }: GetterBody): Arguments {
  return count === 1 ? [keys] : (keys as TupleObject).body;
}

function soleArgument(rt: Runtime, name: string, args: Arguments, keywords: Keywords): PyObject {
  refuseKeywords(rt, name, keywords);
  if (args.length === 1) return args[0];
  return new NativeSignature(`${name}(object)`).bind(rt, args, null)[0];
}

function getterType(
  name: string,
  get: (rt: Runtime, object: PyObject, key: PyObject) => PyObject,
  check?: (rt: Runtime, key: PyObject) => void,
): TypeDefinition {
  return libraryType<GetterBody>(`operator.${name}`, 32, (rt) => ({
    owns: ['keys'],
    construct(type, args, keywords): PyObject {
      if (args.length <= 1 || keywords !== null) soleArgument(rt, name, args, keywords);
      for (const key of args) check?.(rt, key);
      const keys = args.length === 1 ? rt.own(args[0]) : newTuple(rt, args.slice());
      return newContainer(rt, type, { keys, count: args.length });
    },
    call({ body }, args, keywords): PyObject {
      const object = soleArgument(rt, name, args, keywords);
      if (body.count === 1) return get(rt, object, body.keys);
      return buildTuple(rt, body.count, (index) => get(rt, object, keysOf(body)[index]))!;
    },
    repr: (self) => showCall(rt, self, keysOf(self.body), null),
  }));
}

const attrgetter = getterType(
  'attrgetter',
  (rt, object, path) =>
    (path as StringObject).body.value
      .split('.')
      .reduce(
        (owner, name) => rt.consume(owner, () => getAttribute(rt, owner, name)),
        rt.own(object),
      ),
  (rt, path) => {
    if (!isStr(rt, path)) throw typeError(rt, 'attribute name must be a string');
  },
);

const methodcaller = libraryType<{
  name: StringObject;
  args: TupleObject;
  named: DictObject | null;
}>('operator.methodcaller', 40, (rt) => ({
  owns: ['name', 'args', 'named'],
  construct(type, args, keywords): PyObject {
    const { positional, named } = splitArguments(args, keywords);
    const [name, ...rest] = positional;
    if (name === undefined) {
      throw typeError(rt, 'methodcaller needs at least one argument, the method name');
    }
    if (!isStr(rt, name)) throw typeError(rt, 'method name must be a string');
    return newContainer(rt, type, {
      name: rt.own(name),
      args: newTuple(rt, rest),
      named: named.size === 0 ? null : storeKeywords(rt, named),
    });
  },
  call({ body }, args, keywords): PyObject {
    const object = soleArgument(rt, 'methodcaller', args, keywords);
    return rt.consume(getAttribute(rt, object, body.name.body.value), (method) =>
      callWithStored(rt, method, body, [], null),
    );
  },
  repr: (self) => showCall(rt, self, [self.body.name, ...self.body.args.body], self.body.named),
}));

export const GETTER_TYPES = [attrgetter, getterType('itemgetter', getItem), methodcaller];
