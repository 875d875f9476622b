// `heap-kata init` and `heap-kata update`. Each returns what to tell the learner.
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { nearestHolding } from '../course/workbook';
import { InstallError, STATE_FOLDER } from './ledger';
import { decodeRelease, type Release, RELEASE_FILE } from './release';
import { type Kept, unpack } from './unpack';

/** What a folder that looks empty may hold. */
const UNSEEN = ['.git', '.DS_Store', 'Thumbs.db'];

export function init(folder: string, dist: string): string {
  const root = resolve(folder);
  const entries = existsSync(root) ? readdirSync(root) : [];
  if (!entries.includes(STATE_FOLDER) && entries.some((name) => !UNSEEN.includes(name))) {
    throw new InstallError(`${root} is not empty. Name a new folder, or an empty one.`);
  }
  const release = readRelease(dist, root);
  const { kept } = unpack(release, root);
  return [
    `The workbook of heap-kata ${release.version} is in ${root}`,
    ...kept.map((file) => describeKept(file, folder)),
    `\nTo begin:\n  cd ${/^[\w./-]+$/.test(folder) ? folder : `"${folder}"`}\n  npm ci\n  npm start`,
  ].join('\n');
}

export function update(folder: string, dist: string): string {
  const root = nearestHolding(realpathSync(folder), STATE_FOLDER);
  if (root === undefined) {
    throw new InstallError(
      `${folder} is in no workbook that \`heap-kata init\` made. Update a clone with \`git pull\`.`,
    );
  }
  const release = readRelease(dist, root);
  const { written, removed, kept } = unpack(release, root);
  const changes = `Files written: ${written.length}. Removed: ${removed.length}.`;
  return [
    `The workbook is at heap-kata ${release.version}. ${changes}`,
    ...kept.map((file) => describeKept(file, relative('.', root))),
    'Run `npm ci` in it, to bring its packages and its own command up to date.',
  ].join('\n');
}

function readRelease(dist: string, target: string): Release {
  // A workbook's own archive is made from its files, so it would pass edits off as shipped.
  if (existsSync(target) && realpathSync(target) === realpathSync(dirname(dist))) {
    throw new InstallError(
      "This is the workbook's own command, which has nothing newer. Run a newer release's:\n" +
        '  npx --package=TARBALL_OR_GIT_URL heap-kata update',
    );
  }
  const archive = join(dist, RELEASE_FILE);
  if (!existsSync(archive))
    throw new InstallError(`${archive} is missing. Run \`npm run prepare\`.`);
  return decodeRelease(readFileSync(archive));
}

function describeKept({ path, newVersion }: Kept, root: string): string {
  const note = newVersion
    ? `The new version is ${join(root, newVersion)}`
    : 'This release drops it.';
  return `Kept ${join(root, path)}, which you have edited.\n  ${note}`;
}
