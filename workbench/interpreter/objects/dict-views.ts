import type { Container, DictObject } from '#given';
import type { BinaryOperator, Comparison } from '../compiler/bytecode';
import { newContainer } from '../core/allocation';
import { callMethod } from '../core/attributes';
import { call } from '../core/calls';
import { containerType, type TypeDefinition, type TypeSpec } from '../core/define';
import { dictFind, dictGet } from '../core/dicts';
import { contains, forEach } from '../core/iteration';
import { equal, satisfies } from '../core/operators';
import { lengthOf, repr, showOnce } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { isTuple } from '../core/sequences';
import { type PyObject, typeOf } from '../core/types';
import { type DictPart, DictView, newDictIterator } from './dict-iterators';
import { listFrom } from './list-extend';

type ViewObject = Container<DictView>;

/** The method of `set` that does each operator's work. */
const SET_UPDATES: Partial<Record<BinaryOperator, string>> = {
  '&': 'intersection_update',
  '|': 'update',
  '-': 'difference_update',
  '^': 'symmetric_difference_update',
};

/** The type of a view. `prefix` and `iterate` differ for an OrderedDict. */
export function viewType(
  part: DictPart,
  prefix = 'dict',
  iterate = newDictIterator,
): TypeDefinition {
  return containerType<DictView>((rt) => ({
    name: `${prefix}_${part}`,
    size: 24,
    owns: ['dict'],
    length: ({ body }) => body.dict.body.used,
    iterate: ({ body }) => iterate(rt, body.dict, part),
    repr: (self) =>
      showOnce(rt, self, '...', () =>
        rt.consume(listFrom(rt, self), (list) => `${prefix}_${part}(${repr(rt, list)})`),
      ),
    ...(part !== 'values' && setSlots(rt)),
    members: () => ({
      methods: {
        ...((rt.profile.containerTypes.dictsHaveUnion || prefix === 'odict') && {
          '__reversed__()': ({ body }) => iterate(rt, body.dict, part, true),
        }),
        ...(part !== 'values' &&
          !rt.profile.containerTypes.classicDicts && {
            'isdisjoint(other)': (self, other) =>
              forEach(rt, other, (item) => !holds(rt, self, item)),
          }),
      },
    }),
  }));
}

/** Keys and items behave as sets do. */
function setSlots(rt: Runtime): Partial<TypeSpec<DictView, ViewObject>> {
  return {
    hash: null,
    contains: (self, item) => holds(rt, self, item),
    compare: (self, other, operator) =>
      isSetLike(rt, other) ? compareAsSets(rt, self, other, operator) : undefined,
    binary(self, other, operator, reflected): PyObject | undefined {
      const update = SET_UPDATES[operator];
      if (update === undefined) return undefined;
      const [left, right] = reflected ? [other, self] : [self, other];
      return rt.consume(call(rt, rt.types.set.object, [left]), (result) => {
        rt.drop(callMethod(rt, result, update, [right]));
        return rt.own(result);
      });
    },
  };
}

function holds(rt: Runtime, { body: { dict, part } }: ViewObject, item: PyObject): boolean {
  if (part === 'keys') return dictFind(rt, dict, item) >= 0;
  if (!isTuple(rt, item) || item.body.length !== 2) return false;
  const value = dictGet(rt, dict, item.body[0]);
  return value !== null && rt.consume(rt.own(value), () => equal(rt, value, item.body[1]));
}

function isSetLike(rt: Runtime, object: PyObject): boolean {
  if (object.body instanceof DictView) return object.body.part !== 'values';
  return [rt.types.set, rt.types.frozenset].includes(typeOf(object).layout);
}

function compareAsSets(
  rt: Runtime,
  left: PyObject,
  right: PyObject,
  operator: Comparison,
): boolean {
  if (operator === '!=') return !compareAsSets(rt, left, right, '==');
  if (!satisfies(lengthOf(rt, left) - lengthOf(rt, right), operator)) return false;
  const [smaller, larger] = operator.startsWith('>') ? [right, left] : [left, right];
  return forEach(rt, smaller, (item) => contains(rt, larger, item));
}

const VIEW_TYPES = { keys: viewType('keys'), values: viewType('values'), items: viewType('items') };

export function newDictView(rt: Runtime, dict: DictObject, part: DictPart): PyObject {
  return newContainer(rt, rt.once(VIEW_TYPES[part]), new DictView(rt.own(dict), part));
}
