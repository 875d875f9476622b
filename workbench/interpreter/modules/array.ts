import { type Address, NO_ADDRESS } from '#given';
import { filled, newObject } from '../core/allocation';
import { builtinType } from '../core/define';
import { error, unsupported } from '../core/errors';
import { forEach, storedItems } from '../core/iteration';
import type { ModuleDefinition } from '../core/modules';
import { isFloat, isInt, newFloat, newInt } from '../core/numbers';
import { richCompare } from '../core/operators';
import { lengthOf, repr, str, toIndex } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { listOfOwned } from '../core/sequences';
import { NativeSignature } from '../core/signature';
import { withRoomFor } from '../core/sizes';
import { fitSlice, isSlice } from '../core/slices';
import { type PyObject, type PyType, typeOf } from '../core/types';
import { typesByName } from '../objects/library';
import { withLocals } from './python-written';

const ITEM_SIZES = new Map(
  Object.entries({ b: 1, B: 1, h: 2, H: 2, i: 4, I: 4, l: 8, L: 8, q: 8, Q: 8, f: 4, d: 8 }),
);
const SIGNATURE = new NativeSignature('array(typecode, initializer?)');

/** Numbers without objects, in one block that grows more sparingly than a list's. */
interface ArrayBody {
  readonly code: string;
  readonly itemSize: number;
  items: (number | bigint)[];
  capacity: number;
  address: Address;
}

type ArrayObject = PyObject<ArrayBody>;

const holdsFloats = ({ code }: ArrayBody): boolean => code === 'f' || code === 'd';

function reserve(rt: Runtime, body: ArrayBody, capacity: number): void {
  const { allocator } = rt.heap;
  const bytes = capacity * body.itemSize;
  body.address =
    body.address === NO_ADDRESS
      ? allocator.allocate(bytes)
      : allocator.reallocate(body.address, bytes);
  body.capacity = capacity;
}

function newArray(
  rt: Runtime,
  type: PyType,
  code: string,
  fill: (body: ArrayBody) => ArrayBody['items'],
): ArrayObject {
  const itemSize = ITEM_SIZES.get(code);
  if (itemSize === undefined) throw unsupported(`an array of type code '${code}'`);
  return filled(
    rt,
    newObject<ArrayBody>(rt, type, { code, itemSize, items: [], capacity: 0, address: NO_ADDRESS }),
    ({ body }) => {
      body.items = fill(body);
      if (body.items.length > 0) reserve(rt, body, body.items.length);
    },
  );
}

function toItem(rt: Runtime, body: ArrayBody, value: PyObject): number | bigint {
  if (holdsFloats(body) && (isFloat(rt, value) || isInt(rt, value)))
    return body.code === 'f' ? Math.fround(Number(value.body)) : Number(value.body);
  const wrap = body.code === body.code.toLowerCase() ? BigInt.asIntN : BigInt.asUintN;
  if (isInt(rt, value) && wrap(8 * body.itemSize, BigInt(value.body)) === BigInt(value.body))
    return value.body;
  throw unsupported('a value that does not fit its array');
}

function fromItem(rt: Runtime, body: ArrayBody, item: number | bigint): PyObject {
  return holdsFloats(body) ? newFloat(rt, Number(item)) : newInt(rt, item);
}

function append(rt: Runtime, { body }: ArrayObject, value: PyObject): void {
  const length = withRoomFor(rt, body.items.push(toItem(rt, body, value)));
  if (length > body.capacity) reserve(rt, body, length + (length >> 4) + (length <= 8 ? 3 : 7));
}

function extend(rt: Runtime, self: ArrayObject, values: PyObject): void {
  if (typeOf(values).layout === typeOf(self).layout || values.type === rt.types.bytes)
    throw unsupported('filling an array from bytes or another array');
  forEach(rt, values, (value) => append(rt, self, value));
}

function positionOf(rt: Runtime, { items }: ArrayBody, key: PyObject, doing = ''): number {
  const index = toIndex(rt, key);
  if (index >= -items.length && index < items.length) return (index + items.length) % items.length;
  throw error(rt, 'IndexError', `array ${doing}index out of range`);
}

const arrayType = builtinType<ArrayBody>((rt) => {
  const toList = ({ body }: ArrayObject): PyObject =>
    listOfOwned(
      rt,
      body.items.map((item) => fromItem(rt, body, item)),
    );
  const { arraySize, tracksArrays } = rt.profile.library.classes;
  return {
    name: 'array',
    module: 'array',
    size: arraySize,
    isContainer: tracksArrays,
    traverse: tracksArrays ? (): void => undefined : undefined,
    weakReferenceable: true,
    hash: null,
    dealloc: ({ body }) =>
      void (body.address !== NO_ADDRESS && rt.heap.allocator.free(body.address)),
    construct(type, args, keywords): PyObject {
      const [code, values]: readonly (PyObject | undefined)[] = SIGNATURE.bind(rt, args, keywords);
      const letter = str(rt, code!);
      const known = values && storedItems(rt, values);
      const made = newArray(
        rt,
        type,
        letter,
        (body) => known?.map((item) => toItem(rt, body, item)) ?? [],
      );
      return filled(rt, made, () => void (values && !known && extend(rt, made, values)));
    },
    sizeOf: ({ body }) => arraySize + body.capacity * body.itemSize,
    length: ({ body }) => body.items.length,
    repr: (self) =>
      `array('${self.body.code}'${lengthOf(rt, self) === 0 ? '' : `, ${rt.consume(toList(self), (list) => repr(rt, list))}`})`,
    compare: (self, other, operator) =>
      other.type === self.type
        ? withLocals(rt, (keep) =>
            richCompare(rt, keep(toList(self)), keep(toList(other as ArrayObject)), operator),
          )
        : undefined,
    binary(self, other, operator): PyObject | undefined {
      if (operator === '+') throw unsupported('joining arrays');
      if (operator !== '*' || !isInt(rt, other)) return undefined;
      const { code, items, itemSize } = self.body;
      const length = withRoomFor(rt, items.length * toIndex(rt, other), itemSize);
      return newArray(rt, typeOf(self), code, () =>
        Array.from({ length }, (_, i) => items[i % items.length]),
      );
    },
    getItem(self, key): PyObject {
      const { body } = self;
      if (!isSlice(rt, key)) return fromItem(rt, body, body.items[positionOf(rt, body, key)]);
      const { start, step, count } = fitSlice(rt, key.body, () => body.items.length);
      return newArray(rt, typeOf(self), body.code, () =>
        Array.from({ length: count }, (_, i) => body.items[start + i * step]),
      );
    },
    setItem({ body }, key, value): void {
      if (value === null || isSlice(rt, key))
        throw unsupported('deleting from an array, or setting a slice of one');
      body.items[positionOf(rt, body, key, 'assignment ')] = toItem(rt, body, value);
    },
    members: () => ({
      attributes: { itemsize: ({ body }) => body.itemSize, typecode: ({ body }) => body.code },
      methods: {
        'append(value)': (self, value) => append(rt, self, value),
        'extend(values)': (self, values) => extend(rt, self, values),
        'tolist()': toList,
      },
    }),
  };
});

export const arrayModule: ModuleDefinition = (rt) => ({ types: typesByName(rt, arrayType) });
