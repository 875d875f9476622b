import { newContainer } from '../core/allocation';
import { containerType } from '../core/define';
import { getByName, setByName } from '../core/dicts';
import { typeError } from '../core/errors';
import { instanceDict, storedAttributes } from '../core/instances';
import { wipeVariables } from '../core/modules';
import { NativeSignature } from '../core/signature';
import { isStr } from '../core/strings';
import { typeName } from '../core/types';

const CONSTRUCTOR = new NativeSignature('module(name!, doc=)');

export const moduleType = containerType<string>((rt) => {
  const { sizes, python3Objects, wipesGlobalsAtExit } = rt.profile.machine;
  return {
    name: 'module',
    size: sizes.module,
    hasDict: true,
    subclassable: true,
    weakReferenceable: python3Objects,
    // Python 2 does this even if the module's functions live on.
    beforeDealloc(self): void {
      const variables = storedAttributes(self)?.dict;
      if (variables && wipesGlobalsAtExit) wipeVariables(rt, variables);
    },
    construct: (type) => newContainer(rt, type, '?'),
    initialize(self, args, keywords): void {
      const [name, doc = rt.none] = CONSTRUCTOR.bind(rt, args, keywords);
      if (!isStr(rt, name))
        throw typeError(rt, `module() argument 1 must be str, not ${typeName(name)}`);
      self.body = name.body.value;
      const variables = instanceDict(rt, self);
      setByName(rt, variables, '__name__', name);
      setByName(rt, variables, '__doc__', doc);
      if (!python3Objects) return;
      for (const unset of ['__package__', '__loader__', '__spec__'])
        setByName(rt, variables, unset, rt.none);
    },
    repr(self): string {
      const isBare = getByName(rt, instanceDict(rt, self), '__spec__') === rt.none;
      return `<module '${self.body}'${isBare ? '' : ' (built-in)'}>`;
    },
  };
});
