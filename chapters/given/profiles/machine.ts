import type { Version } from './version';

/** The wording of errors that changed between versions. The parameters are names. */
export interface Messages {
  cannotConcatenate(sequenceType: string, otherType: string): string;
  module(name: string): string;
  noRoomForAttribute(type: string, attribute: string): string;
  notAContainer(type: string): string;
  notAnInteger(type: string): string;
  notSubscriptable(type: string): string;
  unknownKeyword(builtin: string, keyword: string): string;
}

/** How frames, calls, classes and exceptions work. */
export interface MachineRules {
  /** Whether a class with no bases is an old-style class. */
  readonly classicClasses: boolean;
  /** Whether `<` orders any two objects, instead of raising TypeError. */
  readonly ordersAnything: boolean;
  readonly truthMethod: string;
  readonly nextMethod: string;
  readonly recursionError: string;
  /** Whether instances have a plain dict, a dict on their class's keys, or values inside them. */
  readonly instanceAttributes: 'dict' | 'shared' | 'inline';
  /** Whether a special method is called without making a bound method first. */
  readonly sparesBoundMethods: boolean;
  /** Whether an exception has `__traceback__` and `__context__`. */
  readonly exceptionsKeepTracebacks: boolean;
  /** Whether an AttributeError holds the object that lacked the attribute. */
  readonly errorsNameTheirSubject: boolean;
  /** Whether errors say `list.append()`, not `append()`. */
  readonly qualifiesBuiltins: boolean;
  /** Whether a builtin with several parameters, named as `list.pop`, gets them in a tuple. */
  takesArgumentTuple(builtin: string): boolean;
  readonly messages: Messages;
}

const v27: MachineRules = {
  classicClasses: true,
  ordersAnything: true,
  truthMethod: '__nonzero__',
  nextMethod: 'next',
  recursionError: 'RuntimeError',
  instanceAttributes: 'dict',
  sparesBoundMethods: false,
  exceptionsKeepTracebacks: false,
  errorsNameTheirSubject: false,
  qualifiesBuiltins: false,
  takesArgumentTuple: () => true,
  messages: {
    cannotConcatenate: (sequence, other) =>
      sequence === 'str'
        ? `cannot concatenate 'str' and '${other}' objects`
        : `can only concatenate ${sequence} (not "${other}") to ${sequence}`,
    module: () => "'module' object",
    noRoomForAttribute: (type, attribute) => `'${type}' object has no attribute '${attribute}'`,
    notAContainer: (type) => `argument of type '${type}' is not iterable`,
    notAnInteger: (type) =>
      type === 'float' ? 'integer argument expected, got float' : 'an integer is required',
    notSubscriptable: (type) => `'${type}' object has no attribute '__getitem__'`,
    unknownKeyword: (_builtin, keyword) =>
      `'${keyword}' is an invalid keyword argument for this function`,
  },
};
const v37: MachineRules = {
  ...v27,
  classicClasses: false,
  ordersAnything: false,
  truthMethod: '__bool__',
  nextMethod: '__next__',
  recursionError: 'RecursionError',
  instanceAttributes: 'shared',
  sparesBoundMethods: true,
  exceptionsKeepTracebacks: true,
  takesArgumentTuple: () => false,
  messages: {
    ...v27.messages,
    cannotConcatenate: (sequence, other) =>
      sequence === 'bytes'
        ? `can't concat ${other} to bytes`
        : `can only concatenate ${sequence} (not "${other}") to ${sequence}`,
    module: (name) => `module '${name}'`,
    notAnInteger: (type) => `'${type}' object cannot be interpreted as an integer`,
    notSubscriptable: (type) => `'${type}' object is not subscriptable`,
    unknownKeyword: (builtin, keyword) =>
      `'${keyword}' is an invalid keyword argument for ${builtin}()`,
  },
};
const v39: MachineRules = { ...v37, qualifiesBuiltins: true };
const v314: MachineRules = {
  ...v39,
  instanceAttributes: 'inline',
  errorsNameTheirSubject: true,
  messages: {
    ...v39.messages,
    noRoomForAttribute: (type, attribute) =>
      `'${type}' object has no attribute '${attribute}' and no __dict__ for setting new attributes`,
    notAContainer: (type) => `argument of type '${type}' is not a container or iterable`,
    unknownKeyword: (builtin, keyword) =>
      `${builtin}() got an unexpected keyword argument '${keyword}'`,
  },
};

export const machine: Record<Version, MachineRules> = {
  '2.7': v27,
  '3.7': v37,
  '3.9': v39,
  '3.14': v314,
};
