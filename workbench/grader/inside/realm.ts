import { SourceMap } from 'node:module';
import { posix } from 'node:path';
import { compileFunction, type Context, createContext, runInContext } from 'node:vm';
import { ChapterError, type LoadFile } from '../../course/ownership';
import type { StudentFile } from '../protocol';

/** The tests' own classes, so that a student's `Set` or `Error` is one that they recognise. */
const SHARED = { Error, RangeError, TypeError, Map, Set, Int32Array, Uint8Array };

/** These could block without using processor time, or answer to a name that they do not know. */
const WITHHELD = ['Atomics', 'SharedArrayBuffer', 'WebAssembly', 'Proxy'];

/** A context's globals are slow to read, so each file is given these as variables. */
const OFTEN_READ = [...Object.keys(SHARED), 'Array, BigInt, Infinity, Math, Number, Object'].join();

/** A global object of its own for a student's files. It has the language, and nothing of Node's. */
export class Realm {
  private readonly context: Context;
  private readonly modules = new Map<string, { exports: object }>();

  constructor(
    private readonly files: ReadonlyMap<string, StudentFile>,
    private readonly given: object,
  ) {
    const globals = Object.assign(Object.create(null), SHARED);
    this.context = createContext(globals, { codeGeneration: { strings: false, wasm: false } });
    for (const name of WITHHELD) runInContext(`delete globalThis.${name}`, this.context);
  }

  readonly load: LoadFile = (chapter, file) => this.loadPath(`${chapter.id}/${file}`);

  /** The innermost line of the student's code in a stack trace, as `chapters/…/file.ts:12`. */
  placeIn(stack: string): string | undefined {
    const [, path, line, column] = /student:([^:\n]+):(\d+):(\d+)/.exec(stack) ?? [];
    const encoded = this.files.get(path)?.code?.split('base64,').at(-1);
    if (encoded === undefined) return undefined;
    const map = new SourceMap(JSON.parse(Buffer.from(encoded, 'base64').toString()));
    const entry = map.findEntry(Number(line) - 1, Number(column) - 1);
    return 'originalLine' in entry ? `chapters/${path}:${entry.originalLine + 1}` : undefined;
  }

  private loadPath(path: string): object {
    const loaded = this.modules.get(path);
    if (loaded !== undefined) return loaded.exports;
    const { code, fault = `chapters/${path} was not handed in.` } = this.files.get(path) ?? {};
    if (code === undefined) throw new ChapterError(fault);

    const module = { exports: {} };
    this.modules.set(path, module);
    const body = `'use strict'; const { ${OFTEN_READ} } = globalThis; {\n${code}\n}`;
    const options = { parsingContext: this.context, filename: `student:${path}`, lineOffset: -1 };
    const run = compileFunction(body, ['module', 'exports', 'require'], options);
    run(module, module.exports, (name: unknown) => this.require(String(name), path));
    return module.exports;
  }

  private require(name: string, from: string): object {
    const path = posix.join(posix.dirname(from), name);
    if (name === '#given' || /^given(\/|$)/.test(path)) return this.given;
    const sibling = `${path.replace(/\.[jt]s$/, '')}.ts`;
    if (name.startsWith('.') && this.files.has(sibling)) return this.loadPath(sibling);
    throw new ChapterError(
      `chapters/${from} imports "${name}". A chapter may import only #given and its own files.`,
    );
  }
}
