// Random edits, made both to a list and to a string of letters that follows the lesson's rules.
import { fc, type Version } from '#kit';
import { Bench } from './bench';
import * as rule from './rules';

export const letters = fc.string({ unit: fc.constantFrom(...'abcd'), maxLength: 20, size: 'max' });

type Kind = 'append' | 'extend' | 'pop' | 'replace';

interface Edit {
  readonly kind: Kind;
  /** Both are wrapped round to fit the list. */
  readonly at: number;
  readonly count: number;
  readonly added: string;
}

export function edits(...kinds: Kind[]): fc.Arbitrary<Edit[]> {
  const kind = fc.constantFrom(...kinds);
  const edit = fc.record({ kind, at: fc.nat(40), count: fc.nat(40), added: letters });
  return fc.array(edit, { maxLength: 12 });
}

export function checkEdits(version: Version, start: string, script: readonly Edit[]): void {
  const bench = new Bench(start, version);
  const { lists, list } = bench;
  const { profile, counts } = bench.heap;
  let text = start;
  /** Null while there is no block. */
  let capacity = start.length || null;

  const resize = (length: number): void => {
    const slots = capacity ?? 0;
    if (length <= slots && length >= Math.floor(slots / 2)) return;
    capacity = length === 0 ? 0 : profile.listCapacity(length, text.length);
  };

  const perform = ({ kind, at, count, added }: Edit): string => {
    if (kind === 'append') {
      lists.append(list, bench.item('e'));
      if (text.length === (capacity ?? 0)) resize(text.length + 1);
      text += 'e';
      return 'append(e)';
    }
    if (kind === 'extend') {
      lists.extend(list, bench.items(added));
      if (added !== '') {
        if (profile.extendsEmptyListsExactly) capacity ??= Math.ceil(added.length / 2) * 2;
        resize(text.length + added.length);
      }
      text += added;
      return `extend([${added}])`;
    }
    if (kind === 'pop') {
      const index = at % text.length;
      counts.decref(lists.pop(list, index));
      resize(text.length - 1);
      text = text.slice(0, index) + text.slice(index + 1);
      if (text === '' && profile.lastPopFreesBlock) capacity = null;
      return `pop(${index})`;
    }
    const from = at % (text.length + 1);
    const to = Math.min(text.length, from + count);
    lists.replace(list, from, to, bench.items(added));
    const result = text.slice(0, from) + added + text.slice(to);
    if (result === '') capacity = null;
    else if (result.length !== text.length) resize(result.length);
    text = result;
    return `replace(${from}, ${to}, [${added}])`;
  };

  for (const edit of script) {
    if (edit.kind === 'pop' && text === '') continue;
    const before = `[${text}] with ${capacity ?? 'no'} slots (${version})`;
    const operation = `${perform(edit)} on ${before}`;
    bench.expectItems(operation, text);
    bench.expectCapacity(`${rule.STAYS}\n${rule.ROOM}`, operation, capacity ?? 0);
  }
}
