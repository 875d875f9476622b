import type { DictObject } from '#given';
import { callSpecial, findAttribute } from '../core/attributes';
import { dictEntries } from '../core/dicts';
import { typeError } from '../core/errors';
import { withItems } from '../core/iteration';
import type { ModuleSpec } from '../core/modules';
import { realNamesOf } from '../core/real-names';
import type { Runtime } from '../core/runtime';
import { listOfOwned } from '../core/sequences';
import { storedAttributes } from '../core/instances';
import { intern, isStr, newStr } from '../core/strings';
import { isTypeObject, type PyObject, typeOf } from '../core/types';
import { callingFrame } from '../core/callers';
import { localsOf } from '../machine/variables';
import { requireDict } from './python-written';

/** The builtins that look at variables, or run code among them. */
export function scopeBuiltins(rt: Runtime): ModuleSpec {
  const evaluate =
    (mode: 'exec' | 'eval') =>
    (source: PyObject, globals?: PyObject, locals?: PyObject): PyObject =>
      rt.services.evaluate(mode, source, globals ?? rt.none, locals ?? rt.none);
  const older = { 'intern(string)': (string: PyObject) => internString(rt, string) };
  return {
    functions: {
      'globals()': () => rt.own(callingFrame(rt).globals),
      'locals()': () => localsOf(rt, callingFrame(rt)),
      'vars(object?)'(object?: PyObject): PyObject {
        const dict =
          object === undefined
            ? localsOf(rt, callingFrame(rt))
            : findAttribute(rt, object, '__dict__');
        if (dict === null) throw typeError(rt, 'vars() argument must have __dict__ attribute');
        return dict;
      },
      'dir(object?)': (object?: PyObject) =>
        listOfOwned(
          rt,
          [...new Set(namesIn(rt, object))].sort().map((name) => newStr(rt, name)),
        ),
      'eval(source, globals?, locals?)': evaluate('eval'),
      ...(rt.profile.syntax.printStatement
        ? older
        : { 'exec(source, globals?, locals?)': evaluate('exec') }),
    },
  };
}

export function internString(rt: Runtime, string: PyObject): PyObject {
  if (string.type === rt.types.str && isStr(rt, string)) return intern(rt, rt.own(string));
  throw typeError(rt, `intern() argument must be str, not ${string.type.name}`);
}

function namesIn(rt: Runtime, object: PyObject | undefined): string[] {
  const texts = (items: readonly PyObject[]): string[] =>
    items.flatMap((item) => (isStr(rt, item) ? [item.body.value] : []));
  const keys = (dict: DictObject): string[] => texts(dictEntries(dict).map(({ key }) => key));
  if (object === undefined)
    return rt.consume(localsOf(rt, callingFrame(rt)), (locals) =>
      keys(requireDict(rt, locals, 'the locals of dir()')),
    );
  const listed = callSpecial(rt, object, '__dir__');
  if (listed !== null) return rt.consume(listed, () => withItems(rt, listed, texts));

  const entries = storedAttributes(object)?.table?.entries ?? [];
  const own = texts(entries.flatMap((entry) => (entry === null ? [] : [entry.key])));
  if (object.type === rt.types.module) return [...own, ...realNamesOf(rt, object.body as string)];
  const { mro } = isTypeObject(object) ? object.body : typeOf(object);
  const inherited = (type: (typeof mro)[number]): string[] =>
    type.dict !== null
      ? keys(type.dict)
      : type === rt.types.classicInstance
        ? []
        : realNamesOf(rt, type.name);
  return [...own, ...mro.flatMap(inherited)];
}
