import { builtinType } from '../core/define';

export const noneType = builtinType<null>((rt) => ({
  name: 'NoneType',
  size: 16,
  construct: () => rt.newNone(),
  repr: () => 'None',
  truth: () => false,
}));

export const notImplementedType = builtinType<null>(() => ({
  name: 'NotImplementedType',
  size: 16,
  repr: () => 'NotImplemented',
}));

export const ellipsisType = builtinType<null>(() => ({
  name: 'ellipsis',
  size: 16,
  repr: () => 'Ellipsis',
}));
