/** How often each mutant's place was reached, by the mutant's id. */
type Hits = Record<string, number>;

/** What instrumented code finds in the global `__stryker__`. Stryker fixes the public names. */
export class Switchboard {
  /** The instrumented code counts its hits here: under `currentTestId`, or else as static. */
  readonly mutantCoverage = { static: {} as Hits, perTest: {} as Record<string, Hits> };
  currentTestId: string | undefined;

  /** The switches passed since `allow`. Unlike a time, it is the same on every machine. */
  steps = 0;
  private limit = Infinity;
  private mutant: string | null = null;

  /** Every switch reads this, so it is where an endless loop is stopped. */
  get activeMutant(): string | null {
    if (++this.steps > this.limit) throw new Error('The mutant does not stop.');
    return this.mutant;
  }

  get overran(): boolean {
    return this.steps > this.limit;
  }

  activate(mutant: string | null): void {
    this.mutant = mutant;
  }

  allow(steps: number): void {
    this.steps = 0;
    this.limit = steps;
  }
}
