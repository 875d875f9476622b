import { callMethod } from '../core/attributes';
import { isDict } from '../core/dicts';
import { swallow, unsupported } from '../core/errors';
import { storedItems } from '../core/iteration';
import type { ModuleDefinition } from '../core/modules';
import { compare } from '../core/operators';
import { repr, toIndex } from '../core/protocols';
import { guardRecursion } from '../core/recursion';
import { idOf, type Runtime } from '../core/runtime';
import { newStr } from '../core/strings';
import { isTypeObject, isUserClass, type PyObject, typeName, typeOf } from '../core/types';
import { mergeSort } from '../objects/list-merge-sort';
import { withFile } from '../objects/stream';
import { fieldsOf } from './dataclasses-fields';
import { type Keep, keptEntries, refuseOptions, withLocals } from './python-written';

const USUAL_WIDTH = 80;
const OPTIONS = 'indent=, width=, depth=, *, compact=, sort_dicts=';

export const pprintModule: ModuleDefinition = (rt) => {
  const formatted = (object: PyObject, options: (PyObject | undefined)[]): string => {
    const [indent, width, depth, compact, sort_dicts] = options;
    refuseOptions('pprint', { indent, depth, compact, sort_dicts });
    const room = width === undefined ? USUAL_WIDTH : toIndex(rt, width);
    return withLocals(rt, (keep) => layOut(rt, describe(rt, keep, object, new Set()), room, 0, 0));
  };
  return {
    functions: {
      [`pformat(object!, ${OPTIONS})`]: (object, ...options) => formatted(object, options),
      [`pprint(object!, stream=, ${OPTIONS})`]: (object, stream = rt.none, ...options) =>
        withFile(rt, stream, (file) =>
          rt.consume(newStr(rt, `${formatted(object, options)}\n`), (text) =>
            rt.drop(callMethod(rt, file, 'write', [text])),
          ),
        ),
    },
  };
};

/** An object's text on one line and, for a container that can be broken, its parts. */
interface Shape {
  readonly object: PyObject;
  readonly line: string;
  readonly parts?: { readonly open: string; readonly close: string; readonly items: Item[] };
}

interface Item {
  /** A dict's key and colon. */
  readonly label: string;
  readonly shape: Shape;
}

function describe(rt: Runtime, keep: Keep, object: PyObject, outer: Set<PyObject>): Shape {
  const stored = storedItems(rt, object)?.map((item) => keep(rt.own(item)));
  const isPlainDict = object.type === rt.types.dict && isDict(rt, object);
  if (stored === undefined && !isPlainDict) return { object, line: repr(rt, object) };
  if (outer.has(object))
    return { object, line: `<Recursion on ${typeName(object)} with id=${idOf(object)}>` };

  const inner = (part: PyObject): Shape =>
    guardRecursion(rt, '', () => describe(rt, keep, part, outer));
  outer.add(object);
  const items = isPlainDict
    ? mergeSort(keptEntries(rt, keep, object), (a, b) => isBefore(rt, a.key, b.key)).map(
        ({ key, value }) => ({
          label: `${inner(key).line}: `,
          shape: inner(value),
        }),
      )
    : stored!.map((item) => ({ label: '', shape: inner(item) }));
  outer.delete(object);
  const [open, close] = isPlainDict
    ? '{}'
    : object.type === rt.types.list
      ? '[]'
      : ['(', items.length === 1 ? ',)' : ')'];
  const line = open + items.map(({ label, shape }) => label + shape.line).join(', ') + close;
  return { object, line, parts: { open, close, items } };
}

/** Keys that cannot be compared go by the names of their classes. */
function isBefore(rt: Runtime, left: PyObject, right: PyObject): boolean {
  try {
    return compare(rt, left, right, '<');
  } catch (thrown) {
    swallow(rt, thrown, 'TypeError');
    return repr(rt, typeOf(left).object) < repr(rt, typeOf(right).object);
  }
}

/** `trailing` is the room needed for the commas and brackets that follow on the last line. */
function layOut(
  rt: Runtime,
  shape: Shape,
  width: number,
  column: number,
  trailing: number,
): string {
  const isCautious = rt.profile.library.classes.prettyPrintsCautiously;
  if (shape.line.length <= width - column - trailing - Number(isCautious)) return shape.line;
  if (shape.parts === undefined) return unbroken(rt, shape);
  const { open, close, items } = shape.parts;
  const lines = items.map(({ label, shape: item }, index) => {
    const after = isCautious
      ? trailing + 1
      : index === items.length - 1
        ? trailing + close.length
        : 1;
    return label + layOut(rt, item, width, column + 1 + label.length, after);
  });
  return open + lines.join(`,\n${' '.repeat(column + 1)}`) + close;
}

/** CPython breaks up long strings, sets and more, which the model does not. */
function unbroken(rt: Runtime, { object, line }: Shape): string {
  const type = typeOf(object);
  const isBreakable =
    type.length !== undefined && (!isUserClass(type) || type.layout !== rt.types.object);
  const hasFields =
    type.name === 'SimpleNamespace' || (!isTypeObject(object) && fieldsOf(rt, object) !== null);
  if (isBreakable || hasFields)
    throw unsupported(`pprint of a ${typeName(object)} that is too long for a line`);
  return line;
}
