import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { graphlib } from '@dagrejs/dagre';
import { buildSync } from 'esbuild';
import { preProcessFile } from 'typescript';
import { BUNDLE_OPTIONS } from '../../../workbench/build/modules';
import { filesUnder, Workbook } from '../../../workbench/course/workbook';

const workbook = Workbook.own();
const FILES = ['chapters/given', 'solutions', 'workbench', 'tests']
  .flatMap((folder) => filesUnder(workbook.path(folder)).map((file) => `${folder}/${file}`))
  .filter((file) => file.endsWith('.ts'));

/** Every import, of types too. A relative one is given by its path from the project's root. */
const IMPORTS = FILES.flatMap((file) =>
  preProcessFile(readFileSync(workbook.path(file), 'utf8')).importedFiles.map(({ fileName }) => ({
    file,
    target: fileName.startsWith('.') ? posix.join(posix.dirname(file), fileName) : fileName,
  })),
);

test.each([
  ['the given base imports nothing outside itself', /^chapters\/given\//, /^(?!chapters\/given)/],
  ['the workbench imports no test', /^workbench\//, /^tests\//],
  ["nothing imports a learner's file", /^/, /^chapters\/\d/],
  ['only the reference imports a solution', /^workbench\/(?!heap\/reference)/, /^solutions\//],
  ["a chapter's tests import no solution", /^tests\/\d/, /^solutions\//],
  ['the heap knows nothing of what runs on it', /^workbench\/heap\//, /^workbench\/(?!heap\/)/],
  ['the builtin types know nothing of the machine', /interpreter\/objects\//, /\/machine\//],
  ['the machine knows nothing of the translator', /interpreter\/machine\//, /\/translator/],
  [
    'the interpreter knows only the heap',
    /^workbench\/interpreter\//,
    /^workbench\/(?!heap\/|interpreter)/,
  ],
])('%s', (_, importer, forbidden) => {
  const checked = IMPORTS.filter(({ file }) => importer.test(file));
  expect(checked).not.toEqual([]);
  expect(checked.filter(({ target }) => forbidden.test(target))).toEqual([]);
});

test("a solution imports only #given and its own chapter's files", () => {
  const crossing = IMPORTS.filter(
    ({ file, target }) =>
      file.startsWith('solutions/') &&
      target !== '#given' &&
      posix.dirname(file) !== posix.dirname(target),
  );
  expect(crossing).toEqual([]);
});

test("no files import each other's values in a circle", () => {
  // esbuild drops imports of types, so what it follows are the values.
  const { metafile } = buildSync({
    ...BUNDLE_OPTIONS,
    absWorkingDir: workbook.root,
    stdin: {
      contents: FILES.map((file) => `import './${file}';`).join('\n'),
      resolveDir: workbook.root,
    },
    packages: 'external',
    metafile: true,
  });
  const graph = new graphlib.Graph();
  for (const [file, { imports }] of Object.entries(metafile.inputs)) {
    for (const { path } of imports) graph.setEdge(file, path);
  }
  expect(graph.nodeCount()).toBeGreaterThan(FILES.length);
  expect(graphlib.alg.findCycles(graph)).toEqual([]);
});
