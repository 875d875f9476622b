// What the scripts that test with a seed have in common.
import { randomInt } from 'node:crypto';
import { Command, InvalidArgumentError, Option } from 'commander';
import { type Version, VERSIONS } from '#given';

export interface SeededOptions {
  readonly seed: number;
  readonly python?: Version;
}

export function seededCommand(script: string, description: string): Command {
  const seed = new Option('--seed <s>', 'the first seed').argParser(wholeNumber);
  return new Command(`npm run ${script} --`)
    .description(description)
    .addOption(seed.default(randomInt(1e8), 'a random one'))
    .addOption(new Option('--python <version>', 'only this version').choices(VERSIONS))
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));
}

export function versionsIn({ python }: SeededOptions): readonly Version[] {
  return python ? [python] : VERSIONS;
}

export function wholeNumber(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number of at most nine digits.');
}

/** Runs a script, which exits with 2 if it cannot do its job. */
export function start<Options>(command: Command, main: (options: Options) => Promise<void>): void {
  command
    .action(main)
    .parseAsync()
    .catch((error: Error) => {
      console.error(error.message);
      process.exitCode = 2;
    });
}
