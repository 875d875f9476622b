export function printRow(label: string, ...cells: string[]): void {
  console.log(label.padEnd(16) + cells.map((cell) => cell.padStart(15)).join(''));
}
