import { type Command, InvalidArgumentError } from 'commander';
import { compare } from './compare';
import type { LeaksOptions } from './leaks';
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

/** `heap-kata run`, `plot`, `compare` and `leaks`. */
export function addProgramCommands(program: Command): void {
  addCommand(
    program,
    'run',
    'run a Python program on your finished chapters, and the reference for the rest',
    run,
  )
    .addOption(pythonOption())
    .addOption(collectorOption())
    .option('--check', 'stop at the first operation that corrupts the heap', false);

  addCommand(program, 'plot', "chart a Python program's modelled memory over time", plot)
    .requiredOption(
      '--out <file>',
      'a chart (.svg), or its samples (.csv)',
      pathEndingIn('.svg', '.csv'),
    )
    .addOption(repeatable(pythonOption()))
    .addOption(repeatable(thresholdOption()))
    .addOption(repeatable(collectorOption()));

  addCommand(program, 'compare', "show the four versions' output side by side", compare);

  addCommand(
    program,
    'leaks',
    "report a Python program's cycles, and what keeps its objects alive",
    leaks,
  )
    .addOption(pythonOption())
    .option('--out <file.svg>', 'draw the report as graphs', pathEndingIn('.svg'));
}

/** A command that takes a Python program, and returns an exit code. */
function addCommand<Options>(
  program: Command,
  name: string,
  summary: string,
  action: (file: string, options: Options) => Promise<number>,
): Command {
  return program
    .command(name)
    .description(summary)
    .argument('<file>', 'the Python program')
    .addOption(referenceOption())
    .addOption(timeLimitOption())
    .action(async (file: string, options: Options) => {
      process.exitCode = await action(file, options);
    });
}

/** Loaded only now, so that the other commands start without the graph layout. */
async function leaks(file: string, options: LeaksOptions): Promise<number> {
  return (await import('./leaks.js')).leaks(file, options);
}

function pathEndingIn(...endings: string[]): (path: string) => string {
  return (path) => {
    if (endings.some((ending) => path.toLowerCase().endsWith(ending))) return path;
    throw new InvalidArgumentError(`It must end in ${endings.join(' or ')}.`);
  };
}
