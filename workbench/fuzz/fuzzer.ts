import { PROFILES, type Version } from '#given';
import { type Choose, chooser, pickFrom } from '../differential/grammar';
import type { PythonParser } from '../interpreter';
import type { Sample } from './corpus';
import { mutate } from './mutate';
import { oddCalls } from './odd-calls';
import { oddSyntax } from './odd-syntax';
import { type Outcome, runTrial } from './trial';

/** How many programs of each kind there are in a round. Each kind then takes about as long. */
export const ROUND = { mutants: 1, syntax: 10, calls: 1 } as const;

export type Kind = keyof typeof ROUND;

const CONDITIONS = { steps: 500_000, seconds: 60 };

/** Writes bad programs for one version, and runs them. */
export class Fuzzer {
  private readonly writers: Record<Kind, (choose: Choose) => string>;

  constructor(
    private readonly version: Version,
    private readonly parser: PythonParser,
    corpus: readonly Sample[],
  ) {
    const samples = corpus.filter(({ versions }) => versions.includes(version));
    let calls: ReturnType<typeof oddCalls> | undefined;
    this.writers = {
      mutants: (choose) => mutate(pickFrom(samples, choose).source.toString('latin1'), choose),
      syntax: (choose) => oddSyntax(PROFILES[version], choose),
      calls: (choose) => (calls ??= oddCalls(version, parser))(choose),
    };
  }

  /** The programs of one kind that belong to a seed. */
  write(kind: Kind, seed: number): Buffer[] {
    const choose = chooser(seed);
    return Array.from({ length: ROUND[kind] }, () =>
      Buffer.from(this.writers[kind](choose), 'latin1'),
    );
  }

  run(source: Uint8Array): Outcome {
    return runTrial(source, this.version, this.parser, CONDITIONS);
  }
}
