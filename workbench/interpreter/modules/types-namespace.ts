import { filled, newContainer } from '../core/allocation';
import { containerType } from '../core/define';
import { typeError } from '../core/errors';
import { instanceDict } from '../core/instances';
import { compare } from '../core/operators';
import { repr, showOnce, str } from '../core/protocols';
import { isInstance, isUserClass, type PyObject, typeOf } from '../core/types';
import type { TypeDefinition } from '../core/define';
import { updateFromArguments } from '../objects/dict-merge';
import { compareCodePoints } from '../text/code-points';
import { keptEntries, withLocals } from './python-written';

export const namespaceType: TypeDefinition = containerType<null>((rt) => ({
  name: 'SimpleNamespace',
  module: 'types',
  size: 24,
  hasDict: true,
  subclassable: true,
  hash: null,
  construct: (type) => filled(rt, newContainer(rt, type, null), (self) => instanceDict(rt, self)),
  initialize(self, args, keywords): void {
    if (args.length > (keywords?.length ?? 0) && !rt.profile.library.classes.namespaceTakesMapping)
      throw typeError(rt, 'no positional arguments expected');
    updateFromArguments(rt, instanceDict(rt, self), 'dict', args, keywords);
  },
  repr(self): string {
    const title = isUserClass(typeOf(self)) ? typeOf(self).name : 'namespace';
    return showOnce(rt, self, `${title}(...)`, () =>
      withLocals(rt, (keep) => {
        const items = keptEntries(rt, keep, instanceDict(rt, self)).map(
          ({ key, value }): [string, PyObject] => [str(rt, key), value],
        );
        if (rt.profile.library.classes.sortsNamespaces)
          items.sort(([a], [b]) => compareCodePoints(a, b));
        return `${title}(${items.map(([name, value]) => `${name}=${repr(rt, value)}`).join(', ')})`;
      }),
    );
  },
  compare(self, other, operator): boolean | undefined {
    if (!isInstance(other, rt.once(namespaceType)) || (operator !== '==' && operator !== '!='))
      return undefined;
    return compare(rt, instanceDict(rt, self), instanceDict(rt, other), operator);
  },
}));
