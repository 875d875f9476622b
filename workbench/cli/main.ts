import { Command, Option } from 'commander';
import { DEFAULT_VERSION, VERSIONS } from '#given';
import { description, name, version } from '../../package.json';
import { EXIT } from './exit-codes';
import { run, type RunOptions } from './run';

const program = new Command(name)
  .description(description)
  .version(version)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.refused));

program
  .command('run')
  .description('run a Python program on your finished chapters, and the reference for the rest')
  .argument('<file>', 'the Python program')
  .addOption(
    new Option('--python <version>', 'the CPython to model')
      .choices(VERSIONS)
      .default(DEFAULT_VERSION),
  )
  .option('--reference', 'use the reference for every chapter', false)
  .action(async (file: string, options: RunOptions) => {
    process.exitCode = await run(file, options);
  });

void program.parseAsync();
