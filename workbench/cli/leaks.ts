import { type Command, InvalidArgumentError, Option } from 'commander';
import { DEFAULT_VERSION, VERSIONS } from '#given';
import type { LeaksOptions } from './find-leaks';

export function addLeaksCommand(program: Command): void {
  program
    .command('leaks')
    .description("report a Python program's cycles, and what keeps its objects alive")
    .argument('<file>', 'the Python program')
    .addOption(
      new Option('--python <version>', 'the CPython to model')
        .choices(VERSIONS)
        .default(DEFAULT_VERSION),
    )
    .option('--reference', 'use the reference for every chapter', false)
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
