// Even compiling is done in the sandbox, as a file can be written to keep a compiler busy for ever.
import { once } from 'node:events';
import { text as textOf } from 'node:stream/consumers';
import { isPython } from '../../course/lookup';
import type { StudentFile } from '../protocol';
import { feed, type Jail } from './jail';

const FLAGS = [
  '--loader=ts',
  '--format=cjs',
  '--target=node20',
  '--supported:dynamic-import=false',
  '--sourcemap=inline',
  '--sources-content=false',
  '--log-level=error',
  '--log-limit=1',
  '--color=false',
  '--tsconfig-raw={"compilerOptions":{"strict":true,"useDefineForClassFields":false}}',
];

/** A constant that is copied to each of its uses can turn a small file into a huge one. */
const MOST_GROWTH = 10;

/** Compiles a file, whose path is from `chapters/`. */
export async function compile(jail: Jail, path: string, text: string): Promise<StudentFile> {
  if (isPython(path)) return { text };
  const program = require.resolve(`@esbuild/linux-${process.arch}/bin/esbuild`);
  const env = { GOMAXPROCS: '1' };
  const { child } = jail({ program, args: FLAGS, env, cpuSeconds: 5, megabytes: 512 });
  feed(child, text);
  const [code, errors, [status]] = await Promise.all([
    textOf(child.stdout!),
    textOf(child.stderr!),
    once(child, 'close'),
  ]);
  if (status === 0 && code.length < MOST_GROWTH * (text.length + 1000)) return { text, code };
  if (/^(bwrap|prlimit): /.test(errors)) throw new Error(`The sandbox failed. ${errors}`);

  const [, message, line] = /\[ERROR\] (.*)\s+<stdin>:(\d+)/.exec(errors) ?? [];
  if (message === undefined) return { text, fault: `chapters/${path} is too complex to compile.` };
  return { text, fault: `chapters/${path}:${line} does not compile: ${message.slice(0, 200)}` };
}
