import { isPython } from './lookup';

/** A call of `todo` that is left in a learner's file or, in Python, a `# TODO task 3` line. */
export interface Todo {
  /** From 1. */
  readonly line: number;
  /** Undefined if the learner has changed the call's arguments. */
  readonly task: number | undefined;
}

// Comments and strings are matched only so that the search steps over them.
const TOKENS = new RegExp(
  [
    /\/\/.*|\/\*[^]*?\*\//,
    /'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`(?:\\[^]|[^`\\])*`/,
    /(?<call>(?<![\w$.#])todo\s*\()(?:\s*['"][\w-]*['"],\s*(?<task>\d+))?/,
  ]
    .map((part) => part.source)
    .join('|'),
  'g',
);

const PYTHON_TODO = /^(?<call># TODO task (?<task>\d+))/gm;

/** Finds the calls without parsing, so that it also answers for a file that does not compile. */
export function findTodos(source: string, file = ''): Todo[] {
  return [...source.matchAll(isPython(file) ? PYTHON_TODO : TOKENS)]
    .filter((match) => match.groups?.call !== undefined)
    .map(({ index, groups }) => ({
      line: source.slice(0, index).split('\n').length,
      task: groups?.task === undefined ? undefined : Number(groups.task),
    }));
}
