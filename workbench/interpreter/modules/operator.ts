import { attach } from '../../heap/attach';
import type { BinaryOperator } from '../compiler/bytecode';
import { call, splitArguments } from '../core/calls';
import { typeError, valueError } from '../core/errors';
import { contains, forEach } from '../core/iteration';
import { inThisVersion, type ModuleDefinition } from '../core/modules';
import type { FixedFunction } from '../core/natives';
import { binary, equal, inPlace, isTrue, richCompare, unary } from '../core/operators';
import { getItem, setItem, toIndex, toInteger } from '../core/protocols';
import { getByName } from '../core/dicts';
import type { Runtime } from '../core/runtime';
import { BINARY_STEMS, COMPARISON_METHODS, entriesOf } from '../core/special-methods';
import { type PyObject, typeName, typeOf } from '../core/types';
import { typesByName } from '../objects/library';
import { lengthHint } from '../objects/sequence';
import { GETTER_TYPES } from './operator-getters';

export const operatorModule: ModuleDefinition = (rt) =>
  inThisVersion(rt, 'operator', {
    types: typesByName(rt, ...GETTER_TYPES),
    functions: { ...operators(rt), ...sequenceFunctions(rt) },
    variadic: {
      call(args, keywords): PyObject {
        if (splitArguments(args, keywords).positional.length === 0) {
          throw typeError(rt, 'call expected at least 1 argument, got 0');
        }
        return call(rt, args[0], args.slice(1), keywords);
      },
    },
  });

function operators(rt: Runtime): Record<string, FixedFunction> {
  const functions: Record<string, FixedFunction> = {
    'abs(a)': (a) => call(rt, getByName(rt, rt.builtins, 'abs')!, [a]),
    'neg(a)': (a) => unary(rt, a, '-'),
    'pos(a)': (a) => unary(rt, a, '+'),
    'inv(a)': (a) => unary(rt, a, '~'),
    'invert(a)': (a) => unary(rt, a, '~'),
    'index(a)': (a) => toInteger(rt, a),
    'truth(a)': (a) => isTrue(rt, a),
    'not_(a)': (a) => !isTrue(rt, a),
    'is_(a, b)': (a, b) => a === b,
    'is_not(a, b)': (a, b) => a !== b,
    'is_none(a)': (a) => a === rt.none,
    'is_not_none(a)': (a) => a !== rt.none,
  };
  for (const [operator, stem] of entriesOf<BinaryOperator>(BINARY_STEMS)) {
    const name = stem === 'and' || stem === 'or' ? `${stem}_` : stem;
    attach(functions, {
      [`${name}(a, b)`]: (a, b) => binary(rt, a, b, operator),
      [`i${stem}(a, b)`]: (a, b) => inPlace(rt, a, b, operator),
    });
  }
  for (const [operator, method] of entriesOf(COMPARISON_METHODS)) {
    attach(functions, {
      [`${method.slice(2, -2)}(a, b)`]: (a, b) => richCompare(rt, a, b, operator),
    });
  }
  return functions;
}

function sequenceFunctions(rt: Runtime): Record<string, FixedFunction> {
  const sequence = (object: PyObject): PyObject => {
    if (typeOf(object).getItem !== undefined) return object;
    throw typeError(rt, `'${typeName(object)}' object can't be concatenated`);
  };
  return {
    'concat(a, b)': (a, b) => binary(rt, sequence(a), b, '+'),
    'iconcat(a, b)': (a, b) => inPlace(rt, sequence(a), b, '+'),
    'contains(a, b)': (a, b) => contains(rt, a, b),
    'getitem(a, b)': (a, b) => getItem(rt, a, b),
    'setitem(a, b, c)': (a, b, c) => setItem(rt, a, b, c),
    'delitem(a, b)': (a, b) => setItem(rt, a, b, null),
    'countOf(a, b)'(a, b): number {
      let count = 0;
      forEach(rt, a, (item) => void (equal(rt, item, b) && count++));
      return count;
    },
    'indexOf(a, b)'(a, b): number {
      let index = 0;
      if (!forEach(rt, a, (item) => !equal(rt, item, b) && ++index > 0)) return index;
      throw valueError(rt, 'sequence.index(x): x not in sequence');
    },
    'length_hint(object, default?)': (object, fallback?: PyObject) =>
      lengthHint(rt, object, fallback === undefined ? 0 : toIndex(rt, fallback)),
  };
}
