/** An atom holds nothing. A node is like a list. A tuple is a node with no `clear` slot. */
export type ToyKind = 'atom' | 'node' | 'tuple';

/** A graph of named objects, as plain data. */
export interface Shape {
  /** In order of creation. */
  readonly objects: readonly { readonly name: string; readonly kind: ToyKind }[];
  readonly edges: readonly (readonly [from: string, to: string])[];
  /** The objects that a variable holds. A name may come more than once. */
  readonly roots: readonly string[];
}

const KIND_OF_BRACKET = new Map<string, ToyKind>([
  ['(', 'tuple'],
  ["'", 'atom'],
]);

/**
 * Reads a shape such as `*a -> b -> a, b -> (t) -> 'x'`. A star marks a root, brackets a tuple and
 * quotes an atom. Objects are created in order of first mention, which also settles their kind.
 */
export function parseShape(text: string): Shape {
  const kinds = new Map<string, ToyKind>();
  const edges: [string, string][] = [];
  const roots: string[] = [];
  for (const path of text.split(',').filter((each) => each.trim() !== '')) {
    const names = path.split('->').map((word) => {
      const match = /^(\*?)([(']?)(\w+)[)']?$/.exec(word.trim());
      if (match === null) throw new SyntaxError(`"${word.trim()}" in "${text}" is not a toy.`);
      const [, star, bracket, name] = match;
      if (!kinds.has(name)) kinds.set(name, KIND_OF_BRACKET.get(bracket) ?? 'node');
      if (star) roots.push(name);
      return name;
    });
    for (let index = 1; index < names.length; index++) edges.push([names[index - 1], names[index]]);
  }
  return { objects: [...kinds].map(([name, kind]) => ({ name, kind })), edges, roots };
}

/** Writes a shape in the form that {@link parseShape} reads. */
export function formatShape({ objects, edges, roots }: Shape): string {
  const written = objects.map(
    ({ name, kind }) => ({ atom: `'${name}'`, node: name, tuple: `(${name})` })[kind],
  );
  const arrows = edges.map(([from, to]) => `${from} -> ${to}`);
  return [...written, ...arrows, ...roots.map((name) => `*${name}`)].join(', ');
}

/** The names that can be reached from some others, those included. It is the tests' oracle. */
export function reachable({ edges, roots }: Shape, from: Iterable<string> = roots): Set<string> {
  const found = new Set(from);
  for (const name of found) for (const edge of edges) if (edge[0] === name) found.add(edge[1]);
  return found;
}

/** The names that counting alone keeps alive: those that a root or a cycle can reach. */
export function keptByCounts(shape: Shape): Set<string> {
  const inCycles = shape.edges.filter(([from, to]) => reachable(shape, [to]).has(from));
  return reachable(shape, [...shape.roots, ...inCycles.map(([from]) => from)]);
}
