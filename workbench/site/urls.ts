// Where each thing is on the site. These URLs begin at its root, and `relativeUrl` makes them
// work under any sub-path.
import { posix } from 'node:path';
import type { Chapter } from '../course/chapter';
import { MANIFEST } from '../course/manifest';

export const HOME_FILE = 'docs/index.md';
export const HOME_URL = '/';
export const API_URL = '/api/';
export const PLAYGROUND_URL = '/playground/';
export const VERSIONS_URL = '/manual/version-differences.html';
export const SOURCE_URL = '/source/';

export function lessonFile({ id }: Chapter): string {
  return `chapters/${id}/README.md`;
}

export function hintsFile({ id }: Chapter): string {
  return `chapters/${id}/hints.md`;
}

export function lessonUrl({ id }: Chapter): string {
  return `/chapters/${id}/`;
}

export function hintsAnchor(task: number): string {
  return `hints-for-task-${task}`;
}

export function isImage(path: string): boolean {
  return /\.(svg|png|jpe?g|gif|webp)$/.test(path);
}

/** The place of one of the project's files or folders, and of a heading in it. */
export function urlOfFile(path: string, anchor?: string): string {
  const hinted = MANIFEST.find((chapter) => path === hintsFile(chapter));
  if (hinted !== undefined) return `${lessonUrl(hinted)}#${anchor ?? hintsAnchor(1)}`;
  return pageOfFile(path) + (anchor === undefined ? '' : `#${anchor}`);
}

function pageOfFile(path: string): string {
  const chapter = MANIFEST.find((each) => [lessonFile(each), `chapters/${each.id}`].includes(path));
  if (chapter !== undefined) return lessonUrl(chapter);
  if (path === HOME_FILE) return HOME_URL;
  if (isImage(path)) return `/${path}`;
  const manual = /^docs\/([^/]+)\.md$/.exec(path);
  if (manual !== null) return `/manual/${manual[1]}.html`;
  // Static hosts hide names that begin with a dot.
  return `${SOURCE_URL}${path.replace(/(^|\/)\./g, '$1dot-')}.html`;
}

export function isExternal(url: string): boolean {
  return /^([a-z][a-z+.-]*:|\/\/)/i.test(url);
}

/** The file that a server sends for a URL. */
export function fileOfUrl(url: string): string {
  return url.endsWith('/') ? `${url}index.html` : url;
}

/** A URL from the site's root, as a page must write it. */
export function relativeUrl(page: string, url: string): string {
  const [, path, rest] = /^([^?#]*)(.*)$/s.exec(url)!;
  if (path === page && rest.startsWith('#')) return rest;
  const relative = posix.relative(posix.dirname(fileOfUrl(page)), posix.dirname(fileOfUrl(path)));
  const name = path.slice(path.lastIndexOf('/') + 1);
  return ((relative === '' ? name : `${relative}/${name}`) || './') + rest;
}
