import type { ModuleDefinition } from '../core/modules';
import { isRealName } from '../core/real-names';
import { namespaceType } from './types-namespace';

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
    EllipsisType: types.ellipsis,
    NotImplementedType: types.notImplemented,
    GetSetDescriptorType: types.attributeDescriptor,
    SliceType: types.slice,
    DictionaryType: types.dict,
    SimpleNamespace: rt.once(namespaceType),
    UnboundMethodType: types.method,
    TypeType: types.type,
    ObjectType: types.object,
    BooleanType: types.bool,
    IntType: types.int,
    LongType: types.long,
    FloatType: types.float,
    StringType: types.bytes,
    UnicodeType: types.text,
    ListType: types.list,
    TupleType: types.tuple,
    DictType: types.dict,
  };
  return {
    types: Object.fromEntries(
      Object.entries(all).filter(([name]) => isRealName(rt, 'types', name)),
    ),
  };
};
