import type { ModuleDefinition } from '../core/modules';
import { isRealName } from '../core/real-names';
import { typesByName } from '../objects/library';
import { abstractCollections, userDictType } from './collections-abc';
import { counterType } from './collections-counter';
import { defaultDictType } from './collections-defaultdict';
import { dequeType } from './collections-deque';
import { namedTupleFunctions } from './collections-namedtuple';
import { orderedDictType } from './collections-ordered';

export const collectionsModule: ModuleDefinition = (rt) => {
  // Python 2's OrderedDict is a linked list written in Python, which the model does not have.
  const ordered = rt.profile.containerTypes.classicDicts ? [] : [orderedDictType];
  return {
    types: {
      ...typesByName(rt, defaultDictType, dequeType, ...ordered),
      Counter: rt.once(counterType),
      ...(isRealName(rt, 'collections', 'UserDict') && { UserDict: userDictType(rt) }),
      ...(isRealName(rt, 'collections', 'Mapping') && rt.once(abstractCollections)),
    },
    values: isRealName(rt, 'modules', 'collections.abc')
      ? { abc: rt.own(rt.services.importModule('collections.abc')) }
      : {},
    functions: namedTupleFunctions(rt),
  };
};
