import type { Container } from '#given';
import { newContainer } from '../core/allocation';
import { findAttribute } from '../core/attributes';
import { call, callAndDrop } from '../core/calls';
import { containerType } from '../core/define';
import { error, type Raised, replaceField } from '../core/errors';
import { str } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { NativeSignature } from '../core/signature';
import { type PyObject, typeOf } from '../core/types';

const PROPERTY_PARTS = ['fget', 'fset', 'fdel', 'doc'] as const;

type PropertyBody = Record<(typeof PROPERTY_PARTS)[number], PyObject | null>;

const PROPERTY = new NativeSignature('property(fget=, fset=, fdel=, doc=)');

export const propertyType = containerType<PropertyBody>((rt) => ({
  name: 'property',
  size: rt.profile.machine.sizes.property,
  subclassable: true,
  owns: PROPERTY_PARTS,
  construct: (type) => newContainer(rt, type, { fget: null, fset: null, fdel: null, doc: null }),
  initialize({ body }, args, keywords): void {
    const given = PROPERTY.bind(rt, args, keywords);
    PROPERTY_PARTS.forEach((part, index) => {
      const value = given.at(index) ?? rt.none;
      replaceField(rt, body, part, value === rt.none ? null : rt.own(value));
    });
    if (body.fget?.type === rt.types.function) body.doc ??= findAttribute(rt, body.fget, '__doc__');
  },
  get(self, instance): PyObject {
    if (instance === null) return rt.own(self);
    if (self.body.fget === null) throw lacking(rt, self, instance, 'getter');
    const { fget } = self.body;
    if (!rt.profile.machine.propertyHoldsInstance) return call(rt, fget, [instance]);
    return rt.consume(rt.own(instance), () => call(rt, fget, [instance]));
  },
  set(self, instance, value): void {
    const change = value === null ? self.body.fdel : self.body.fset;
    if (change === null) throw lacking(rt, self, instance, value === null ? 'deleter' : 'setter');
    callAndDrop(rt, change, value === null ? [instance] : [instance, value]);
  },
  members() {
    const read =
      (part: keyof PropertyBody) =>
      (self: Container<PropertyBody>): PyObject =>
        rt.own(self.body[part] ?? rt.none);
    const copyWith =
      (changed: keyof PropertyBody) =>
      (self: Container<PropertyBody>, value: PyObject): PyObject =>
        call(
          rt,
          typeOf(self).object,
          PROPERTY_PARTS.map((part) => (part === changed ? value : (self.body[part] ?? rt.none))),
        );
    return {
      methods: {
        'getter(fget)': copyWith('fget'),
        'setter(fset)': copyWith('fset'),
        'deleter(fdel)': copyWith('fdel'),
      },
      attributes: {
        fget: read('fget'),
        fset: read('fset'),
        fdel: read('fdel'),
        __doc__: read('doc'),
      },
    };
  },
}));

function lacking(
  rt: Runtime,
  { body }: Container<PropertyBody>,
  instance: PyObject,
  part: 'getter' | 'setter' | 'deleter',
): Raised {
  const name = body.fget && findAttribute(rt, body.fget, '__name__');
  const text = name === null ? '' : rt.consume(name, () => str(rt, name));
  return error(
    rt,
    'AttributeError',
    rt.profile.machine.messages.propertyLacks(part, text, typeOf(instance).qualifiedName),
  );
}
