import { newContainer } from '../core/allocation';
import { callSpecial, lookup, setAttribute } from '../core/attributes';
import { call } from '../core/calls';
import { containerType } from '../core/define';
import { typeError, unsupported, valueError } from '../core/errors';
import { type FixedMethod, Native } from '../core/natives';
import { newInt } from '../core/numbers';
import { compare, isTrue, richCompare } from '../core/operators';
import type { Runtime } from '../core/runtime';
import { NativeSignature } from '../core/signature';
import { COMPARISON_METHODS } from '../core/special-methods';
import { isTypeObject, type PyObject } from '../core/types';

interface KeyBody {
  comparison: PyObject;
  /** Null in what `cmp_to_key` returns, which is called to make the keys. */
  item: PyObject | null;
}

const KEY = new NativeSignature('K(obj!)');

export function newKey(rt: Runtime, comparison: PyObject, item: PyObject | null): PyObject {
  const body = { comparison: rt.own(comparison), item: item && rt.own(item) };
  return newContainer(rt, rt.once(keyType), body);
}

const keyType = containerType<KeyBody>((rt) => ({
  name: 'KeyWrapper',
  module: 'functools',
  size: 32,
  owns: ['comparison', 'item'],
  hash: null,
  call: ({ body }, args, keywords) => newKey(rt, body.comparison, KEY.bind(rt, args, keywords)[0]),
  compare({ body, type }, other, operator): PyObject | boolean {
    const theirs = other.type === type ? (other.body as KeyBody).item : null;
    if (body.item === null || theirs === null) {
      throw typeError(rt, 'other argument must be K instance');
    }
    return rt.consume(call(rt, body.comparison, [body.item, theirs]), (order) =>
      rt.consume(newInt(rt, 0), (zero) => richCompare(rt, order, zero, operator)),
    );
  },
  members: () => ({ attributes: { obj: ({ body }) => rt.own(body.item ?? rt.none) } }),
}));

/** In the order of preference for the one that the others are derived from. */
const ORDERINGS = ['<', '<=', '>', '>='] as const;
type Ordering = (typeof ORDERINGS)[number];

export function totalOrdering(rt: Runtime, target: PyObject): PyObject {
  if (!isTypeObject(target) || target.body.isClassic) {
    throw unsupported('total_ordering on anything but a new-style class');
  }
  const defined = ORDERINGS.filter((operator) => {
    const name = COMPARISON_METHODS[operator];
    return lookup(rt, target.body, name) !== lookup(rt, rt.types.object, name);
  });
  if (defined.length === 0) {
    throw valueError(rt, 'must define at least one ordering operation: < > <= >=');
  }
  for (const operator of ORDERINGS.filter((candidate) => !defined.includes(candidate))) {
    const name = COMPARISON_METHODS[operator];
    const method = new Native(
      rt,
      `${name}(other)`,
      derive(rt, operator, defined[0]),
      rt.types.object,
    );
    setAttribute(rt, target, name, rt.staticContainer(rt.types.methodDescriptor, method));
  }
  return rt.own(target);
}

function derive(rt: Runtime, wanted: Ordering, known: Ordering): FixedMethod<PyObject> {
  const isReversed = wanted[0] !== known[0];
  const includesEqual = wanted.endsWith('=');
  return (self, other) =>
    rt.consume(callSpecial(rt, self, COMPARISON_METHODS[known], [other])!, (answer) => {
      if (answer === rt.notImplemented) return rt.own(answer);
      const holds = isTrue(rt, answer) !== isReversed;
      // `not a < b` is `a >= b` already. Any other pair differs on equal objects alone.
      if (isReversed && includesEqual !== known.endsWith('=')) return holds;
      return includesEqual
        ? holds || compare(rt, self, other, '==')
        : holds && compare(rt, self, other, '!=');
    });
}
