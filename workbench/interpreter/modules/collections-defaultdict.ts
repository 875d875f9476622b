import { type DictObject, POINTER_SIZE } from '#given';
import { filled } from '../core/allocation';
import { call } from '../core/calls';
import { error, typeError } from '../core/errors';
import { slotOf } from '../core/instances';
import { repr, setItem, showOnce } from '../core/protocols';
import { type PyObject, typeOf } from '../core/types';
import { showDict } from '../objects/dict';
import { updateFromArguments } from '../objects/dict-merge';
import { dictSubtype } from '../objects/dict-subtype';

const FACTORY_SLOT = 0;

export const defaultDictType = dictSubtype((rt) => {
  const factoryOf = (self: DictObject): PyObject => slotOf(self, FACTORY_SLOT).value ?? rt.none;
  const setFactory = (self: DictObject, factory: PyObject | null): void =>
    rt.counts.assign(slotOf(self, FACTORY_SLOT), factory);
  const copy = (self: DictObject): PyObject =>
    call(rt, typeOf(self).object, [factoryOf(self), self]);
  return {
    name: 'defaultdict',
    module: 'collections',
    size: rt.profile.containerTypes.dictHeadSize + POINTER_SIZE,
    slotCount: 1,
    initialize(self, args, keywords): void {
      const factory = args.length > (keywords?.length ?? 0) ? args[0] : null;
      if (factory !== null && factory !== rt.none && typeOf(factory).call === undefined) {
        throw typeError(rt, 'first argument must be callable or None');
      }
      setFactory(self, factory);
      updateFromArguments(rt, self, 'dict', factory === null ? args : args.slice(1), keywords);
    },
    repr(self): string {
      const items = showDict(rt, self);
      const factory = factoryOf(self);
      const name = rt.profile.containerTypes.classicDicts ? 'defaultdict' : typeOf(self).name;
      return `${name}(${showOnce(rt, factory, '...', () => repr(rt, factory))}, ${items})`;
    },
    members: () => ({
      attributes: { default_factory: { get: (self) => rt.own(factoryOf(self)), set: setFactory } },
      methods: {
        'copy()': copy,
        '__copy__()': copy,
        '__missing__(key)'(self, key): PyObject {
          if (factoryOf(self) === rt.none) throw error(rt, 'KeyError', key);
          return filled(rt, call(rt, factoryOf(self)), (value) => setItem(rt, self, key, value));
        },
      },
    }),
  };
});
