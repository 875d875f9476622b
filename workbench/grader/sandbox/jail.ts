// The two ways to start a program that handles a student's code.
import { type ChildProcess, spawn, spawnSync, type StdioOptions } from 'node:child_process';
import { readFileSync, realpathSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';

export interface Command {
  readonly program: string;
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  /** A folder that it may read. */
  readonly folder?: string;
  /** Limits that the kernel enforces. */
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

export interface Prisoner {
  /** Its descriptors 0 to 3 are pipes. */
  readonly child: ChildProcess;
  /** The id of the process that runs the program itself. */
  readonly pid: Promise<number | undefined>;
}

export type Jail = (command: Command) => Prisoner;

const PIPES = ['pipe', 'pipe', 'pipe', 'pipe'] satisfies StdioOptions;
const NOBODY = 65534;
const LIBRARIES = ['/lib', '/lib64', '/usr/lib', '/usr/lib64', '/etc/ld.so.cache'];

/** A newer Node maps all its room for compiled code at once, and the kernel counts it, used or not. */
function bytesReservedForCode(): number {
  const ranges = readFileSync('/proc/self/maps', 'utf8').matchAll(/^(\w+)-(\w+) rwx/gm);
  const sizes = [...ranges].map(([, start, end]) => parseInt(end, 16) - parseInt(start, 16));
  return sizes.reduce((sum, size) => sum + size, 0);
}

function limitsOf({ program, cpuSeconds, megabytes }: Command): string[] {
  const bytes = megabytes * 2 ** 20 + (program === process.execPath ? bytesReservedForCode() : 0);
  return [`--cpu=${Math.ceil(cpuSeconds)}`, `--data=${bytes}`, '--core=0', '--'];
}

/** No network, no other process in sight, and a read-only file system that is all but empty. */
function bubblewrapArguments(program: string, readable: readonly string[]): string[] {
  // Some builds of Node keep their libraries beside their `bin`. Without /proc, the loader cannot
  // work out where that is.
  const ownLibraries = program.replace(/\/bin\/node$/, '/lib');
  const paths = [...LIBRARIES, ownLibraries, program, ...readable];
  return [
    ...['--unshare-all', '--die-with-parent', '--new-session', '--as-pid-1', '--cap-drop', 'ALL'],
    ...paths.flatMap((path) => ['--ro-bind-try', path, path]),
    ...['--remount-ro', '/', '--chdir', '/', '--setenv', 'LD_LIBRARY_PATH', ownLibraries],
  ];
}

const bubblewrapJail: Jail = (command) => {
  const program = realpathSync(command.program);
  const walls = bubblewrapArguments(program, command.folder ? [command.folder] : []);
  const child = spawn(
    'prlimit',
    [...limitsOf(command), 'bwrap', ...walls, '--info-fd', '4', program, ...command.args],
    // Detached, it does not get the terminal's Ctrl-C, which would look like a student's crash.
    { stdio: [...PIPES, 'pipe'], detached: true, env: { PATH: process.env.PATH, ...command.env } },
  );
  const info = text(child.stdio[4] as Readable);
  return { child, pid: info.then((json) => JSON.parse(json)['child-pid']).catch(() => undefined) };
};

/** The sandbox. Throws, with what to do, on a machine where it does not work. */
export function bubblewrap(): Jail {
  const node = realpathSync(process.execPath);
  const trial = ['--', 'bwrap', ...bubblewrapArguments(node, []), node, '--version'];
  const { status, stderr, error } = spawnSync('prlimit', trial, { encoding: 'utf8' });
  if (status === 0) return bubblewrapJail;
  throw new Error(
    [
      "Nothing was graded: students' code runs only in a sandbox, and none can be made here.",
      `  ${error?.message ?? stderr.trim()}`,
      'It needs Linux, with user namespaces allowed, and: sudo apt-get install bubblewrap util-linux',
      'On macOS or Windows, use a Linux virtual machine. See docs/grading.md.',
    ].join('\n'),
  );
}

/** For a grading service, whose container holds one submission and is thrown away afterwards. */
export const unprivilegedUser: Jail = (command) => {
  const child = spawn('prlimit', [...limitsOf(command), command.program, ...command.args], {
    stdio: PIPES,
    cwd: '/',
    env: { PATH: process.env.PATH, ...command.env },
    ...(process.getuid?.() === 0 && { uid: NOBODY, gid: NOBODY }),
  });
  return { child, pid: Promise.resolve(child.pid) };
};

/** Gives a process its input. One that dies before it has read it all is found out by its exit. */
export function feed({ stdin }: ChildProcess, input: string): void {
  stdin!.on('error', () => {}).end(input);
}
