import { containerType } from '../../core/define';
import { error } from '../../core/errors';
import { type Runtime, shownAddress } from '../../core/runtime';
import type { PyObject } from '../../core/types';
import type { Frame } from '../frame';
import {
  clearFrame,
  destroyFrame,
  FrameFreeList,
  frameObject,
  traverseFrame,
} from '../frame-lifetime';
import { localsOf } from '../variables';
import { containerFreeList } from '../../objects/free-lists';

const SHARED_FRAMES = 200;

export const frameType = containerType<Frame>((rt) => ({
  name: 'frame',
  size: rt.profile.machine.sizes.frame,
  freeList:
    rt.profile.machine.frameObjects === 'lazy'
      ? undefined
      : new FrameFreeList(containerFreeList(rt, SHARED_FRAMES, rt.profile.machine.sizes.frame)),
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
