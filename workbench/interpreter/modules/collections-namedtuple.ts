import type { DictObject, TupleObject } from '#given';
import { adopt, filled } from '../core/allocation';
import { call, splitArguments } from '../core/calls';
import { newDict } from '../core/dicts';
import { typeError, unsupported, valueError } from '../core/errors';
import { withItems } from '../core/iteration';
import { type FixedFunction, staticFunction, type VariadicFunction } from '../core/natives';
import { isTrue } from '../core/operators';
import { repr, setItem, str } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { isTuple, newTuple, tupleOfOwned } from '../core/sequences';
import { NativeSignature } from '../core/signature';
import { isStr, nameObject, newStr } from '../core/strings';
import { isTypeObject, type PyObject, type PyType, typeOf } from '../core/types';
import { constructDict } from '../objects/dict';
import { tupleFrom } from '../objects/tuple';
import { orderedDictType } from './collections-ordered';
import { libraryClass } from './weakref/library-class';

const IDENTIFIER = /^[\p{ID_Start}_]\p{ID_Continue}*$/u;
const KEYWORDS = (
  'and as assert break class continue def del elif else except finally for from global if ' +
  'import in is lambda not or pass raise return try while with yield'
).split(' ');

export function namedTupleFunctions(rt: Runtime): Record<string, FixedFunction> {
  return {
    'namedtuple(typename!, field_names!, *, rename=, defaults=, module=)': (
      name,
      fieldNames,
      rename = rt.false,
      defaults = rt.none,
      module = rt.none,
    ): PyObject => {
      const fields = checkFields(rt, readFields(rt, fieldNames), isTrue(rt, rename));
      const moduleName = module === rt.none ? '__main__' : str(rt, module);
      return rt.consume(
        defaults === rt.none ? newTuple(rt, []) : tupleFrom(rt, defaults),
        (fallbacks) => {
          if (fallbacks.body.length > fields.length)
            throw typeError(rt, 'Got more default values than field names');
          return makeClass(rt, str(rt, name), moduleName, fields, fallbacks).object;
        },
      );
    },
  };
}

function readFields(rt: Runtime, names: PyObject): string[] {
  if (isStr(rt, names)) return names.body.value.split(/[\s,]+/).filter((name) => name !== '');
  return withItems(rt, names, (items) => items.map((item) => str(rt, item)));
}

function checkFields(rt: Runtime, fields: string[], renames: boolean): string[] {
  return fields.map((field, index) => {
    const fault = faultOf(field, fields.indexOf(field) < index);
    if (fault === null) return field;
    if (renames) return `_${index}`;
    throw valueError(rt, `${fault}: '${field}'`);
  });
}

function faultOf(field: string, isRepeat: boolean): string | null {
  if (!IDENTIFIER.test(field)) return 'Type names and field names must be valid identifiers';
  if (KEYWORDS.includes(field)) return 'Type names and field names cannot be a keyword';
  if (field.startsWith('_')) return 'Field names cannot start with an underscore';
  return isRepeat ? 'Encountered duplicate field name' : null;
}

/** The caller owns the class. */
function makeClass(
  rt: Runtime,
  name: string,
  module: string,
  fields: string[],
  fallbacks: TupleObject,
): PyType {
  const defaults = fallbacks.body;
  const make = (type: PyObject, items: readonly PyObject[]): PyObject => {
    if (!isTypeObject(type) || type.body.layout !== rt.types.tuple)
      throw typeError(rt, 'tuple.__new__(X): X is not a subtype of tuple');
    if (items.length !== fields.length) {
      throw typeError(rt, `Expected ${fields.length} arguments, got ${items.length}`);
    }
    // The items arrive in a plain tuple, which then goes to its free list.
    return rt.consume(newTuple(rt, items), () =>
      adopt(rt, rt.heap.tuples.createInstance(type.body, items)),
    );
  };
  const required = fields.length - defaults.length;
  const parameters = fields.map((field, index) => field + (index < required ? '!' : '='));
  const signature = new NativeSignature(`__new__(${parameters.join(', ')})`);
  const construct: VariadicFunction = ([type, ...args], keywords) => {
    const bound = signature.bind(rt, args, keywords);
    return make(
      type ?? rt.none,
      fields.map((_, index) => bound[index] ?? defaults[index - required]),
    );
  };
  const fromIterable: FixedFunction = (type, iterable) =>
    withItems(rt, iterable, (items) => make(type, items));

  const values = {
    __new__: rt.own(staticFunction(rt, '__new__', construct)),
    _make: call(rt, rt.types.classMethod.object, [
      staticFunction(rt, '_make(cls, iterable)', fromIterable),
    ]),
    // CPython keeps these with `__new__`, which here is static and so cannot own them.
    __defaults__: rt.own(fallbacks),
    _fields: tupleOfOwned(
      rt,
      fields.map((field) => newStr(rt, field)),
    ),
  };
  const itemsOf = (self: PyObject): readonly PyObject[] => {
    if (isTuple(rt, self) && self.body.length === fields.length) return self.body;
    throw unsupported(`the fields of ${name} on anything but a tuple of that length`);
  };
  const type = libraryClass(rt, {
    name,
    module,
    base: rt.types.tuple,
    slots: [],
    values,
    properties: Object.fromEntries(
      fields.map((field, index) => [
        field,
        { get: (self: PyObject) => rt.own(itemsOf(self)[index]) },
      ]),
    ),
    methods: {
      '__repr__()'(self): string {
        const shown = itemsOf(self).map((item, index) => `${fields[index]}=${repr(rt, item)}`);
        const title = rt.profile.containerTypes.classicSequences ? name : typeOf(self).name;
        return `${title}(${shown.join(', ')})`;
      },
      '_asdict()': (self) =>
        filled(rt, newFieldDict(rt), (dict) =>
          fields.forEach((field, index) =>
            setItem(rt, dict, nameObject(rt, field), itemsOf(self)[index]),
          ),
        ),
    },
    variadic: {
      _replace(self, args, keywords): PyObject {
        const { named } = splitArguments(args, keywords);
        if ([...named.keys()].some((key) => !fields.includes(key))) {
          throw unsupported('_replace with a name that is no field');
        }
        return make(
          typeOf(self).object,
          fields.map((field, index) => named.get(field) ?? itemsOf(self)[index]),
        );
      },
    },
  });
  rt.dropAll(Object.values(values));
  return type;
}

function newFieldDict(rt: Runtime): DictObject {
  const { classicDicts, namedTuplesGiveOrderedDicts } = rt.profile.containerTypes;
  if (classicDicts) throw unsupported("Python 2's OrderedDict");
  return namedTuplesGiveOrderedDicts ? constructDict(rt, rt.once(orderedDictType)) : newDict(rt);
}
