import { load } from 'cheerio/slim';
import { fileOfUrl, isExternal, PLAYGROUND_URL } from './urls';

/** A site's files, by their URLs from its root. Only pages need their text. */
export type SiteFiles = ReadonlyMap<string, string>;

/** Stands for wherever the site is served from, so that a link which climbs out of it shows. */
const BASE = 'https://site.invalid/sub-path';

/** Finds broken links and anchors, ids used twice, and anything loaded from another host. */
export function siteFaults(files: SiteFiles): string[] {
  const pages = new Map(
    [...files].filter(([url]) => url.endsWith('.html')).map(([url, text]) => [url, scan(text)]),
  );

  const faultOf = (from: string, target: string): string | undefined => {
    const { origin, pathname, hash } = new URL(target, BASE + from);
    if (!(origin + pathname).startsWith(`${BASE}/`)) return 'leads out of the site';
    const file = fileOfUrl(decodeURIComponent((origin + pathname).slice(BASE.length)));
    if (!files.has(file)) return 'leads to no file';
    // The playground's fragment is a program, not an anchor.
    if (hash === '' || file === fileOfUrl(PLAYGROUND_URL)) return undefined;
    const isThere = pages.get(file)?.ids.includes(decodeURIComponent(hash.slice(1)));
    return isThere ? undefined : 'names no anchor';
  };

  return [...pages].flatMap(([url, { ids, links, loads }]) => {
    const local = [...new Set([...links, ...loads])].filter((target) => !isExternal(target));
    const faults = [
      ...ids.filter((id, index) => ids.indexOf(id) < index).map((id) => `#${id} is there twice`),
      ...loads
        .filter((target) => isExternal(target) && !target.startsWith('data:'))
        .map((target) => `${target} is loaded from another host`),
      ...local.flatMap((target) => {
        const fault = faultOf(url, target);
        return fault === undefined ? [] : `${target} ${fault}`;
      }),
    ];
    return faults.map((fault) => `${url.slice(1)}: ${fault}.`);
  });
}

function scan(text: string): Record<'ids' | 'links' | 'loads', string[]> {
  const $ = load(text);
  const values = (tag: string, name: string): string[] =>
    $(`${tag}[${name}]`)
      .toArray()
      .map((element) => $(element).attr(name)!);
  return {
    ids: values('', 'id'),
    links: values('a', 'href'),
    loads: [...values('link', 'href'), ...values('', 'src')],
  };
}
