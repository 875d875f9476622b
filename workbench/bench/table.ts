export function printRow(label: string, ...cells: string[]): void {
  console.log(label.padEnd(17) + cells.map((cell) => cell.padStart(16)).join(''));
}

export function median(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

export function judge(holds: boolean, finding: string, goal: string): void {
  console.log(`${finding}, which ${holds ? 'meets' : 'misses'} the goal of ${goal}.`);
}
