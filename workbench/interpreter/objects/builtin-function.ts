import { containerType } from '../core/define';
import type { BuiltinBody } from '../core/natives';
import { guardRecursion } from '../core/recursion';
import { idOf, shownAddress } from '../core/runtime';
import { type PyObject, typeName } from '../core/types';
import { hashAddress } from '../numeric/hash';
import { containerFreeList } from './free-lists';

export const builtinFunctionType = containerType<BuiltinBody>((rt) => ({
  name: 'builtin_function_or_method',
  size: rt.profile.machine.sizes.builtin,
  weakReferenceable: rt.profile.machine.python3Objects,
  freeList: containerFreeList(
    rt,
    rt.profile.machine.freeLists.builtin,
    rt.profile.machine.sizes.builtin,
  ),
  owns: ['self'],
  call({ body: { native, self } }, args, keywords): PyObject {
    if (!rt.profile.machine.builtinsAddDepth) return native.invoke(self ?? rt.none, args, keywords);
    return guardRecursion(rt, ' while calling a Python object', () =>
      native.invoke(self ?? rt.none, args, keywords),
    );
  },
  repr: ({ body: { native, self } }) =>
    self === null
      ? `<built-in function ${native.name}>`
      : `<built-in method ${native.name} of ${typeName(self)} object at ${shownAddress(self)}>`,
  hash: (self) => hashAddress(idOf(self.body.self ?? self)),
  compare({ body }, other, operator): boolean | undefined {
    if (other.type !== rt.types.builtin || (operator !== '==' && operator !== '!='))
      return undefined;
    const { native, self } = other.body as BuiltinBody;
    return (native === body.native && self === body.self) === (operator === '==');
  },
  members: () => ({
    attributes: {
      __name__: ({ body }) => body.native.name,
      __qualname__: ({ body }) =>
        body.self === null ? body.native.name : `${typeName(body.self)}.${body.native.name}`,
      __module__: ({ body: { native } }) =>
        typeof native.owner === 'string' ? native.owner : rt.profile.machine.builtinsModule,
      __self__: ({ body }) => rt.own(body.self ?? rt.none),
    },
  }),
}));
