import { posix } from 'node:path';
import ts from 'typescript';
import type { Page } from './markdown';
import { isLearnersFile, type Project } from './project';

/** Something wrong with a page. Lines count from 0. */
export interface Fault {
  readonly line?: number;
  readonly message: string;
}

class SnippetError extends Error {}

/** The page's text, with each block under a `file:` comment holding what that file holds now. */
export function fillBlocks(
  text: string,
  page: Page,
  project: Project,
): { text: string; faults: Fault[] } {
  const lines = text.split('\n');
  const faults: Fault[] = [];
  // From the bottom up, so that the line numbers of the blocks above stay true.
  for (const { source, language, line, end } of page.blocks.toReversed()) {
    if (source === undefined) continue;
    const indent = /^[^`~]*/.exec(lines[line])![0];
    try {
      if (end - line < 2 || !/^[\s>]*(`{3,}|~{3,})\s*$/.test(lines[end - 1])) {
        throw new SnippetError('This block has no closing fence.');
      }
      const block = fenced(snippet(source, project), language);
      lines.splice(
        line,
        end - line,
        ...block.map((each) => (each ? indent + each : indent.trimEnd())),
      );
    } catch (error) {
      if (!(error instanceof SnippetError)) throw error;
      faults.unshift({ line, message: error.message });
    }
  }
  return { text: lines.join('\n'), faults };
}

/** A program without the line that lists its versions, which is for the recorder. */
export function withoutHeader(program: string): string {
  return program.replace(/^# python:.*\n+/, '');
}

function fenced(content: string, language: string): string[] {
  let fence = '```';
  while (content.includes(fence)) fence += '`';
  return [fence + language, ...content.split('\n'), fence];
}

function snippet(source: string, project: Project): string {
  const [path, name] = posix.normalize(source).split('#') as [string, string?];
  if (isLearnersFile(path)) throw new SnippetError(`${path} is the learner's. Quote another file.`);
  if (!project.exists(path)) throw new SnippetError(`${path} does not exist.`);
  const text = project.read(path);
  if (name === undefined) return withoutHeader(text).replace(/\n$/, '');

  const found = declaration(text, name);
  if (found === undefined) throw new SnippetError(`${path} does not declare ${name}.`);
  return found;
}

/** A declaration such as `Pool`, or a member such as `Pools.free`, with its comment. */
function declaration(text: string, name: string): string | undefined {
  const file = ts.createSourceFile('snippet.ts', text, ts.ScriptTarget.Latest, true);
  const [outer, member] = name.split('.') as [string, string?];
  let node: ts.Node | undefined = file.statements.find((each) => declares(each, outer));
  if (node !== undefined && member !== undefined) {
    node = ts.forEachChild(node, (each) => (declares(each, member) ? each : undefined));
  }
  if (node === undefined) return undefined;

  const start = node.getStart(file, true);
  const { character: indent } = file.getLineAndCharacterOfPosition(start);
  return text.slice(start, node.end).replaceAll(`\n${' '.repeat(indent)}`, '\n');
}

function declares(node: ts.Node, name: string): boolean {
  if (ts.isVariableStatement(node)) {
    return node.declarationList.declarations.some((each) => declares(each, name));
  }
  return (node as ts.NamedDeclaration).name?.getText() === name;
}
