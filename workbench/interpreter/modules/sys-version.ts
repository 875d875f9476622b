import { toObject } from '../core/calls';
import { builtinType } from '../core/define';
import { unsupported } from '../core/errors';
import { DIGIT_SIZE } from '../core/numbers';
import { repr } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';

const FIELDS = ['major', 'minor', 'micro', 'releaselevel', 'serial'];

const versionInfoType = builtinType<readonly PyObject[]>((rt) => ({
  name: 'version_info',
  module: 'sys',
  base: rt.types.tuple,
  size: 64,
  repr: ({ body }) =>
    `sys.version_info(${FIELDS.map((field, index) => `${field}=${repr(rt, body[index])}`).join(', ')})`,
  members: () => ({
    attributes: Object.fromEntries(
      FIELDS.map((field, index) => [
        field,
        ({ body }: PyObject<readonly PyObject[]>) => rt.own(body[index]),
      ]),
    ),
  }),
}));

/** `sys.version_info`, owned. */
export function versionInfo(rt: Runtime): PyObject {
  const type = rt.once(versionInfoType);
  type.layout = rt.types.tuple;
  const parts = [...rt.profile.release.split('.').map(Number), 'final', 0];
  return rt.own(
    rt.staticContainer(
      type,
      parts.map((part) => toObject(rt, part)),
    ),
  );
}

const digitInfoType = builtinType<null>(() => ({
  name: 'int_info',
  module: 'sys',
  size: 56,
  repr(): never {
    throw unsupported('printing sys.int_info');
  },
  members: () => ({ attributes: { bits_per_digit: () => 30, sizeof_digit: () => DIGIT_SIZE } }),
}));

/** `sys.int_info`, owned. */
export function digitInfo(rt: Runtime): PyObject {
  return rt.own(rt.staticObject(rt.once(digitInfoType), null));
}
