/** Whether a smaller program still shows the fault. */
export type StillFails = (source: string) => Promise<boolean>;

/** The lines from `start` up to `end`. */
type Span = readonly [start: number, end: number];

const CLAUSE = /^ *(except|finally|else)\b/;

/**
 * Delta debugging over statements: removes runs of them, and replaces compound statements with
 * their bodies, for as long as the program fails. Lines in `kept` stay, and before
 * the first of them only unused definitions go.
 */
export async function shrink(
  source: string,
  kept: ReadonlySet<string>,
  stillFails: StillFails,
): Promise<string> {
  let lines = source.trimEnd().split('\n');
  let smallest = source;
  const tried = new Set<string>();

  async function attempt([start, end]: Span, replacement: string[] = []): Promise<boolean> {
    const spared = lines.slice(start, end).filter((line) => kept.has(line));
    const candidate = lines.toSpliced(start, end - start, ...spared, ...replacement);
    const text = withoutUnusedDefinitions(candidate);
    if (candidate.length === lines.length || tried.has(text)) return false;
    tried.add(text);
    if (!(await stillFails(text))) return false;
    lines = candidate;
    smallest = text;
    return true;
  }

  // Working from the end keeps earlier spans valid, and removes uses before their definitions.
  async function reduce(statements: readonly Span[], mayEmpty: boolean): Promise<void> {
    if (statements.length === 0) return;
    const whole: Span = [statements[0][0], statements.at(-1)![1]];
    if (mayEmpty && (await attempt(whole))) return;
    if (statements.length > 1) {
      const half = statements.length >> 1;
      await reduce(statements.slice(half), true);
      return reduce(statements.slice(0, half), true);
    }
    const body = statementsIn(lines, [whole[0] + 1, whole[1]]);
    if (body.length === 0) return;
    const outdented = lines.slice(body[0][0], body.at(-1)![1]).map((line) => line.slice(4));
    if (/^ *(def|class) /.test(lines[whole[0]]) || !(await attempt(whole, outdented)))
      await reduce(body, false);
  }

  for (let before = Infinity; lines.length < before;) {
    before = lines.length;
    await reduce(
      statementsIn(lines, [lines.findIndex((line) => kept.has(line)), lines.length]),
      false,
    );
  }
  return smallest;
}

/** Leaving these out at once saves finding each by trial. */
function withoutUnusedDefinitions(lines: readonly string[]): string {
  let text = '';
  // A definition is used by later code, so one pass from the end finds them all.
  for (const [start, end] of statementsIn(lines, [0, lines.length]).reverse()) {
    const name = /^(?:def|class) (\w+)/.exec(lines[start])?.[1];
    if (name === undefined || new RegExp(`\\b${name}\\b`).test(text))
      text = `${lines.slice(start, end).join('\n')}\n${text}`;
  }
  return text;
}

/** The statements of the block that begins a span, each with its body and its further clauses. */
function statementsIn(lines: readonly string[], [start, end]: Span): Span[] {
  const depthOf = (index: number): number => lines[index].search(/\S/);
  const statements: [number, number][] = [];
  for (let index = start; index < end && depthOf(index) >= depthOf(start); index++) {
    if (depthOf(index) === depthOf(start) && !CLAUSE.test(lines[index]))
      statements.push([index, index + 1]);
    else statements.at(-1)![1] = index + 1;
  }
  return statements;
}
