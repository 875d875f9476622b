import {
  type Container,
  DEBUG_COLLECTABLE,
  DEBUG_INSTANCES,
  DEBUG_OBJECTS,
  DEBUG_UNCOLLECTABLE,
  type DictObject,
  type Generation,
  type ListObject,
  type Tally,
} from '#given';
import { attach } from '../../heap/attach';
import { callMethod, getAttribute } from '../core/attributes';
import { callAndDrop } from '../core/calls';
import { giveByName, newDict } from '../core/dicts';
import { discard, ignoringErrors, Raised } from '../core/errors';
import { newInt } from '../core/numbers';
import { type Runtime, shownAddress } from '../core/runtime';
import { newList } from '../core/sequences';
import { newStr } from '../core/strings';
import { typeName, typeOf } from '../core/types';
import { exposed } from '../objects/class-dict';

/** `gc.garbage` and `gc.callbacks`. The collector keeps using them if those names are rebound. */
export function collectorLists(rt: Runtime): { garbage: ListObject; callbacks: ListObject } {
  return { garbage: newList(rt), callbacks: newList(rt) };
}

/** Lets the heap's collector reach the program, whether or not that imports `gc`. */
export function connectCollector(rt: Runtime): void {
  const { host, lists } = rt.heap;
  const { garbage, callbacks } = rt.once(collectorLists);
  attach(host, {
    keep: (object) => lists.append(garbage, exposed(rt, object)),
    log: (text) => writeError(rt, text),
    report: (verdict, object) => report(rt, verdict, object),
    notify: (phase, generation, tally) => notify(rt, callbacks, phase, generation, tally),
  });
}

export function dictOfInts(rt: Runtime, values: Record<string, number>): DictObject {
  const dict = newDict(rt);
  for (const [name, value] of Object.entries(values)) giveByName(rt, dict, name, newInt(rt, value));
  return dict;
}

function notify(
  rt: Runtime,
  callbacks: ListObject,
  phase: string,
  generation: Generation,
  { collected, uncollectable }: Tally,
): void {
  if (callbacks.body.slots.length === 0) return;
  const args = [newStr(rt, phase), dictOfInts(rt, { generation, collected, uncollectable })];
  // A callback may change the list.
  for (let index = 0; index < callbacks.body.slots.length; index++) {
    rt.consume(rt.own(callbacks.body.slots.get(index)), (callback) =>
      ignoringErrors(rt, 'while calling GC callback', callback, () =>
        callAndDrop(rt, callback, args),
      ),
    );
  }
  rt.dropAll(args);
}

function report(rt: Runtime, verdict: 'collectable' | 'uncollectable', object: Container): void {
  const { isClassic, name } = typeOf(object);
  let needed = verdict === 'collectable' ? DEBUG_COLLECTABLE : DEBUG_UNCOLLECTABLE;
  const { flags } = rt.heap.debug;
  const asInstance = isClassic && (flags & DEBUG_INSTANCES) !== 0;
  if (rt.profile.library.debugsByKind && !asInstance) needed |= DEBUG_OBJECTS;
  if ((flags & needed) !== needed) return;
  const kind = asInstance ? `${name} instance at` : typeName(object);
  writeError(rt, `gc: ${verdict} <${kind} ${shownAddress(object)}>\n`);
}

/** Writes to `sys.stderr`, which the program may have replaced, or else to the real stream. */
function writeError(rt: Runtime, text: string): void {
  try {
    rt.consume(getAttribute(rt, rt.services.importModule('sys'), 'stderr'), (stream) =>
      rt.consume(newStr(rt, text), (string) => rt.drop(callMethod(rt, stream, 'write', [string]))),
    );
  } catch (thrown) {
    if (!(thrown instanceof Raised)) throw thrown;
    discard(rt, thrown);
    rt.services.write('stderr', text);
  }
}
