import ts from 'typescript';

/** Five times the objects that the playground allows, so no sound walk of the heap comes near it. */
const MOST_TURNS = 10_000_000;

/** A learner's file, in which a loop that never ends throws an error that says where it is. */
export function guardLoops(source: string, path: string): string {
  const file = ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true);
  const insertions: (readonly [position: number, text: string])[] = [];

  const guard = (loop: ts.IterationStatement): void => {
    let whole: ts.Node = loop;
    while (ts.isLabeledStatement(whole.parent)) whole = whole.parent;
    const line = file.getLineAndCharacterOfPosition(loop.getStart()).line + 1;
    const message = `The loop at ${path}:${line} went round ${MOST_TURNS.toLocaleString('en-GB')} times.`;
    const check = `if (++$turns > ${MOST_TURNS}) throw new Error(${JSON.stringify(message)});`;
    insertions.push(
      [whole.getStart(), '{let $turns = 0;'],
      [loop.statement.getStart(), `{${check}`],
    );
    insertions.push([loop.statement.end, '}'], [loop.end, '}']);
  };
  const visit = (node: ts.Node): void => {
    if (ts.isIterationStatement(node, false)) guard(node);
    node.forEachChild(visit);
  };
  visit(file);

  // From the end, so that the earlier positions stay true.
  return insertions
    .toSorted(([a], [b]) => a - b)
    .reduceRight((text, [at, added]) => text.slice(0, at) + added + text.slice(at), source);
}
