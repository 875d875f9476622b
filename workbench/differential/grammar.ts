import fc from 'fast-check';
import type { Profile } from '#given';

/**
 * What a program may use. `counts` and `library` exclude each other, because output and library
 * code written in Python make allocations that the model does not imitate.
 */
export type Feature = 'python2' | 'python3' | 'generations' | 'counts' | 'library';

/**
 * The texts that each `$symbol` may become. A text that starts with `[feature]` needs that feature.
 * Deep in a program only a symbol's first text is used, so that one must lead to an end.
 */
export type Grammar = Readonly<Record<string, readonly string[]>>;

/** Returns a whole number below `limit`. */
export type Choose = (limit: number) => number;

export function chooser(seed: number): Choose {
  const [numbers] = fc.sample(fc.noBias(fc.infiniteStream(fc.nat())), { seed, numRuns: 1 });
  return (limit) => numbers.next().value % limit;
}

export function pickFrom<Item>(items: readonly Item[], choose: Choose): Item {
  return items[choose(items.length)];
}

/** The feature that says which Python a profile is. */
export function dialectOf(profile: Profile): Feature {
  return profile.machine.python3Objects ? 'python3' : 'python2';
}

const DEEPEST = 9;
const NEEDS = /^\[(\w+)\] (?=[^=])/;

/** Expands `text` until no symbol is left. `$id` becomes a new number, and `$x*5` up to 5 lines. */
export function expand(
  text: string,
  grammar: Grammar,
  features: ReadonlySet<Feature>,
  choose: Choose,
): string {
  let lastId = 0;

  function pick(symbol: string, depth: number): string {
    if (symbol === 'id') return String(++lastId);
    const allowed = grammar[symbol].filter((option) => {
      const feature = NEEDS.exec(option)?.[1];
      return feature === undefined || features.has(feature as Feature);
    });
    const option = allowed[depth < DEEPEST ? choose(allowed.length) : 0];
    return fill(option.replace(NEEDS, ''), depth + 1);
  }

  function fill(template: string, depth: number): string {
    const fillLine = (line: string): string =>
      line.replace(/\$([a-zA-Z]+)(?:\*(\d+))?/g, (_match, symbol: string, most = '1') => {
        const lines = Array.from({ length: 1 + choose(Number(most)) }, () => pick(symbol, depth));
        return lines.join('\n').replaceAll('\n', `\n${/^ */.exec(line)![0]}`);
      });
    return template.split('\n').map(fillLine).join('\n');
  }

  return fill(text, 0);
}
