import { readFileSync } from 'node:fs';
import type { ParserWasm } from './parser';

/** Reads the parser's two WebAssembly files under Node. A browser fetches them instead. */
export function readWasm(): ParserWasm {
  return {
    runtime: readFileSync(require.resolve('web-tree-sitter/web-tree-sitter.wasm')),
    python: readFileSync(require.resolve('tree-sitter-python/tree-sitter-python.wasm')),
  };
}
