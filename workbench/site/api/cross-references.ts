import type { CheerioAPI } from 'cheerio';
import type { Chapter } from '../../course/chapter';
import { numberOf } from '../../course/lookup';
import { MANIFEST } from '../../course/manifest';
import { type Link, markup } from '../html';
import { lessonUrl } from '../urls';
import type { Item, Module } from './model';

/** The chapter whose contract a module is. */
export function chapterOf({ name }: Module): Chapter | undefined {
  return MANIFEST.find(({ id }) => name === `contracts/${id}`);
}

/** Links the names in a lesson to the API reference, and remembers the way back. */
export class CrossReferences {
  private readonly exports: ReadonlyMap<string, Item>;
  private readonly mentions = new Map<Item, Link[]>();

  constructor(private readonly modules: readonly Module[]) {
    this.exports = new Map(modules.flatMap(({ items }) => items.map((item) => [item.name, item])));
  }

  readonly urlOfExport = (name: string): string | undefined => this.exports.get(name)?.url;

  contractUrl(chapter: Chapter): string | undefined {
    return this.contractOf(chapter)?.url;
  }

  /** The sections that name an item, in the lessons connected so far. */
  mentionsOf(item: Item): readonly Link[] {
    return this.mentions.get(item) ?? [];
  }

  /** Links the first mention of each item in each section. */
  connect($: CheerioAPI, chapter: Chapter): void {
    const members = this.contractOf(chapter)?.items.flatMap((item) => item.members) ?? [];
    let section = { title: `Chapter ${numberOf(chapter)}`, url: lessonUrl(chapter) };
    let isTask = false;

    for (const element of $('h2, code').not('pre code, a code, h2 code, summary code')) {
      const text = $(element).text();
      if (element.tagName === 'h2') {
        isTask = text.startsWith('Task ');
        const url = `${lessonUrl(chapter)}#${element.attribs.id}`;
        section = { title: `Chapter ${numberOf(chapter)}, ${text}`, url };
        continue;
      }
      const name = /^(?:new )?(\w+)(?:\(.*\))?$/.exec(text)?.[1] ?? '';
      // Outside a task, a word such as `clear` is as likely to be Python's as the contract's.
      const candidates = isTask ? members.filter((member) => member.name === name) : [];
      const item = this.exports.get(name) ?? (candidates.length === 1 ? candidates[0] : undefined);
      if (item === undefined || this.mentionsOf(item).includes(section)) continue;
      this.mentions.set(item, [...this.mentionsOf(item), section]);
      $(element).wrap(markup`<a class="api-link" href="${item.url}"></a>`.text);
    }
  }

  private contractOf(chapter: Chapter): Module | undefined {
    return this.modules.find((module) => chapterOf(module) === chapter);
  }
}
