import { attach } from '../../heap/attach';
import { typeError } from '../core/errors';
import type { ModuleDefinition } from '../core/modules';
import type { FixedFunction } from '../core/natives';
import { isRealName } from '../core/real-names';
import { isTypeObject, type PyObject, typeOf } from '../core/types';
import type { GeneratorBody } from '../machine/bodies';
import { frameObject } from '../machine/frame-lifetime';
import { callingFrame } from '../core/callers';

const KINDS = [
  'builtin',
  'code',
  'frame',
  'function',
  'generator',
  'method',
  'module',
  'traceback',
] as const;

export const inspectModule: ModuleDefinition = (rt) => {
  const functions: Record<string, FixedFunction> = {
    'currentframe()': () => rt.own(frameObject(rt, callingFrame(rt))),
    'isclass(object)': (object) => isTypeObject(object),
  };
  for (const kind of KINDS) {
    attach(functions, {
      [`is${kind}(object)`]: (object) =>
        typeOf(object).name === rt.types[kind].name && typeOf(object).dict === null,
    });
  }
  if (isRealName(rt, 'inspect', 'getgeneratorstate')) {
    attach(functions, {
      'getgeneratorstate(generator)'(generator: PyObject): string {
        if (generator.type !== rt.types.generator) throw typeError(rt, 'a generator is required');
        const { running, frame } = generator.body as GeneratorBody;
        if (running) return 'GEN_RUNNING';
        return frame === null ? 'GEN_CLOSED' : frame.pc === 0 ? 'GEN_CREATED' : 'GEN_SUSPENDED';
      },
    });
  }
  return { functions };
};
