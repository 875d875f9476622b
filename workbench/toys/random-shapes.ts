import fc from 'fast-check';
import { formatShape, type ToyKind } from './shape';

const NAMES = 'abcdefghijklmnopqrstuvwxyz';

/**
 * Random graphs of up to 26 objects, as text that `parseShape` reads, so that a counterexample can
 * be pasted into a test. As in Python, no cycle is made of tuples alone.
 */
export function randomShapes({ largest = 8, acyclic = false } = {}): fc.Arbitrary<string> {
  const index = fc.nat(largest - 1);
  const kind = fc.constantFrom<ToyKind>('node', 'node', 'node', 'tuple', 'atom');
  const parts = fc.record({
    kinds: fc.array(kind, { minLength: 1, maxLength: largest }),
    pairs: fc.array(fc.tuple(index, index), { maxLength: 2 * largest, size: 'max' }),
    roots: fc.array(index, { maxLength: 3 }),
  });

  return parts.map(({ kinds, pairs, roots }) => {
    const allowed = ([from, to]: number[]): boolean => {
      if (kinds[from] === 'atom') return false;
      if (acyclic) return from < to;
      return kinds[from] === 'node' || kinds[to] !== 'tuple' || to < from;
    };
    return formatShape({
      objects: kinds.map((each, at) => ({ name: NAMES[at], kind: each })),
      edges: pairs
        .map((pair) => pair.map((at) => at % kinds.length))
        .filter(allowed)
        .map(([from, to]) => [NAMES[from], NAMES[to]]),
      roots: roots.map((at) => NAMES[at % kinds.length]),
    });
  });
}
