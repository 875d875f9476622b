import { containerType } from '../../core/define';
import { replaceField, valueError } from '../../core/errors';
import type { TracebackBody } from '../bodies';

export const tracebackType = containerType<TracebackBody>((rt) => ({
  name: 'traceback',
  size: 40,
  owns: ['next', 'frame'],
  clearsOwned: true,
  members: () => ({
    attributes: {
      tb_next: {
        get: ({ body }) => rt.own(body.next ?? rt.none),
        set(self, value): void {
          const next = value?.type === rt.types.traceback ? (value as typeof self) : null;
          for (let link = next; link !== null; link = link.body.next as typeof next)
            if (link === self) throw valueError(rt, 'traceback loop detected');
          replaceField(rt, self.body, 'next', next && rt.own(next));
        },
      },
      tb_frame: ({ body }) => rt.own(body.frame!),
      tb_lineno: ({ body }) => body.frame!.body.position(body.pc).line,
    },
  }),
}));
