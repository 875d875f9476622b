import { numberOf } from '../course/lookup';
import { MANIFEST } from '../course/manifest';
import type { Project } from '../lessons/project';
import { ARTICLES, type Claim, UNTESTED } from './claims';

export const CLAIMS_PAGE = 'docs/claims.md';

/** A test's title that begins with ids, as in `'[A14] [B13] generation 1 is…'`. */
const TAGGED_TITLE = /(['"`])((?:\[[A-D]\d+\] )+)(.*?)\1/g;

const INTRODUCTION = `# The articles' claims

<!-- Made by \`npm run lessons\` from workbench/claims/claims.ts and the tests' titles. -->

The workbook grew from four articles on Python's memory. Each of their claims was checked on a real
interpreter, and has a test whose title begins with its id. \`npx jest -t B18\` runs one on your code.

| Verdict | Meaning | Its test asserts |
| --- | --- | --- |
| exact | It reproduces. | The article's figure |
| start-up | The figure depends on what start-up or earlier code left behind. | The invariant behind it |
| erratum | It is wrong or misleading. | The true behaviour, which the lesson teaches |
`;

/** The page that lists each claim with its verdict and test, and the claims that lack a test. */
export function claimsPage(project: Project): { text: string; faults: string[] } {
  const tests = taggedTests(project);
  const sections = ARTICLES.map(({ title, language, release, claims }) =>
    [
      `## The article in ${language}\n\n${title}. Checked on CPython ${release}.\n`,
      '| Id | Claim | Verdict | Test |\n| --- | --- | --- | --- |',
      ...claims.map((claim) => row(claim, tests)),
      '',
    ].join('\n'),
  );
  const ids = ARTICLES.flatMap(({ claims }) => claims.map(([id]) => id));
  const faults = [
    ...ids
      .filter((id) => !tests.has(id) && !UNTESTED.has(id))
      .map((id) => `Claim ${id} has no test.`),
    ...[...tests.keys()]
      .filter((id) => !ids.includes(id))
      .map((id) => `A test names ${id}, which is no claim.`),
  ];
  return { text: [INTRODUCTION, ...sections].join('\n'), faults };
}

function row([id, verdict, claim, truth]: Claim, tests: ReadonlyMap<string, string>): string {
  const lesson = UNTESTED.get(id);
  const test =
    lesson === undefined
      ? tests.get(id)
      : `Not tested: see [the lesson](../chapters/${lesson}/README.md).`;
  return `| ${id} | ${claim} | **${verdict}**${truth === undefined ? '' : `. ${truth}`} | ${test} |`;
}

/** For each id, a link to the first test that has it. */
function taggedTests(project: Project): Map<string, string> {
  const tests = new Map<string, string>();
  for (const chapter of MANIFEST) {
    const folder = `tests/${chapter.id}`;
    for (const file of project.list(folder).filter((name) => name.endsWith('.ts'))) {
      for (const [, , tags, title] of project.read(`${folder}/${file}`).matchAll(TAGGED_TITLE)) {
        const words = title.replace(/\$\{.*?\}|%[sid]\b/g, '…').replace(/[[\]_*|]/g, '\\$&');
        const link = `Chapter ${numberOf(chapter)}: [${words}](../${folder}/${file})`;
        for (const id of tags.match(/[A-D]\d+/g)!) if (!tests.has(id)) tests.set(id, link);
      }
    }
  }
  return tests;
}
