import { builtinType } from '../core/define';

export const moduleType = builtinType<string>((rt) => ({
  name: 'module',
  size: rt.profile.machine.sizes.module,
  hasDict: true,
  weakReferenceable: rt.profile.machine.python3Objects,
  repr: ({ body }) => `<module '${body}' (built-in)>`,
}));
