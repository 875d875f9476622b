import {
  type ChildProcessWithoutNullStreams,
  execFile,
  spawn,
  spawnSync,
} from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { PROFILES, type Version } from '#given';

const SECONDS_PER_RUN = 120;

// Nothing of the caller's environment reaches a program, so recordings match on every machine.
const ENVIRONMENT = {
  LC_ALL: 'C.UTF-8',
  PYTHONDONTWRITEBYTECODE: '1',
  PYTHONHASHSEED: '0',
  PYTHONIOENCODING: 'utf-8',
  PYTHONNOUSERSITE: '1',
};

export interface Outcome {
  readonly stdout: string;
  readonly stderr: string;
  readonly exitCode: number;
}

/** One of the pinned builds of CPython. */
export class RealPython {
  readonly executable: string;

  constructor(
    readonly version: Version,
    /** The folder that holds its `bin` and `lib`. */
    readonly prefix: string,
  ) {
    this.executable = join(prefix, 'bin', 'python');
  }

  /** Starts it, for a conversation over its standard streams. */
  start(args: readonly string[]): ChildProcessWithoutNullStreams {
    return spawn(this.executable, args, { env: ENVIRONMENT });
  }

  /** Runs it to its end. Rejects if it crashes or takes too long, but not for its exit code. */
  run(args: readonly string[], folder: string, input = ''): Promise<Outcome> {
    const timeout = SECONDS_PER_RUN * 1000;
    const options = { cwd: folder, env: ENVIRONMENT, timeout, maxBuffer: 2 ** 26 };
    return new Promise((resolve, reject) => {
      const child = execFile(this.executable, args, options, (error, stdout, stderr) => {
        const exitCode = error === null ? 0 : error.code;
        if (typeof exitCode === 'number') resolve({ stdout, stderr, exitCode });
        else if (error?.killed) reject(new Error(`It did not end in ${SECONDS_PER_RUN} s.`));
        else reject(new Error(`It stopped with ${error?.signal ?? error?.message}.\n${stderr}`));
      });
      // A program need not read its input, and may be gone before all of it is written.
      child.stdin?.on('error', () => {}).end(input);
    });
  }
}

/** Finds a version's pinned release, and installs it first if it is missing. */
export function findPython(version: Version): RealPython {
  const { release } = PROFILES[version];
  const home = process.env.HEAP_KATA_PYTHONS || join(homedir(), '.cache', 'heap-kata', 'pythons');
  const prefix = join(home, release);
  if (!existsSync(join(prefix, 'bin', 'python'))) install(release, prefix);

  const python = new RealPython(version, realpathSync(prefix));
  const found = releaseOf(python);
  if (found === release) return python;
  throw new Error(`${python.executable} must be CPython ${release}, but it is ${found}.`);
}

function releaseOf({ executable }: RealPython): string {
  const probe = 'import sys; print("%d.%d.%d" % sys.version_info[:3])';
  const run = spawnSync(executable, ['-S', '-c', probe], { env: ENVIRONMENT, encoding: 'utf8' });
  return run.status === 0 ? run.stdout.trim() : 'unable to start';
}

function install(release: string, prefix: string): void {
  if (process.platform !== 'linux' || process.arch !== 'x64') {
    throw new Error('Recording needs x86-64 Linux, because sizes differ on other systems.');
  }
  console.error(`Installing CPython ${release} in ${prefix}`);
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  const args = ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, `python=${release}`];
  const run = spawnSync('micromamba', args, { stdio: ['ignore', 'ignore', 'inherit'] });
  if (run.error !== undefined) {
    throw new Error(
      `CPython ${release} is not in ${prefix}, and micromamba, which installs it, is not on the ` +
        'PATH. Install micromamba, or set HEAP_KATA_PYTHONS to a folder that holds ' +
        `${release}/bin/python.`,
    );
  }
  if (run.status !== 0) throw new Error(`micromamba could not install CPython ${release}.`);
}
