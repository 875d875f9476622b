// The methods that cut strings up and join them.
import { typeError, valueError } from '../core/errors';
import { isIterable, storedItems, withItems } from '../core/iteration';
import type { FixedMethod } from '../core/natives';
import { isTrue } from '../core/operators';
import { toIndex } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { newList, tupleOfOwned } from '../core/sequences';
import { type PyObject, typeName } from '../core/types';
import { ceilingOf, countCodePoints } from '../text/code-points';
import { split, splitFromRight, splitLines, splitWords, splitWordsFromRight } from '../text/split';
import { resultOf, stringArgument, type StringKind, widened } from './string-kinds';

const EXPECTED_PARTS = 12;

/** The slots that `split` gives its list before it knows how many parts there are. */
function roomForParts(
  rt: Runtime,
  kind: StringKind,
  value: string,
  separator: string | null,
  limit: number,
): number {
  const { splitEstimatesParts, strIsBytes } = rt.profile.values;
  if (kind.name === 'text' && !strIsBytes) {
    const length = countCodePoints(value);
    const step = separator === null ? 2 : countCodePoints(separator);
    const isWider = separator !== null && ceilingOf(separator) > Math.max(ceilingOf(value), 0xff);
    if (isWider || (separator !== null && step > length)) return 1;
    if (limit < 0 && splitEstimatesParts) {
      limit = Math.trunc((separator === null ? length - 1 : length) / step) + 1;
    }
  }
  return limit < 0 ? EXPECTED_PARTS : Math.min(limit + 1, EXPECTED_PARTS);
}

export function splitMethods(rt: Runtime, kind: StringKind): Record<string, FixedMethod<PyObject>> {
  const listOf = (self: PyObject, parts: string[], capacity: number): PyObject => {
    const list = newList(rt);
    const { lists } = rt.heap;
    if (capacity > 0) lists.setCapacity(list, capacity);
    parts.forEach((part, index) => {
      const item = parts.length === 1 ? resultOf(rt, kind, self, part) : kind.make(part);
      if (index < capacity) list.body.slots.push(item);
      else rt.consume(item, () => lists.append(list, item));
    });
    return list;
  };

  const separatorOf = (object: PyObject): string => {
    const separator = stringArgument(rt, kind, object);
    if (separator === '') throw valueError(rt, 'empty separator');
    return separator;
  };

  const splitter =
    (onSeparator: typeof split, onSpace: typeof splitWords): FixedMethod<PyObject> =>
    (self, separator = rt.none, most?: PyObject) => {
      const limit = most === undefined ? -1 : toIndex(rt, most);
      const value = kind.read(self)!;
      const isStrict = kind.name === 'text' && !rt.profile.values.strIsBytes;
      if (isStrict && separator !== rt.none && kind.read(separator) === null) {
        throw typeError(rt, `must be str or None, not ${typeName(separator)}`);
      }
      const cut = separator === rt.none ? null : separatorOf(separator);
      const parts =
        cut === null ? onSpace(value, kind.alphabet, limit) : onSeparator(value, cut, limit);
      return listOf(self, parts, roomForParts(rt, kind, value, cut, limit));
    };

  const partitioner =
    (search: 'indexOf' | 'lastIndexOf'): FixedMethod<PyObject> =>
    (self, object) => {
      const value = kind.read(self)!;
      const separator = separatorOf(object);
      const at = value[search](separator);
      if (at < 0) {
        const parts = [resultOf(rt, kind, self, value), kind.make(''), kind.make('')];
        return tupleOfOwned(rt, search === 'indexOf' ? parts : parts.reverse());
      }
      return tupleOfOwned(rt, [
        kind.make(value.slice(0, at)),
        resultOf(rt, kind, object, separator),
        kind.make(value.slice(at + separator.length)),
      ]);
    };

  return {
    'split(sep=, maxsplit=)': splitter(split, splitWords),
    'rsplit(sep=, maxsplit=)': splitter(splitFromRight, splitWordsFromRight),
    'splitlines(keepends=)'(self, keepEnds = rt.false) {
      return listOf(self, splitLines(kind.read(self)!, kind.alphabet, isTrue(rt, keepEnds)), 0);
    },
    'partition(sep)': partitioner('indexOf'),
    'rpartition(sep)': partitioner('lastIndexOf'),
    'join(iterable)'(self, iterable) {
      if (!isIterable(rt, iterable)) throw typeError(rt, 'can only join an iterable');
      const stored = storedItems(rt, iterable);
      if (stored !== null) return join(rt, kind, self, stored);
      return withItems(rt, iterable, (items) => join(rt, kind, self, items));
    },
  };
}

function join(rt: Runtime, own: StringKind, glue: PyObject, items: readonly PyObject[]): PyObject {
  const kind = widened(rt, own, items);
  if (items.length === 1 && kind.canShare(items[0])) return rt.own(items[0]);
  const parts = items.map((item, index) => {
    const part = kind.read(item);
    if (part !== null) return part;
    const expected = rt.profile.values.wording.badJoinItem(kind.name);
    throw typeError(rt, `sequence item ${index}: expected ${expected}, ${typeName(item)} found`);
  });
  return kind.make(parts.join(kind.read(glue)!));
}
