import type { CheerioAPI } from 'cheerio';
import type { Chapter } from '../course/chapter';
import { type Hint, parseHints } from '../course/hints';
import { chapterTitle, filesOf, numberOf, taskNumbersOf } from '../course/lookup';
import { taskTitle } from '../course/titles';
import { type Example, examplesOf } from '../lessons/examples';
import { parsePage } from '../lessons/markdown';
import type { CrossReferences } from './api/cross-references';
import type { Context } from './context';
import { Html, link, markup, separated } from './html';
import { nameOf } from './listing';
import { renderMarkdown } from './markdown';
import type { Page } from './page';
import { hintsAnchor, hintsFile, lessonFile, lessonUrl } from './urls';

export function lessonPage(chapter: Chapter, references: CrossReferences, context: Context): Page {
  const file = lessonFile(chapter);
  const text = context.project.read(file);
  const $ = renderMarkdown(text, file, context);
  const page = { title: chapterTitle(chapter), url: lessonUrl(chapter) };

  $('h1')
    .html(markup`<span class="eyebrow">Chapter ${numberOf(chapter)}</span> ${chapter.title}`.text)
    .after(summary(chapter, references, context).text);
  references.connect($, chapter);
  addHints($, chapter, context);
  $('#invariants').nextUntil('h2', 'ol').addClass('invariants');
  addReveals($, examplesOf(parsePage(text), context.project));
  return { ...page, kind: 'lesson', body: new Html($.html()) };
}

function summary(chapter: Chapter, references: CrossReferences, { linkTo }: Context): Html {
  const files = filesOf(chapter).map((title) =>
    link({ title, url: linkTo(`chapters/${chapter.id}/${title}`) }),
  );
  const contract = references.contractUrl(chapter);
  return markup`<p class="facts"><span>${chapter.tasks.length} tasks</span>
<span>In ${separated(files)}</span>
${contract && markup`<span>${link({ title: 'The contract', url: contract })}</span>`}</p>`;
}

/** Lets the reader settle a prediction by running its program in the page, in each way that is asked. */
function addReveals($: CheerioAPI, examples: ReadonlyMap<string, Example>): void {
  for (const program of $('#predict').nextUntil('h2', '.listing.python')) {
    const outputs = examples.get(program.attribs['data-file'])?.runs.map(
      (
        run,
      ) => markup`<pre class="live" role="log" tabindex="0" aria-label="The model on ${nameOf(run)} prints"
data-version="${run.version}" data-collector="${run.collector}" hidden></pre>`,
    );
    $(program).append(
      markup`<div class="trial scripted">
<button class="reveal">Made your prediction? Run it here</button>${outputs}</div>`.text,
    );
  }
}

/** Ends each task's section with its hints. */
function addHints($: CheerioAPI, chapter: Chapter, context: Context): void {
  const file = hintsFile(chapter);
  const text = context.project.read(file);
  const titles = $('h2')
    .toArray()
    .filter((heading) => /^Task \d+: /.test($(heading).text()));

  // Each rung is inside the one before, so it can be reached only by way of that.
  const ladder = ([hint, ...rest]: readonly Hint[], rung: number): Html | undefined =>
    hint &&
    markup`<details><summary><b>Hint ${rung}</b> ${hint.summary}</summary>
${new Html(renderMarkdown(hint.text, file, context).html())}${ladder(rest, rung + 1)}</details>`;

  for (const task of taskNumbersOf(chapter)) {
    const hints = parseHints(text, chapter, task) ?? [];
    const label = `Hints for ${taskTitle(chapter, task)}`;
    $(titles[task - 1])
      .addClass('task')
      .nextUntil('h2')
      .last()
      .after(
        markup`<div class="hints" role="group" aria-label="${label}" id="${hintsAnchor(task)}">${ladder(hints, 1)}</div>`
          .text,
      );
  }
}
