import type { AssembledHeap } from '../heap/assemble';
import { attach } from '../heap/attach';
import type { TypeDefinition } from './core/define';
import { instanceDict } from './core/instances';
import { equal } from './core/operators';
import { type CoreTypeName, Runtime, type Services } from './core/runtime';
import { newTuple } from './core/sequences';
import { asRaised } from './machine/exceptions';
import { cellType } from './machine/types/cell';
import { codeType } from './machine/types/code';
import { frameType } from './machine/types/frame';
import { functionType } from './machine/types/function';
import { generatorType } from './machine/types/generator';
import { methodType } from './machine/types/method';
import { tracebackType } from './machine/types/traceback';
import { importModule } from './modules';
import { connectCollector } from './modules/gc';
import { boolType } from './objects/bool';
import { builtinFunctionType } from './objects/builtin-function';
import {
  attributeDescriptorType,
  classMethodType,
  methodDescriptorType,
  staticMethodType,
} from './objects/descriptors';
import { dictType } from './objects/dict';
import { baseExceptionType, errorType } from './objects/exceptions';
import { floatType } from './objects/float';
import { intType, longType } from './objects/int';
import { listType } from './objects/list';
import { moduleType } from './objects/module';
import { classicInstanceType, objectType } from './objects/object';
import { frozensetType, setType } from './objects/set';
import { ellipsisType, noneType, notImplementedType } from './objects/singletons';
import { sliceType } from './objects/slice';
import { bytesType, textType } from './objects/string';
import { tupleType } from './objects/tuple';
import { classicClassType, typeType } from './objects/type';
import { weakrefType } from './objects/weakref';
import { reportIgnored } from './reporting/report';

/** In the order in which they are filled in: a base comes before the types that derive from it. */
const DEFINITIONS: Record<CoreTypeName, TypeDefinition> = {
  object: objectType,
  type: typeType,
  tuple: tupleType,
  dict: dictType,
  list: listType,
  text: textType,
  bytes: bytesType,
  int: intType,
  long: longType,
  bool: boolType,
  float: floatType,
  set: setType,
  frozenset: frozensetType,
  slice: sliceType,
  weakref: weakrefType,
  none: noneType,
  notImplemented: notImplementedType,
  ellipsis: ellipsisType,
  function: functionType,
  method: methodType,
  builtin: builtinFunctionType,
  methodDescriptor: methodDescriptorType,
  attributeDescriptor: attributeDescriptorType,
  staticMethod: staticMethodType,
  classMethod: classMethodType,
  cell: cellType,
  code: codeType,
  frame: frameType,
  generator: generatorType,
  traceback: tracebackType,
  module: moduleType,
  baseException: baseExceptionType,
  classicClass: classicClassType,
  classicInstance: classicInstanceType,
};

/** The services that depend on the program and on where its output goes. */
export type ProgramServices = Pick<Services, 'fileName' | 'evaluate' | 'sourceLine' | 'write'>;

/** Starts an interpreter on a new heap. */
export function boot(
  heap: AssembledHeap,
  programServices: (rt: Runtime) => ProgramServices,
): Runtime {
  const rt = new Runtime(heap);
  rt.services = {
    ...programServices(rt),
    errorType: (name) => errorType(rt, name),
    importModule: (name) => importModule(rt, name),
    reportIgnored: (thrown, activity, culprit) =>
      reportIgnored(rt, asRaised(rt, rt.frame, thrown), activity, culprit),
  };
  attach(heap.host, {
    equal: (stored, wanted) => equal(rt, stored, wanted),
    isString: (key) => key.type === rt.types.str,
  });

  for (const [name, definition] of Object.entries(DEFINITIONS) as [
    CoreTypeName,
    TypeDefinition,
  ][]) {
    if (name !== 'long' || rt.profile.values.separateLong) definition.fill(rt, rt.types[name]);
  }
  // Old-style instances inherit nothing from `object`.
  rt.types.classicInstance.mro.length = 1;

  // The one empty tuple exists before a program could count its allocation.
  rt.drop(newTuple(rt, []));
  connectCollector(rt);
  rt.builtins = rt.own(instanceDict(rt, importModule(rt, rt.profile.machine.builtinsModule)));
  return rt;
}
