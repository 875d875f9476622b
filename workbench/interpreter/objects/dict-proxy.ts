import type { Container } from '#given';
import { attach } from '../../heap/attach';
import { newContainer } from '../core/allocation';
import { callMethod } from '../core/attributes';
import { containerType } from '../core/define';
import { typeError } from '../core/errors';
import { contains, iterate } from '../core/iteration';
import type { VariadicMethod } from '../core/natives';
import { binary, richCompare } from '../core/operators';
import { getItem, lengthOf, repr, str } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { isList, isTuple } from '../core/sequences';
import { NativeSignature } from '../core/signature';
import { type PyObject, typeName, typeOf } from '../core/types';
import { exposed } from './class-dict';

interface ProxyBody {
  readonly mapping: PyObject;
}

const CONSTRUCTOR = new NativeSignature('mappingproxy(mapping!)');

/** A read-only view of a mapping, as a class's `__dict__` is. */
const mappingProxyType = containerType<ProxyBody>((rt) => {
  const { classicDicts, dictsHaveUnion } = rt.profile.containerTypes;
  return {
    name: classicDicts ? 'dictproxy' : 'mappingproxy',
    size: 24,
    owns: ['mapping'],
    construct(_type, args, keywords): PyObject {
      const [mapping] = CONSTRUCTOR.bind(rt, args, keywords);
      if (typeOf(mapping).getItem && !isList(rt, mapping) && !isTuple(rt, mapping)) {
        return newMappingProxy(rt, mapping);
      }
      throw typeError(rt, `mappingproxy() argument must be a mapping, not ${typeName(mapping)}`);
    },
    repr: ({ body }) =>
      `${classicDicts ? 'dict_proxy' : 'mappingproxy'}(${repr(rt, body.mapping)})`,
    str: ({ body }) => str(rt, body.mapping),
    hash: null,
    compare: ({ body }, other, operator) =>
      richCompare(rt, exposed(rt, body.mapping), other, operator),
    binary({ body }, other, operator, reflected): PyObject | undefined {
      if (operator !== '|' || !dictsHaveUnion) return undefined;
      const mapping = exposed(rt, body.mapping);
      return reflected ? binary(rt, other, mapping, '|') : binary(rt, mapping, other, '|');
    },
    length: ({ body }) => lengthOf(rt, body.mapping),
    contains: ({ body }, key) => contains(rt, body.mapping, key),
    getItem: ({ body }, key) => getItem(rt, body.mapping, key),
    iterate: ({ body }) => iterate(rt, body.mapping),
    members() {
      const names = ['get', 'keys', 'values', 'items', 'copy'];
      if (classicDicts) names.push('has_key', 'iterkeys', 'itervalues', 'iteritems');
      if (dictsHaveUnion) names.push('__reversed__');
      const variadic: Record<string, VariadicMethod<Container<ProxyBody>>> = {};
      for (const name of names) {
        attach(variadic, { [name]: ({ body }, args) => callMethod(rt, body.mapping, name, args) });
      }
      return { variadic };
    },
  };
});

export function newMappingProxy(rt: Runtime, mapping: PyObject): PyObject {
  return newContainer(rt, rt.once(mappingProxyType), { mapping: rt.own(mapping) });
}
