import { Command } from 'commander';
import { description, name, version } from '../../package.json';
import { EXIT } from './exit-codes';
import { addInstallCommands } from './install-commands';
import { addLearnerCommands } from './learner-commands';
import { addProgramCommands } from './program-commands';
import { addTeachingCommands } from './teaching-commands';

const program = new Command(name)
  .description(description)
  .version(version)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT.refused));

addProgramCommands(program);
addTeachingCommands(program);
addLearnerCommands(program);
addInstallCommands(program);

/** Runs the command on its arguments. It sets `process.exitCode`. */
export async function main(argv: readonly string[]): Promise<void> {
  await program.parseAsync(argv, { from: 'user' });
}
