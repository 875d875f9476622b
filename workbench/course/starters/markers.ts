// Reads the comments that mark a solution's tasks. docs/writing-a-chapter.md describes them.

export interface Region {
  readonly kind: 'task' | 'helper' | 'adds';
  readonly task: number;
}

export interface MarkedLine {
  /** The line without its marker, or undefined if the marker is all there is. */
  readonly text: string | undefined;
  /** The regions that the line is inside. It exists only once all of their tasks are written. */
  readonly regions: readonly Region[];
  readonly opens?: Region;
}

export function readMarkers(solution: string): MarkedLine[] {
  const open: Region[] = [];
  const lines = solution.split(/\r?\n/).map((text, index): MarkedLine => {
    const regions = [...open];
    const start = /^\s*(?:\/\/|#) #region (task|helper|adds) (\d+)\s*$/.exec(text);
    if (start !== null) {
      const opens = { kind: start[1] as Region['kind'], task: Number(start[2]) };
      open.push(opens);
      return { text: undefined, regions, opens };
    }
    if (/^\s*(?:\/\/|#) #endregion\s*$/.test(text) && open.pop() !== undefined) {
      return { text: undefined, regions };
    }
    if (/(\/\/|#) #(end)?region/.test(text)) {
      throw new Error(`Line ${index + 1}: "${text.trim()}" is not a marker, or closes nothing.`);
    }
    const single = /^(.*\S)\s+\/\/ task (\d+)\s*$/.exec(text);
    if (single === null) return { text, regions };
    return { text: single[1], regions: [...regions, { kind: 'adds', task: Number(single[2]) }] };
  });
  if (open.length > 0) throw new Error(`A region of task ${open[0].task} is never closed.`);
  return lines;
}
