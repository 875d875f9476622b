import type { Command } from 'commander';
import { EXIT } from './exit-codes';

export function addInstallCommands(program: Command): void {
  program
    .command('init')
    .description('make your own copy of the workbook')
    .argument('<folder>', 'a new or empty folder')
    .action((folder: string) => install('init', folder));

  program
    .command('update')
    .description('bring this release into your copy of the workbook, and keep your edits')
    .argument('[folder]', 'the workbook', '.')
    .action((folder: string) => install('update', folder));
}

async function install(command: 'init' | 'update', folder: string): Promise<void> {
  // Loaded only now, so that the other commands start without zlib and crypto.
  const { InstallError, ...commands } = await import('../install/index.js');
  try {
    console.log(commands[command](folder, __dirname));
  } catch (error) {
    const fromSystem = (error as NodeJS.ErrnoException).syscall !== undefined;
    if (!fromSystem && !(error instanceof InstallError)) throw error;
    console.error(`heap-kata: ${(error as Error).message}`);
    process.exitCode = EXIT.refused;
  }
}
