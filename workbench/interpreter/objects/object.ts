import { newObject } from '../core/allocation';
import { genericGetAttribute, genericSetAttribute } from '../core/attributes';
import { builtinType } from '../core/define';
import { newDict } from '../core/dicts';
import { typeError, unsupported } from '../core/errors';
import { instanceDict, replaceInstanceDict } from '../core/instances';
import type { Accessor } from '../core/natives';
import { isTrue } from '../core/operators';
import { str } from '../core/protocols';
import { idOf, type Runtime, shownAddress } from '../core/runtime';
import { inlineValuesSize } from '../core/shared-keys';
import { COMPARISON_METHODS } from '../core/special-methods';
import {
  isTypeObject,
  isUserClass,
  type PyObject,
  type PyType,
  typeName,
  typeOf,
} from '../core/types';
import { hashAddress } from '../numeric/hash';
import { fullName } from './class-names';

export const objectType = builtinType<null>((rt) => ({
  name: 'object',
  size: 16,
  subclassable: true,
  construct(type, args): PyObject {
    const { object } = rt.types;
    if (
      args.length > 0 &&
      type.construct !== object.construct &&
      rt.profile.machine.python3Objects
    ) {
      throw typeError(rt, 'object.__new__() takes exactly one argument (the type to instantiate)');
    }
    if (
      args.length > 0 &&
      type.initialize === object.initialize &&
      type.construct === object.construct
    ) {
      throw typeError(rt, rt.profile.machine.messages.takesNoArguments(type.name));
    }
    if (type.layout !== object)
      throw typeError(
        rt,
        `object.__new__(${type.name}) is not safe, use ${type.layout.name}.__new__()`,
      );
    return newObject(rt, type, null, inlineValuesSize(rt, type));
  },
  initialize(self, args): void {
    const { initialize, construct } = typeOf(self);
    const { object } = rt.types;
    if (args.length === 0 || (initialize === object.initialize && construct !== object.construct))
      return;
    throw typeError(
      rt,
      'object.__init__() takes exactly one argument (the instance to initialize)',
    );
  },
  repr: (self) => `<${fullName(rt, typeOf(self))} object at ${shownAddress(self)}>`,
  format(self, spec): string {
    if (spec === '') return str(rt, self);
    if (!rt.profile.machine.python3Objects)
      throw unsupported('a format specification for a plain object');
    throw typeError(rt, `unsupported format string passed to ${typeName(self)}.__format__`);
  },
  getAttribute: (self, name) => genericGetAttribute(rt, self, name),
  setAttribute: (self, name, value) => genericSetAttribute(rt, self, name, value),
  members: () => ({
    methods: {
      '__str__()': (self) => typeOf(self).repr!(self),
      '__hash__()': (self) => hashAddress(idOf(self)),
      '__sizeof__()': (self) =>
        (isUserClass(typeOf(self)) ? typeOf(self).size : self.size) - typeOf(self).headerSize,
      ...(!rt.profile.machine.ordersAnything && defaultComparisons(rt)),
    },
    classMethods: { '__init_subclass__()': () => undefined },
    attributes: {
      __class__: classAccessor(rt),
    },
  }),
}));

function defaultComparisons(
  rt: Runtime,
): Record<string, (self: PyObject, other: PyObject) => PyObject | boolean> {
  const decline = (): PyObject => rt.own(rt.notImplemented);
  return {
    ...Object.fromEntries(
      Object.values(COMPARISON_METHODS).map((name) => [`${name}(other)`, decline]),
    ),
    '__eq__(other)': (self, other) => self === other || decline(),
    '__ne__(other)'(self, other): PyObject | boolean {
      const same = typeOf(self).compare?.(self, other, '==');
      if (same === undefined) return self === other ? false : decline();
      return typeof same === 'boolean' ? !same : rt.consume(same, () => !isTrue(rt, same));
    },
  };
}

function classAccessor(rt: Runtime): Accessor {
  return {
    get: (self) => rt.own(typeOf(self).object),
    set: (self, value) => changeClass(rt, self, value),
  };
}

function changeClass(rt: Runtime, self: PyObject, value: PyObject | null): void {
  const old = typeOf(self);
  const fits = (type: PyType): boolean =>
    isUserClass(type) && type.layout === old.layout && type.size === old.size;
  if (value === null || !isTypeObject(value) || !fits(old) || !fits(value.body)) {
    throw typeError(rt, '__class__ assignment: object layout differs');
  }
  if (old.hasDict) instanceDict(rt, self);
  self.type = rt.own(value).body;
  rt.drop(old.object);
}

/** The base of every old-style class, which gives their instances what `object` gives others. */
export const classicInstanceType = builtinType<null>((rt) => ({
  name: 'instance',
  size: 40,
  isContainer: true,
  construct(type, args): PyObject {
    if (args.length > 0 && type.initialize === undefined)
      throw typeError(rt, 'this constructor takes no arguments');
    return rt.consume(newDict(rt), (dict) => {
      const instance = newObject(rt, type, null);
      replaceInstanceDict(rt, instance, dict);
      return instance;
    });
  },
  repr: (self) => `<${fullName(rt, typeOf(self))} instance at ${shownAddress(self)}>`,
  members: () => ({
    attributes: {
      __dict__: (self) => rt.own(instanceDict(rt, self)),
      __class__: classAccessor(rt),
    },
  }),
}));
