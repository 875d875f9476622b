// Turns a solution into the file that a learner has once tasks 1 to n are written.
import ts from 'typescript';
import type { Chapter } from '../chapter';
import { starterTitle, testCommandOf } from '../lookup';
import { readMarkers, type Region } from './markers';

/** The starter is stage 0. The result is correct TypeScript, but is not formatted. */
export function stageOf(chapter: Chapter, solution: string, written: number): string {
  const tree = ts.createSourceFile('solution.ts', solution, ts.ScriptTarget.Latest, true);
  const lines = readMarkers(solution).flatMap(({ text, regions, opens }, index) => {
    if (regions.some((region) => region.task > written)) return [];
    if (opens?.kind === 'task' && opens.task > written) {
      return [missingBody(chapter, opens, functionAt(tree, index))];
    }
    return text ?? [];
  });
  const body = lines.join('\n');
  return heading(chapter) + (/\btodo\(/.test(body) ? importTodo(body) : body);
}

function heading(chapter: Chapter): string {
  return (
    `// ${starterTitle(chapter)}\n` +
    `// Test your work with \`npm start\` or \`${testCommandOf(chapter)}\`.\n\n`
  );
}

function missingBody(chapter: Chapter, { task }: Region, owner: ts.SignatureDeclaration): string {
  const isConstructor = ts.isConstructorDeclaration(owner);
  const name = isConstructor ? 'constructor' : ts.getNameOfDeclaration(owner)?.getText();
  if (name === undefined) throw new Error(`A body of task ${task} is in a function with no name.`);
  const call = `todo('${chapter.id}', ${task}, ${JSON.stringify(name)});`;
  return isConstructor || ts.isSetAccessor(owner) ? call : `return ${call}`;
}

/** The innermost function around a line, which is counted from 0. */
function functionAt(tree: ts.SourceFile, line: number): ts.SignatureDeclaration {
  const position = tree.getPositionOfLineAndCharacter(line, 0);
  let innermost: ts.SignatureDeclaration | undefined;
  const visit = (node: ts.Node): void => {
    if (position <= node.getStart() || node.end <= position) return;
    if (ts.isFunctionLike(node)) innermost = node;
    node.forEachChild(visit);
  };
  tree.forEachChild(visit);
  if (innermost === undefined) throw new Error(`Line ${line + 1}: a task is outside any function.`);
  return innermost;
}

const GIVEN_IMPORT = /^import (type )?\{([^}]*)\} from '#given';/m;

function importTodo(source: string): string {
  const found = GIVEN_IMPORT.exec(source);
  if (found === null) return `import { todo } from '#given';\n\n${source}`;

  const [statement, typesOnly = '', list] = found;
  const names = list.split(',').flatMap((name) => (name.trim() ? typesOnly + name.trim() : []));
  const bare = (name: string): string => name.replace(/^type /, '');
  const sorted = [...names, 'todo'].sort((a, b) => bare(a).localeCompare(bare(b), 'en'));
  return source.replace(statement, () => `import { ${sorted.join(', ')} } from '#given';`);
}
