import type { DictBody, DictObject, Entry } from '#given';
import { variableAt } from '../core/callers';
import { dictDelete, dictFind, dictGet, dictSet, newDict } from '../core/dicts';
import { error, type Raised, swallow, unsupported } from '../core/errors';
import { getItem, setItem } from '../core/protocols';
import { isRealName } from '../core/real-names';
import type { Runtime } from '../core/runtime';
import { nameObject, type StringObject } from '../core/strings';
import type { PyObject } from '../core/types';
import type { CellObject } from './bodies';
import type { NameSite } from './code-objects';
import type { Frame } from './frame';

/** A name's entry in a table, if it is still where it was last time. */
export function hintedEntry({ entries }: DictBody, site: NameSite): Entry | null {
  const guess = site.hint < entries.length ? entries[site.hint] : null;
  return guess !== null && guess.key === site.key ? guess : null;
}

function findEntry(rt: Runtime, dict: DictObject, site: NameSite): Entry | null {
  const guess = hintedEntry(dict.body, site);
  if (guess !== null) return guess;
  const { indices, usable } = dict.body;
  return indices === site.missedIn && usable === site.missedAt ? null : searchFor(rt, dict, site);
}

function searchFor(rt: Runtime, dict: DictObject, site: NameSite): Entry | null {
  const position = dictFind(rt, dict, site.key);
  const { entries, indices, usable } = dict.body;
  if (position >= 0) return entries[(site.hint = position)];
  // Only chapter 13's tables count down `usable`.
  site.missedIn = usable > 0 && indices.length > 0 ? indices : null;
  site.missedAt = usable;
  return null;
}

function findBuiltin(rt: Runtime, site: NameSite): PyObject | null {
  const guess = rt.builtins.body.entries[site.builtinHint];
  if (guess?.key === site.key) return guess.value;
  const position = dictFind(rt, rt.builtins, site.key);
  if (position < 0) return null;
  site.builtinHint = position;
  return rt.builtins.body.entries[position]!.value;
}

export function loadGlobal(rt: Runtime, frame: Frame, site: NameSite): PyObject {
  const value = findEntry(rt, frame.globals, site)?.value ?? findBuiltin(rt, site);
  if (value === null) throw undefinedName(rt, frame, site.name);
  rt.counts.incref(value);
  return value;
}

export function loadName(rt: Runtime, frame: Frame, site: NameSite): PyObject {
  // A Python 2 function with an `exec` in it has no namespace until that has run.
  const { namespace } = frame;
  if (namespace === frame.globals || namespace === null) return loadGlobal(rt, frame, site);
  return readNamespace(rt, namespace, site.key) ?? loadGlobal(rt, frame, site);
}

function readNamespace(rt: Runtime, namespace: PyObject, key: StringObject): PyObject | null {
  if (namespace.type === rt.types.dict) {
    const value = dictGet(rt, namespace as DictObject, key);
    return value && rt.own(value);
  }
  try {
    return getItem(rt, namespace, key);
  } catch (thrown) {
    swallow(rt, thrown, 'KeyError');
    return null;
  }
}

/** Pops the top of the stack into a namespace. */
export function storeName(rt: Runtime, frame: Frame, namespace: PyObject, site: NameSite): void {
  const value = frame.peek(1);
  const entry = namespace === frame.globals ? findEntry(rt, frame.globals, site) : null;
  if (entry !== null) {
    // The stack's reference becomes the variable's.
    const old = entry.value;
    entry.value = frame.pop();
    rt.counts.decref(old);
    return;
  }
  if (namespace.type === rt.types.dict) dictSet(rt, namespace as DictObject, site.key, value);
  else setItem(rt, namespace, site.key, value);
  rt.counts.decref(frame.pop());
}

export function deleteName(rt: Runtime, frame: Frame, namespace: PyObject, site: NameSite): void {
  if (namespace.type !== rt.types.dict) return setItem(rt, namespace, site.key, null);
  if (!dictDelete(rt, namespace as DictObject, site.key)) throw undefinedName(rt, frame, site.name);
}

function undefinedName(rt: Runtime, frame: Frame, name: string): Raised {
  if (isRealName(rt, 'builtins', name) && dictGet(rt, rt.builtins, nameObject(rt, name)) === null) {
    throw unsupported(`the builtin ${name}`);
  }
  return error(
    rt,
    'NameError',
    rt.profile.machine.messages.undefinedName(name, frame.code.kind === 'function'),
  );
}

export function unboundVariable(rt: Runtime, { code }: Frame, slot: number): Raised {
  const { messages } = rt.profile.machine;
  const name = code.localNames[slot].replace(/^\./, '');
  if (code.freeSlots.includes(slot)) return error(rt, 'NameError', messages.unboundFree(name));
  return error(rt, 'UnboundLocalError', messages.unboundLocal(name));
}

export function loadCell(rt: Runtime, frame: Frame, slot: number): PyObject {
  const { value } = (frame.slots[slot] as CellObject).body;
  if (value === null) throw unboundVariable(rt, frame, slot);
  return rt.own(value);
}

export function loadClassCell(rt: Runtime, frame: Frame, slot: number): PyObject {
  const key = nameObject(rt, frame.code.localNames[slot]);
  return readNamespace(rt, frame.namespace!, key) ?? loadCell(rt, frame, slot);
}

/** `locals()`, owned. A function's variables are copied into a dict. */
export function localsOf(rt: Runtime, frame: Frame): PyObject {
  if (frame.code.kind !== 'function') return rt.own(frame.namespace!);
  const keeps = rt.profile.machine.frameObjects !== 'lazy';
  const dict = (keeps ? rt.own((frame.namespace ??= newDict(rt))) : newDict(rt)) as DictObject;
  frame.code.localNames.forEach((name, slot) => {
    const value = variableAt(frame, slot);
    const key = nameObject(rt, name.replace(/^\.(?=\D)/, ''));
    if (value !== null) dictSet(rt, dict, key, value);
    else if (keeps) dictDelete(rt, dict, key);
  });
  return dict;
}
