import { Command, InvalidArgumentError } from 'commander';
import { description, name, version } from '../../package.json';
import { compare } from './compare';
import { EXIT } from './exit-codes';
import { addInstallCommands } from './install';
import { addLeaksCommand } from './leaks';
import { addLearnerCommands } from './learner-commands';
import {
  collectorOption,
  pythonOption,
  referenceOption,
  repeatable,
  thresholdOption,
  timeLimitOption,
} from './options';
import { plot } from './plot';
import { run } from './run';
import { addTeachingCommands } from './teaching';

const program = new Command(name)
  .description(description)
  .version(version)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.refused));

/** A command that takes a Python program, and returns an exit code. */
function addCommand<Options>(
  commandName: string,
  summary: string,
  action: (file: string, options: Options) => Promise<number>,
): Command {
  return program
    .command(commandName)
    .description(summary)
    .argument('<file>', 'the Python program')
    .addOption(referenceOption())
    .addOption(timeLimitOption())
    .action(async (file: string, options: Options) => {
      process.exitCode = await action(file, options);
    });
}

function plotPath(path: string): string {
  if (/\.(svg|csv)$/i.test(path)) return path;
  throw new InvalidArgumentError('It must end in .svg or .csv.');
}

addCommand(
  'run',
  'run a Python program on your finished chapters, and the reference for the rest',
  run,
)
  .addOption(pythonOption())
  .addOption(collectorOption())
  .option('--check', 'stop at the first operation that corrupts the heap', false);

addCommand('plot', "chart a Python program's modelled memory over time", plot)
  .requiredOption('--out <file>', 'a chart (.svg), or its samples (.csv)', plotPath)
  .addOption(repeatable(pythonOption()))
  .addOption(repeatable(thresholdOption()))
  .addOption(repeatable(collectorOption()));

addCommand('compare', "show the four versions' output side by side", compare);

addLeaksCommand(program);
addTeachingCommands(program);
addLearnerCommands(program);
addInstallCommands(program);

/** Runs the command on its arguments. It sets `process.exitCode`. */
export async function main(argv: readonly string[]): Promise<void> {
  await program.parseAsync(argv, { from: 'user' });
}
