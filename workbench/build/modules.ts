// Runs TypeScript without writing it anywhere: esbuild makes one CommonJS text, and `vm` runs that.
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import type { BuildOptions } from 'esbuild';
import * as given from '#given';

/** How all of the project's code is bundled, whichever tsconfig.json happens to be above it. */
export const BUNDLE_OPTIONS = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  tsconfigRaw: { compilerOptions: { strict: true, useDefineForClassFields: false } },
  logLevel: 'silent',
  write: false,
} satisfies BuildOptions;

/**
 * Leaves `#given` out of a bundle, even where an editor has imported it by its path. A second copy
 * would have classes of its own, for which `instanceof` fails.
 */
export const GIVEN_IMPORTS = ['#given', './chapters/given/*'];

/** Runs a bundle on this process's `#given`, with some extra globals, and returns its exports. */
export function evaluate(code: string, filename: string, globals: object = {}): object {
  const nodeRequire = createRequire(filename);
  const require = (name: string): unknown =>
    /^#given$|^\..*\/given\//.test(name) ? given : nodeRequire(name);
  require.resolve = nodeRequire.resolve;
  const module = { exports: {} };
  const scope = { ...globals, module, exports: module.exports, require };
  compileFunction(code, Object.keys(scope), { filename })(...Object.values(scope));
  return module.exports;
}
