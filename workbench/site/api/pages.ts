import { posix } from 'node:path';
import { chapterTitle } from '../../course/lookup';
import type { Context } from '../context';
import { type Html, link, markup, separated } from '../html';
import { renderComment } from '../markdown';
import type { Page } from '../page';
import { API_URL, lessonUrl, VERSIONS_URL } from '../urls';
import { chapterOf, type CrossReferences } from './cross-references';
import type { Item, Module } from './model';

const GROUPS = [
  {
    title: 'Contracts',
    folder: 'contracts',
    about: 'What you implement in each chapter, and the hooks by which it calls the later ones.',
  },
  { title: 'Records', folder: 'records', about: 'The data that your code reads and changes.' },
  { title: 'The rest', folder: '.', about: 'Versions, errors and the operating system.' },
];

/** A longer list of the sections that name an item would help nobody. */
const MOST_MENTIONS = 4;

/** The index of the API reference, and then a page for each module. */
export function apiPages(
  modules: readonly Module[],
  references: CrossReferences,
  context: Context,
): Page[] {
  const groups = GROUPS.map((group) => ({
    ...group,
    modules: modules.filter(({ name }) => posix.dirname(name) === group.folder),
  }));
  const sections = groups.map(
    (group) => markup`<h2 id="${group.title.toLowerCase().replace(' ', '-')}">${group.title}</h2>
<p>${group.about}</p><dl class="index">${group.modules.map(indexEntry)}</dl>`,
  );
  const body = markup`<h1>API reference</h1>
<p>A chapter imports one module, <code>#given</code>. These pages list all that it exports. They say
what each function must do and leave out how, so they give no solution away.</p>${sections}`;
  return [
    { kind: 'api', title: 'API reference', url: API_URL, body, unlisted: true },
    ...groups.flatMap((group) => group.modules.map((each) => page(each, references, context))),
  ];
}

function titleOf(module: Module): string {
  const chapter = chapterOf(module);
  if (chapter !== undefined) return chapterTitle(chapter);
  const words = posix.basename(module.name).replaceAll('-', ' ');
  return words[0].toUpperCase() + words.slice(1);
}

function indexEntry(module: Module): Html {
  const items = module.items.map(({ name, url }) => link({ title: name, url }));
  return markup`<dt>${link({ title: titleOf(module), url: module.url })}</dt><dd>${separated(items)}</dd>`;
}

function page(module: Module, references: CrossReferences, context: Context): Page {
  const describe = (item: Item): Html => {
    const mentions = references.mentionsOf(item).slice(0, MOST_MENTIONS);
    const urlOf = (name: string): string | undefined =>
      name === item.name ? undefined : references.urlOfExport(name);
    return markup`${context.highlight(item.declaration, 'ts', urlOf)}${renderComment(item.comment)}
${mentions.length > 0 && markup`<p class="mentions">${separated(mentions.map(link), ' · ')}</p>`}`;
  };
  const member = (item: Item): Html =>
    markup`<div class="member" id="${item.id}" data-name="${item.id}">${describe(item)}</div>`;
  const section = (item: Item): Html =>
    markup`<h2 id="${item.id}">${item.name}</h2><div class="export">${describe(item)}</div>${item.members.map(member)}`;

  const chapter = chapterOf(module);
  const file = `chapters/given/${module.name}.ts`;
  const facts = [
    chapter && { title: 'The lesson', url: lessonUrl(chapter) },
    module.name === 'profiles' && { title: 'Each version’s values', url: VERSIONS_URL },
    context.project.exists(file) && { title: `${module.name}.ts`, url: context.linkTo(file) },
  ].map((fact) => fact && markup`<span>${link(fact)}</span>`);
  const title = titleOf(module);
  const body = markup`<h1><span class="eyebrow">API reference</span> ${title}</h1>
<p class="facts">${facts}</p>${module.items.map(section)}`;
  return { kind: 'api', title, url: module.url, body };
}
