/** The files of dist/ that hold the command. The parser's two wasm files lie beside them. */
export const DIST = {
  launcher: 'heap-kata.js',
  bundle: 'main.js',
  codeCache: 'main.v8',
} as const;
