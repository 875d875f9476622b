import type { Arguments, Entry, Expressions } from '../syntax/ast';
import { Op } from './bytecode';
import { buildMapping, buildPairs, buildSequence, isStarred } from './displays';
import { attributePosition } from './targets';
import type { Unit } from './unit';

function spreads(unit: Unit, { positional, keywords }: Arguments): boolean {
  return (
    positional.some(isStarred) ||
    keywords.some(({ name }) => name === null) ||
    positional.length + 2 * keywords.length > unit.rules.maxDisplayItems
  );
}

export function compileCall(unit: Unit, node: Expressions['call']): void {
  const { callee } = node;
  const { methodCalls } = unit.rules;
  const direct = methodCalls === 'all' || (methodCalls === 'positional' && !node.keywords.length);
  if (callee.type !== 'attribute' || !direct || spreads(unit, node)) {
    unit.expression(callee);
    return callWith(unit, node);
  }
  unit.expression(callee.owner);
  unit.locate(attributePosition(unit, callee, callee.at), () =>
    unit.emitNamed(Op.LoadMethod, unit.scope.mangle(callee.name)),
  );
  unit.locate(attributePosition(unit, callee, node.at), () =>
    callPlainly(unit, Op.CallMethod, node, 0),
  );
}

/** Calls what is on the stack. `pushed` arguments are above it already. */
export function callWith(unit: Unit, call: Arguments, pushed = 0): void {
  if (!spreads(unit, call)) return callPlainly(unit, Op.Call, call, pushed);
  const { positional } = call;
  const kind = unit.rules.byteStrings ? 'bytes' : 'text';
  const entries = call.keywords.map(({ name, value }): Entry => ({
    key: name === null ? null : { type: 'literal', value: { kind, value: name }, at: value.at },
    value,
  }));
  const last = positional.at(-1);
  if (unit.rules.keywordsBeforeStar && last?.type === 'starred' && entries[0]?.key) {
    for (const argument of positional.slice(0, -1)) unit.expression(argument);
    unit.emit(Op.BuildList, positional.length - 1);
    buildPairs(
      unit,
      entries.filter(({ key }) => key),
    );
    unit.expression(last.value);
    unit.emit(Op.ListExtend, 2);
    for (const { value } of entries.filter(({ key }) => !key)) {
      unit.expression(value);
      unit.emit(Op.DictMerge, 1);
    }
  } else {
    if (last?.type === 'starred' && positional.length + pushed === 1) unit.expression(last.value);
    else buildSequence(unit, 'tuple', positional, pushed);
    pushKeywords(unit, entries);
  }
  unit.emit(Op.CallSpread, entries.length > 0 ? 1 : 0);
}

function pushKeywords(unit: Unit, entries: readonly Entry[]): void {
  const passedAsItIs = unit.rules.unpacksInGroups && entries.length === 1 && !entries[0].key;
  if (passedAsItIs) unit.expression(entries[0].value);
  else if (entries.length > 0) buildMapping(unit, entries, Op.DictMerge);
}

function callPlainly(
  unit: Unit,
  op: Op,
  { positional, keywords }: Arguments,
  pushed: number,
): void {
  for (const argument of positional) unit.expression(argument);
  for (const { value } of keywords) unit.expression(value);
  const names = keywords.flatMap(({ name }) => name ?? []);
  unit.emitCall(op, pushed + positional.length + names.length, names.length > 0 ? names : null);
}
