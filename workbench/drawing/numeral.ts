/** A number with commas between its thousands, whatever the machine's locale. */
export function numeral(value: number): string {
  return value.toLocaleString('en-GB');
}
