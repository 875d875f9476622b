import { containerType } from '../../core/define';
import { error, replaceField, valueError } from '../../core/errors';
import { type Runtime, shownAddress } from '../../core/runtime';
import type { PyObject } from '../../core/types';
import type { TracebackBody } from '../bodies';
import type { Frame } from '../frame';
import {
  clearFrame,
  destroyFrame,
  FrameFreeList,
  frameObject,
  traverseFrame,
} from '../frame-lifetime';
import { localsOf } from '../variables';

const SHARED_FRAMES = 200;

export const frameType = containerType<Frame>((rt) => ({
  name: 'frame',
  size: rt.profile.machine.sizes.frame,
  freeList:
    rt.profile.machine.frameObjects === 'lazy'
      ? undefined
      : new FrameFreeList(rt.heap.freeLists.create(SHARED_FRAMES, rt.profile.largestBlock)),
  traverse({ body }, visit): void {
    if (body.belongsToObject) traverseFrame(body, visit);
  },
  clear({ body }): void {
    if (!body.belongsToObject) return;
    body.state = 'finished';
    clearFrame(rt, body);
  },
  dealloc: ({ body }) => destroyFrame(rt, body),
  repr(self): string {
    if (!rt.profile.machine.python3Objects) return `<frame object at ${shownAddress(self)}>`;
    const { fileName, name } = self.body.code;
    return `<frame at ${shownAddress(self)}, file '${fileName}', line ${lineOf(self.body)}, code ${name}>`;
  },
  members: () => ({
    methods: {
      'clear()'({ body }): void {
        if (body.state !== 'finished')
          throw error(rt, 'RuntimeError', 'cannot clear an executing frame');
        clearFrame(rt, body);
      },
    },
    attributes: {
      f_back: ({ body }) => rt.own(callerOf(rt, body) ?? rt.none),
      f_code: ({ body }) => rt.own(body.codeObject),
      f_globals: ({ body }) => rt.own(body.globals),
      f_builtins: () => rt.own(rt.builtins),
      f_locals: ({ body }) => localsOf(rt, body),
      f_lineno: ({ body }) => lineOf(body),
    },
  }),
}));

function lineOf(frame: Frame): number {
  return frame.pc === 0 ? frame.code.firstLine : frame.position().line;
}

function callerOf(rt: Runtime, { back, backObject }: Frame): PyObject | null {
  return backObject ?? (back && frameObject(rt, back));
}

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
