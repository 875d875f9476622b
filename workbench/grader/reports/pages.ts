import { type ChapterScore, type Report, round, type TaskScore } from '../score';
import { type Html, markup, page } from './html';
import type { Row } from './row';

const BANDS = 10;
const MOST_FAILED_SHOWN = 10;

export function feedbackPage({ student, late, score, max, notes, chapters }: Report): string {
  return page(
    student,
    markup`<p><strong>${score} of ${max} points.</strong> A task scores when all of its tests pass.
${late && 'The work is marked as late. No points were taken off for that.'}</p>
${notesList(notes)}
${chapters.map(chapterSection)}`,
  );
}

function notesList(notes: readonly (string | Html)[]): Html | false {
  const items = notes.map((note) => markup`<li>${note}</li>`);
  return items.length > 0 && markup`<ul class="notes">${items}</ul>`;
}

function chapterSection({ id, title, score, max, tasks }: ChapterScore): Html {
  return markup`<h2>${Number.parseInt(id)}. ${title}: ${score} of ${max}</h2>
<table>${tasks.map((task, index) => taskRow(task, tasks[index - 1]))}</table>\n`;
}

function taskRow(task: TaskScore, previous: TaskScore | undefined): Html {
  const { title, passed, score, max, reason, tests } = task;
  const passes = tests.filter(({ status }) => status === 'passed').length;
  const verdict = passed ? 'passed' : 'failed';
  const why =
    reason === previous?.reason
      ? markup`<div class="soft">For the same reason.</div>`
      : markup`<pre>${reason ?? ''}</pre>`;
  return markup`<tr>
<td class="number ${verdict}">${verdict}</td>
<td>${title} ${tests.length > 0 && markup`<span class="soft">(${passes} of ${tests.length} tests)</span>`}
${!passed && why}</td>
<td class="number">${score} of ${max}</td>
</tr>`;
}

/** `failures` has, for each task's name, how many students failed it. */
export function classPage(rows: readonly Row[], failures: ReadonlyMap<string, number>): string {
  const totals = rows.map(({ total }) => total).sort((a, b) => a - b);
  const middle = (totals.length - 1) / 2;
  const median = round((totals[Math.floor(middle)] + totals[Math.ceil(middle)]) / 2);
  const mean = round(totals.reduce((sum, total) => sum + total) / totals.length);
  const mostFailed = [...failures].filter(([, count]) => count > 0).sort((a, b) => b[1] - a[1]);
  const notes = rows.flatMap((row) => row.notes.map((note) => markup`${link(row)}: ${note}`));
  return page(
    'Class results',
    markup`<p>Submissions: ${rows.length}. Median: ${median} of ${rows[0].max} points. Mean: ${mean}.</p>
<h2>Students by share of the points</h2>
${bars(distribution(rows))}
<h2>Most-failed tasks</h2>
${mostFailed.length > 0 ? bars(mostFailed.slice(0, MOST_FAILED_SHOWN), rows.length) : markup`<p>None.</p>`}
${notes.length > 0 && markup`<h2>To check by hand</h2>${notesList(notes)}`}
<h2>Points by chapter</h2>
${studentsTable(rows)}`,
  );
}

function distribution(rows: readonly Row[]): [string, number][] {
  const bandOf = ({ total, max }: Row): number =>
    Math.min(Math.floor((BANDS * total) / (max || 1)), BANDS - 1);
  return Array.from({ length: BANDS }, (_, band): [string, number] => {
    const from = (100 * band) / BANDS;
    const label =
      band === BANDS - 1 ? `${from}% to 100%` : `${from}% to under ${from + 100 / BANDS}%`;
    return [label, rows.filter((row) => bandOf(row) === band).length];
  }).reverse();
}

function bars(
  counts: readonly [string, number][],
  longest = Math.max(...counts.map(([, count]) => count)),
): Html {
  const lines = counts.map(
    ([label, count]) => markup`<tr><td>${label}</td><td class="number">${count}</td>
<td class="chart"><div class="bar" style="width: ${round((100 * count) / longest)}%"></div></td></tr>`,
  );
  return markup`<table>${lines}</table>`;
}

function studentsTable(rows: readonly Row[]): Html {
  const headings = Object.keys(rows[0].chapters).map(
    (id) => markup`<th class="number" title="${id}">${Number.parseInt(id)}</th>`,
  );
  const lines = rows.map((row) => {
    const points = [...Object.values(row.chapters), row.total];
    return markup`<tr><td>${link(row)}${row.late && ' (late)'}</td>
${points.map((each) => markup`<td class="number">${each}</td>`)}</tr>\n`;
  });
  return markup`<div class="wide"><table>
<tr><th>Student</th>${headings}<th class="number">Total</th></tr>
${lines}</table></div>`;
}

function link({ feedback, student }: Row): Html {
  return markup`<a href="${encodeURI(feedback)}">${student}</a>`;
}
