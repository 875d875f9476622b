import { filled } from '../core/allocation';
import { call, toObject } from '../core/calls';
import { iterate } from '../core/iteration';
import type { FixedFunction } from '../core/natives';
import type { Runtime } from '../core/runtime';
import { listOfOwned, tupleOfOwned } from '../core/sequences';
import type { PyObject, PyType } from '../core/types';
import type { TracebackBody } from '../machine/bodies';
import type { Frame } from '../machine/frame';
import { getAttribute } from '../core/attributes';
import { getItem, str } from '../core/protocols';
import { giveAttribute, libraryClass, withAttribute } from './weakref/library-class';

// A summary of a frame holds text and numbers alone, so it keeps no frame alive.

const PARTS = ['filename', 'lineno', 'name', 'line'];

/** The entries of a traceback, borrowed, from the outermost frame inwards. */
export function entriesOf(rt: Runtime, traceback: PyObject): TracebackBody[] {
  const entries = [];
  for (
    let link = traceback as PyObject<TracebackBody> | null;
    link?.type === rt.types.traceback;
    link = link.body.next
  )
    entries.push(link.body);
  return entries;
}

function summaryType(rt: Runtime): PyType {
  const parts = (self: PyObject): PyObject =>
    tupleOfOwned(
      rt,
      PARTS.map((name) => getAttribute(rt, self, name)),
    );
  const text = (self: PyObject, name: string): string =>
    withAttribute(rt, self, name, (value) => str(rt, value));
  return libraryClass(rt, {
    name: 'FrameSummary',
    module: 'traceback',
    base: rt.types.object,
    slots: PARTS,
    methods: {
      '__getitem__(position)': (self, position) =>
        rt.consume(parts(self), (all) => getItem(rt, all, position)),
      '__repr__()': (self) =>
        `<FrameSummary file ${text(self, 'filename')}, line ${text(self, 'lineno')} in ${text(self, 'name')}>`,
    },
  });
}

function summarize(rt: Runtime, frame: Frame, pc: number): PyObject {
  const { fileName, name } = frame.code;
  const { line } = frame.position(pc);
  const values = [fileName, line, name, rt.services.sourceLine(fileName, line)?.trim()].map(
    (value) => toObject(rt, value),
  );
  if (!rt.profile.machine.python3Exceptions) return tupleOfOwned(rt, values);
  return filled(rt, call(rt, rt.once(summaryType).object), (summary) =>
    values.forEach((value, index) => giveAttribute(rt, summary, PARTS[index], value)),
  );
}

export function summaryFunctions(rt: Runtime): Record<string, FixedFunction> {
  return {
    'extract_tb(tb)': (traceback) =>
      listOfOwned(
        rt,
        entriesOf(rt, traceback).map(({ frame, pc }) => summarize(rt, frame!.body, pc)),
      ),
    'extract_stack()'(): PyObject {
      const summaries = [];
      for (let { frame } = rt; frame !== null; frame = frame.back)
        summaries.push(summarize(rt, frame, frame.pc));
      return listOfOwned(rt, summaries.reverse());
    },
    ...(rt.profile.machine.python3Exceptions && {
      'walk_tb(tb)'(traceback: PyObject): PyObject {
        const pairs = entriesOf(rt, traceback).map(({ frame, pc }) =>
          tupleOfOwned(rt, [rt.own(frame!), toObject(rt, frame!.body.position(pc).line)]),
        );
        return rt.consume(listOfOwned(rt, pairs), (list) => iterate(rt, list));
      },
    }),
  };
}
