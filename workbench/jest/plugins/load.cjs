// Jest loads its plugins as plain JavaScript. Compiling them on every run would cost more than most
// chapters' tests do, so each is bundled into .cache/, and again only when one of its files changes.
const { existsSync, mkdirSync, readFileSync, statSync } = require('fs');
const { basename, dirname, join, resolve } = require('path');

const ROOT = resolve(__dirname, '../../..');

function stampOf(files) {
  const stats = files.map((file) => statSync(join(ROOT, file), { throwIfNoEntry: false }));
  return stats.map((stat) => `${stat?.size} ${stat?.mtimeMs}`).join();
}

/** A bundle's first line is a comment that lists its files, and how they were when it was made. */
function isCurrent(bundle) {
  if (!existsSync(bundle)) return false;
  const { files, stamp } = JSON.parse(readFileSync(bundle, 'utf8').split('\n', 1)[0].slice(2));
  return stamp === stampOf(files);
}

function build(entry, bundle) {
  const { outputFiles, metafile } = require('esbuild').buildSync({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    platform: 'node',
    packages: 'external',
    metafile: true,
    write: false,
  });
  const files = Object.keys(metafile.inputs);
  const header = `//${JSON.stringify({ files, stamp: stampOf(files) })}\n`;
  // Several of jest's workers may be here at once, and none must read half a file.
  mkdirSync(dirname(bundle), { recursive: true });
  require('write-file-atomic').sync(bundle, header + outputFiles[0].text);
}

/** What a TypeScript file in workbench/jest exports. */
module.exports = function load(file) {
  const bundle = join(ROOT, '.cache', 'plugins', `${basename(file, '.ts')}.cjs`);
  if (!isCurrent(bundle)) build(resolve(__dirname, '..', file), bundle);
  return require(bundle);
};
