import type { DictObject } from '#given';
import { dictSet, getByName, newDict } from '../core/dicts';
import { type Raised, typeError } from '../core/errors';
import type { Runtime } from '../core/runtime';
import { newTuple } from '../core/sequences';
import { nameObject } from '../core/strings';
import type { Arguments, Keywords, PyObject } from '../core/types';
import type { FunctionBody } from './bodies';
import type { Frame } from './frame';

/** Fills a new frame's parameters from borrowed arguments and the function's defaults. */
export function bindArguments(
  rt: Runtime,
  frame: Frame,
  callee: FunctionBody,
  args: Arguments,
  keywords: Keywords,
): void {
  const { slots, code } = frame;
  const { positional, keywordOnly, varArguments, varKeywords } = code.signature;
  const named = positional + keywordOnly;
  const given = args.length - (keywords?.length ?? 0);

  const extra = varKeywords ? newDict(rt) : null;
  if (extra !== null) slots[named + Number(varArguments)] = extra;
  for (let index = 0; index < given && index < positional; index++)
    slots[index] = rt.own(args[index]);
  if (varArguments) slots[named] = newTuple(rt, args.slice(Math.min(positional, given), given));
  for (let index = given; index < args.length; index++)
    bindKeyword(rt, frame, callee, extra, keywords![index - given], args[index]);
  if (given > positional && !varArguments) throw countError(rt, frame, callee, given, args.length);

  const defaults = callee.defaults?.body ?? [];
  const firstDefault = positional - defaults.length;
  let complete = true;
  for (let index = Math.min(given, positional); index < named; index++) {
    if (slots[index] !== null) continue;
    const value =
      index < positional
        ? defaults[index - firstDefault]
        : callee.keywordDefaults && getByName(rt, callee.keywordDefaults, code.localNames[index]);
    if (value) slots[index] = rt.own(value);
    else complete = false;
  }
  if (!complete) throw missingError(rt, frame, callee, args.length);
}

function bindKeyword(
  rt: Runtime,
  frame: Frame,
  callee: FunctionBody,
  extra: DictObject | null,
  keyword: string,
  value: PyObject,
): void {
  const { localNames, signature } = frame.code;
  const index = localNames.indexOf(keyword);
  const isParameter = index >= 0 && index < signature.positional + signature.keywordOnly;
  if (isParameter && index >= signature.positionalOnly) {
    const kind = rt.profile.machine.namesMissingArguments ? 'argument' : 'keyword argument';
    if (frame.slots[index] !== null)
      throw callError(rt, callee, `got multiple values for ${kind} '${keyword}'`);
    frame.slots[index] = rt.own(value);
  } else if (extra !== null) {
    dictSet(rt, extra, nameObject(rt, keyword), value);
  } else if (isParameter) {
    throw callError(
      rt,
      callee,
      `got some positional-only arguments passed as keyword arguments: '${keyword}'`,
    );
  } else {
    throw callError(rt, callee, `got an unexpected keyword argument '${keyword}'`);
  }
}

function callError(rt: Runtime, callee: FunctionBody, complaint: string): Raised {
  const name = rt.profile.machine.qualifiesFunctions
    ? callee.qualifiedName
    : callee.code.body.code.name;
  return typeError(rt, `${name}() ${complaint}`);
}

function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function countError(
  rt: Runtime,
  frame: Frame,
  callee: FunctionBody,
  given: number,
  total: number,
): Raised {
  const { positional, keywordOnly } = frame.code.signature;
  const optional = callee.defaults?.body.length ?? 0;
  if (!rt.profile.machine.namesMissingArguments) {
    const limit = `${optional > 0 ? 'at most' : 'exactly'} ${plural(positional, 'argument')}`;
    return callError(
      rt,
      callee,
      `takes ${positional === 0 ? 'no arguments' : limit} (${total} given)`,
    );
  }
  const takes =
    optional > 0
      ? `from ${positional - optional} to ${positional} positional arguments`
      : plural(positional, 'positional argument');
  const byKeyword = frame.slots.slice(positional, positional + keywordOnly).filter(Boolean).length;
  const got =
    byKeyword > 0
      ? `${plural(given, 'positional argument')} (and ${plural(byKeyword, 'keyword-only argument')}) were`
      : `${given} ${given === 1 ? 'was' : 'were'}`;
  return callError(rt, callee, `takes ${takes} but ${got} given`);
}

function missingError(rt: Runtime, frame: Frame, callee: FunctionBody, total: number): Raised {
  const { positional, keywordOnly, varArguments } = frame.code.signature;
  if (!rt.profile.machine.namesMissingArguments) {
    const optional = callee.defaults?.body.length ?? 0;
    const bound = optional > 0 || varArguments ? 'at least' : 'exactly';
    return callError(
      rt,
      callee,
      `takes ${bound} ${plural(positional - optional, 'argument')} (${total} given)`,
    );
  }
  const missingAmong = (start: number, end: number): string[] =>
    frame.code.localNames
      .slice(start, end)
      .filter((_, index) => frame.slots[start + index] === null);
  const byPosition = missingAmong(0, positional);
  const missing =
    byPosition.length > 0 ? byPosition : missingAmong(positional, positional + keywordOnly);
  const kind = byPosition.length > 0 ? 'positional' : 'keyword-only';
  const names = new Intl.ListFormat('en-US').format(missing.map((name) => `'${name}'`));
  return callError(
    rt,
    callee,
    `missing ${plural(missing.length, `required ${kind} argument`)}: ${names}`,
  );
}
