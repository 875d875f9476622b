// Finds out which attributes the model has. `dir` cannot say, as it lists all of CPython's.
import type { HeapObject, Version } from '#given';
import type { Inspector, PythonParser } from '../interpreter';
import { isTypeObject, typeOf } from '../interpreter/core/types';
import { runTrial } from './trial';

/** How many subjects may offer one member. Otherwise most calls would go to those of `object`. */
const MOST_SUBJECTS = 3;

export type Attribute = readonly [subject: string, name: string];

/** `subjects` are expressions, to be evaluated after `prelude`. Those that the version lacks are left out. */
export function attributesOf(
  subjects: readonly string[],
  prelude: string,
  version: Version,
  parser: PythonParser,
): Attribute[] {
  const assignments = subjects.map(
    (subject, index) =>
      `try: subject${index} = ${subject}\nexcept (NameError, AttributeError, TypeError): pass\n`,
  );
  const found: Attribute[] = [];
  const atEnd = (inspector: Inspector): void => {
    const variables = new Map(inspector.roots().map(({ label, object }) => [label, object]));
    const uses = new Map<HeapObject, number>();
    subjects.forEach((subject, index) => {
      const object = variables.get(`subject${index}`);
      for (const [name, member] of object ? membersOf(object, inspector) : []) {
        uses.set(member, (uses.get(member) ?? 0) + 1);
        if (uses.get(member)! <= MOST_SUBJECTS || name === '__class__') found.push([subject, name]);
      }
    });
  };
  const source = prelude + assignments.join('');
  const run = runTrial(source, version, parser, { steps: Infinity, seconds: 0, atEnd });
  if (run.ending === 'finished') return found;
  throw new Error(`The survey failed on ${version}.\n${run.detail}${run.output}`);
}

function membersOf(object: HeapObject, inspector: Inspector): Map<string, HeapObject> {
  const stored = (owner: HeapObject): [string, HeapObject][] =>
    inspector.edgesFrom(owner).flatMap(({ label, to }) => {
      if (label === '.__dict__' && to.refcount > 1) return stored(to);
      const name = /^(?:\.|\[')(\w+)/.exec(label)?.[1];
      return name === undefined ? [] : [[name, to]];
    });
  const types = [...(isTypeObject(object) ? object.body.mro : []), ...typeOf(object).mro];
  const inherited = types
    .reverse()
    .flatMap((type) => [...(type.members?.() ?? stored(type.object))]);
  return new Map([...inherited, ...stored(object)]);
}
