import type { ModuleDefinition } from '../core/modules';
import { isRealName } from '../core/real-names';

export const typesModule: ModuleDefinition = (rt) => {
  const { types } = rt;
  const all = {
    FunctionType: types.function,
    LambdaType: types.function,
    MethodType: types.method,
    BuiltinFunctionType: types.builtin,
    BuiltinMethodType: types.builtin,
    GeneratorType: types.generator,
    FrameType: types.frame,
    TracebackType: types.traceback,
    CodeType: types.code,
    CellType: types.cell,
    ModuleType: types.module,
    NoneType: types.none,
    ClassType: types.classicClass,
    InstanceType: types.classicInstance,
  };
  return {
    types: Object.fromEntries(
      Object.entries(all).filter(([name]) => isRealName(rt, 'types', name)),
    ),
  };
};
