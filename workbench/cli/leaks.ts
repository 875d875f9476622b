import { type Command, InvalidArgumentError } from 'commander';
import type { LeaksOptions } from './find-leaks';
import { pythonOption, referenceOption, timeLimitOption } from './options';

export function addLeaksCommand(program: Command): void {
  program
    .command('leaks')
    .description("report a Python program's cycles, and what keeps its objects alive")
    .argument('<file>', 'the Python program')
    .addOption(pythonOption())
    .addOption(referenceOption())
    .addOption(timeLimitOption())
    .option('--out <file.svg>', 'draw the report as graphs', svgPath)
    .action(async (file: string, options: LeaksOptions) => {
      const { findLeaks } = await import('./find-leaks.js');
      process.exitCode = await findLeaks(file, options);
    });
}

function svgPath(path: string): string {
  if (!/\.svg$/i.test(path)) throw new InvalidArgumentError('It must end in .svg.');
  return path;
}
