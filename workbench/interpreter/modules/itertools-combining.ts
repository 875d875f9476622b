import { type Container, POINTER_SIZE, type TupleObject } from '#given';
import { newContainer } from '../core/allocation';
import { call, splitArguments } from '../core/calls';
import type { TypeDefinition, TypeSpec } from '../core/define';
import { replaceField, valueError } from '../core/errors';
import { toIndex } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { declaredName, NativeSignature, unlessNone } from '../core/signature';
import { withRoomFor } from '../core/sizes';
import { type PyObject, typeOf } from '../core/types';
import { buildTuple, nextTuple } from '../objects/iterators-tuples';
import { constructedBy, libraryType } from '../objects/library';

// `product`, `permutations` and the two kinds of combinations.

interface ChoosingBody {
  /** The items to choose from or, for a product, a tuple of such tuples. */
  pool: TupleObject;
  /** The latest result, which is refilled if the program has let go of it. */
  result: TupleObject | null;
  /** Gives each result's items, borrowed from the pool. */
  readonly choices: Iterator<PyObject[]>;
  /** How many indices C keeps. */
  readonly indexCount: number;
}

/** Whether an index may come next after those chosen so far. */
type Rule = (index: number, chosen: readonly number[]) => boolean;

/** Every way to take an item from each pool, in order, that the rule allows. */
function* choose(pools: readonly (readonly PyObject[])[], allows: Rule): Generator<PyObject[]> {
  const chosen: number[] = [];
  for (let index = 0; ;) {
    const pool = pools.at(chosen.length);
    if (pool === undefined) yield chosen.map((at, place) => pools[place][at]);
    if (index >= (pool?.length ?? 0)) {
      if (chosen.length === 0) return;
      index = chosen.pop()! + 1;
    } else if (allows(index, chosen)) {
      chosen.push(index);
      index = 0;
    } else index += 1;
  }
}

function choosingSlots(
  rt: Runtime,
): Pick<TypeSpec<ChoosingBody, Container<ChoosingBody>>, 'owns' | 'next' | 'sizeOf'> {
  return {
    owns: ['pool', 'result'],
    next({ body }): PyObject | null {
      const choice = body.choices.next();
      if (choice.done) return null;
      const itemAt = (index: number): PyObject => rt.own(choice.value[index]);
      const result = body.result
        ? nextTuple(rt, body.result, itemAt)!
        : buildTuple(rt, choice.value.length, itemAt)!;
      replaceField(rt, body, 'result', rt.own(result));
      return result;
    },
    sizeOf(self): number {
      const indices = rt.profile.library.sizesIncludeIndices ? self.body.indexCount : 0;
      return self.size - typeOf(self).headerSize + indices * POINTER_SIZE;
    },
  };
}

function toTuple(rt: Runtime, iterable: PyObject): TupleObject {
  return call(rt, rt.types.tuple.object, [iterable]) as TupleObject;
}

const REPEAT = new NativeSignature('product(*, repeat=)');

const product = libraryType<ChoosingBody>('itertools.product', 48, (rt) => ({
  ...choosingSlots(rt),
  subclassable: true,
  construct(type, args, keywords): PyObject {
    const { positional } = splitArguments(args, keywords);
    const given = REPEAT.bind(rt, args.slice(positional.length), keywords).at(0);
    const repeat = given === undefined ? 1 : toIndex(rt, given);
    if (repeat < 0) throw valueError(rt, 'repeat argument cannot be negative');
    const pools: TupleObject[] = [];
    const pool = buildTuple(rt, positional.length * repeat, (index) => {
      const earlier = pools[index - positional.length];
      return (pools[index] = earlier ? rt.own(earlier) : toTuple(rt, positional[index]));
    })!;
    const possible = pools.every(({ body }) => body.length > 0);
    const choices = choose(
      pools.map(({ body }) => body),
      () => possible,
    );
    return newContainer(rt, type, { pool, result: null, choices, indexCount: pools.length });
  },
}));

/** A type that takes `r` items from one pool of `n`. */
function takingType(
  declaration: string,
  size: number,
  rule: (n: number, r: number) => Rule,
  indexCount: (n: number, r: number) => number = (_n, r): number => r,
): TypeDefinition {
  return libraryType<ChoosingBody>(`itertools.${declaredName(declaration)}`, size, (rt) => ({
    ...choosingSlots(rt),
    ...constructedBy(rt, declaration, (iterable, length?: PyObject) => {
      const given = unlessNone(rt, length);
      const wanted = given && toIndex(rt, given);
      if (wanted !== null && wanted < 0) throw valueError(rt, 'r must be non-negative');
      if (wanted !== null) withRoomFor(rt, wanted);
      const pool = toTuple(rt, iterable);
      const [n, r] = [pool.body.length, wanted ?? pool.body.length];
      const choices = choose(
        Array.from({ length: r }, () => pool.body),
        rule(n, r),
      );
      return { pool, result: null, choices, indexCount: indexCount(n, r) };
    }),
  }));
}

export const COMBINING_TYPES = [
  product,
  takingType(
    'permutations(iterable!, r=)',
    64,
    (n, r) => (index, chosen) => r <= n && !chosen.includes(index),
    (n, r) => n + r,
  ),
  takingType(
    'combinations(iterable!, r!)',
    56,
    // An index must leave room for those that follow it.
    (n, r) => (index, chosen) => index > (chosen.at(-1) ?? -1) && n - index >= r - chosen.length,
  ),
  takingType(
    'combinations_with_replacement(iterable!, r!)',
    56,
    () => (index, chosen) => index >= (chosen.at(-1) ?? 0),
  ),
];
