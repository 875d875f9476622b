import type { Holder } from '#given';
import { containerType } from '../../core/define';
import { valueError } from '../../core/errors';
import { shownAddress } from '../../core/runtime';
import { type PyObject, typeName } from '../../core/types';
import { exposed } from '../../objects/class-dict';

export const cellType = containerType<Holder>((rt) => ({
  name: 'cell',
  size: 24,
  owns: ['value'],
  clearsOwned: true,
  repr(self): string {
    const { value } = self.body;
    const contents =
      value === null ? 'empty' : `${typeName(value)} object at ${shownAddress(value)}`;
    return `<cell at ${shownAddress(self)}: ${contents}>`;
  },
  members: () => ({
    attributes: {
      cell_contents: {
        get({ body }): PyObject {
          if (body.value === null) throw valueError(rt, 'Cell is empty');
          return rt.own(exposed(rt, body.value));
        },
        set: ({ body }, value) => rt.counts.assign(body, value),
      },
    },
  }),
}));
