// Reads chapters/given with typedoc, and keeps what the pages need.
import { posix } from 'node:path';
import type { Comment, DeclarationReflection } from 'typedoc';
import type ts from 'typescript';
import { API_URL } from '../urls';
import { declarationOf } from './declarations';

/** Something that `#given` exports, or a member of it. */
export interface Item {
  readonly name: string;
  /** Its anchor, such as `Cycles` or `Cycles.track`. */
  readonly id: string;
  readonly url: string;
  /** How it is declared, without any body. */
  readonly declaration: string;
  /** In Markdown. */
  readonly comment: string;
  readonly members: readonly Item[];
}

/** The items that share a page: those of one file, or all of the profiles'. */
export interface Module {
  /** From `chapters/given`, as in `contracts/04-cycles`. */
  readonly name: string;
  readonly url: string;
  readonly items: readonly Item[];
}

export interface Api {
  readonly modules: readonly Module[];
  /** The compiler's view of the same files, and the file that exports them. */
  readonly program: ts.Program;
  readonly entry: ts.SourceFile;
}

export async function readApi(root: string): Promise<Api> {
  const { Application } = await import('typedoc');
  const app = await Application.bootstrap({ options: `${root}/workbench/site/api/typedoc.json` });
  const entryPoints = app.getEntryPoints();
  if (entryPoints === undefined || app.logger.hasErrors()) {
    throw new Error('typedoc cannot read chapters/given.');
  }
  const project = app.converter.convert(entryPoints);
  app.validate(project);
  if (app.logger.hasWarnings()) throw new Error('typedoc found a fault in a doc comment.');

  const exported = project.children ?? [];
  const modules = [...new Set(exported.map(moduleOf))].sort().map((name) => ({
    name,
    url: moduleUrl(name),
    items: exported.filter((each) => moduleOf(each) === name).map(itemOf),
  }));
  return { modules, program: entryPoints[0].program, entry: entryPoints[0].sourceFile };
}

function moduleOf({ sources }: DeclarationReflection): string {
  const path = sources![0].fullFileName.split('chapters/given/').at(-1)!;
  return path.startsWith('profiles') ? 'profiles' : path.replace(/\.ts$/, '');
}

function moduleUrl(name: string): string {
  return `${API_URL}${posix.basename(name)}.html`;
}

/** A reflection and those around it, from the export inwards. */
function lineageOf(reflection: DeclarationReflection): DeclarationReflection[] {
  const { parent } = reflection;
  return parent?.isDeclaration() ? [...lineageOf(parent), reflection] : [reflection];
}

function urlOf(reflection: DeclarationReflection): string {
  return `${moduleUrl(moduleOf(lineageOf(reflection)[0]))}#${reflection.getFullName()}`;
}

function itemOf(reflection: DeclarationReflection): Item {
  const { name, children = [], comment } = reflection;
  // A member that comes from another export is described there.
  const own = children.filter(
    ({ inheritedFrom }) =>
      inheritedFrom === undefined ||
      (inheritedFrom.reflection === undefined && inheritedFrom.package !== 'typescript'),
  );
  return {
    name,
    id: reflection.getFullName(),
    url: urlOf(reflection),
    declaration: declarationOf(reflection),
    comment: commentOf(comment ?? reflection.getAllSignatures()[0]?.comment),
    members: own.map(itemOf),
  };
}

function commentOf(comment: Comment | undefined): string {
  const parts = (comment?.summary ?? []).map((part) => {
    if (part.kind !== 'inline-tag') return part.text;
    const { target, text } = part;
    const isExport = typeof target === 'object' && 'isDeclaration' in target;
    return isExport && target.isDeclaration() ? `[\`${text}\`](${urlOf(target)})` : `\`${text}\``;
  });
  return parts.join('');
}
