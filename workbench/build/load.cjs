// Loads TypeScript from plain JavaScript, for jest's plugins and for processes that must start soon.
// Compiling on every run would cost more than most chapters' tests do, so a file is bundled into
// .cache/, and again only when one of its sources changes.
const { existsSync, mkdirSync, readFileSync, statSync } = require('fs');
const { dirname, join, resolve } = require('path');

const ROOT = resolve(__dirname, '../..');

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

/** What a TypeScript file exports, by its path from workbench/. */
function load(file) {
  const bundle = join(ROOT, '.cache', 'bundles', file.replace(/\.ts$/, '.cjs'));
  if (!isCurrent(bundle)) build(join(ROOT, 'workbench', file), bundle);
  return require(bundle);
}

module.exports = load;
if (require.main === module) load(require('process').argv[2]);
