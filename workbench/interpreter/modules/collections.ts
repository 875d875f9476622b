import type { ModuleDefinition } from '../core/modules';
import { typesByName } from '../objects/library';
import { defaultDictType } from './collections-defaultdict';
import { dequeType } from './collections-deque';
import { namedTupleFunctions } from './collections-namedtuple';
import { orderedDictType } from './collections-ordered';

export const collectionsModule: ModuleDefinition = (rt) => {
  // Python 2's OrderedDict is a linked list written in Python, which the model does not have.
  const ordered = rt.profile.containerTypes.classicDicts ? [] : [orderedDictType];
  return {
    types: typesByName(rt, defaultDictType, dequeType, ...ordered),
    functions: namedTupleFunctions(rt),
  };
};
