import { newContainer } from '../core/allocation';
import { error, replaceField } from '../core/errors';
import type { Runtime } from '../core/runtime';
import type { PyObject } from '../core/types';
import { libraryType } from './library';
import type { SetObject } from './set-operations';

interface SetIteratorBody {
  set: SetObject | null;
  slot: number;
  /** The set's size when iteration began. */
  expected: number;
  remaining: number;
}

const setIterator = libraryType<SetIteratorBody>('set_iterator', 48, (rt) => ({
  owns: ['set'],
  next({ body }): PyObject | null {
    const { set } = body;
    if (set === null) return null;
    if (set.body.used !== body.expected) {
      body.expected = -1;
      throw error(rt, 'RuntimeError', 'Set changed size during iteration');
    }
    const slot = set.body.nextMember(body.slot);
    if (slot < 0) {
      replaceField(rt, body, 'set', null);
      return null;
    }
    body.slot = slot + 1;
    body.remaining -= 1;
    return rt.own(set.body.keys[slot]!);
  },
  members: () => ({
    methods: {
      '__length_hint__()': ({ body }) =>
        body.set?.body.used === body.expected ? body.remaining : 0,
    },
  }),
}));

export function newSetIterator(rt: Runtime, set: SetObject): PyObject {
  const { used } = set.body;
  const body = { set: rt.own(set), slot: 0, expected: used, remaining: used };
  return newContainer(rt, rt.once(setIterator), body);
}
