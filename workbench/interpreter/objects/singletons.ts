import { builtinType } from '../core/define';
import type { Runtime } from '../core/runtime';
import type { TypeSlots } from '../core/types';

/** In Python 3, calling the type gives its one instance. */
function constructorOf(
  rt: Runtime,
  instance: 'none' | 'notImplemented' | 'ellipsis',
): TypeSlots['construct'] {
  return rt.profile.machine.python3Objects ? () => rt.own(rt[instance]) : undefined;
}

export const noneType = builtinType<null>((rt) => ({
  name: 'NoneType',
  size: 16,
  construct: constructorOf(rt, 'none'),
  repr: () => 'None',
  truth: () => false,
}));

export const notImplementedType = builtinType<null>((rt) => ({
  name: 'NotImplementedType',
  size: 16,
  construct: constructorOf(rt, 'notImplemented'),
  repr: () => 'NotImplemented',
}));

export const ellipsisType = builtinType<null>((rt) => ({
  name: 'ellipsis',
  size: 16,
  construct: constructorOf(rt, 'ellipsis'),
  repr: () => 'Ellipsis',
}));
