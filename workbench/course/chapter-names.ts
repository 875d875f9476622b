import distance from 'leven';
import type { Chapter } from './chapter';
import { numberOf } from './lookup';
import { MANIFEST } from './manifest';

/** The chapter that a learner means by `3`, `03`, `refcounting` or its folder. */
export function chapterNamed(typed: string): Chapter {
  const name = typed.toLowerCase().replace(/^(\.[\\/])?(chapters|tests)[\\/]|[\\/]$/g, '');
  const chapter = MANIFEST.find((one) =>
    /^\d+$/.test(name) ? numberOf(one) === Number(name) : [one.id, wordsOf(one)].includes(name),
  );
  if (chapter !== undefined) return chapter;

  const near = nearestTo(name);
  const advice = near
    ? `Did you mean ${wordsOf(near)}, which is chapter ${numberOf(near)}?`
    : `The chapters are:\n${MANIFEST.map((one) => `  ${one.id}`).join('\n')}`;
  throw new Error(`There is no chapter "${typed}". ${advice}`);
}

function wordsOf({ id }: Chapter): string {
  return id.replace(/^\d+-/, '');
}

function nearestTo(name: string): Chapter | undefined {
  const words = name.replace(/^\d+-?/, '');
  const gapTo = (chapter: Chapter): number =>
    words.length > 2 && `${chapter.id} ${chapter.title.toLowerCase()}`.includes(words)
      ? 0
      : distance(words, wordsOf(chapter));
  const [nearest] = MANIFEST.toSorted((a, b) => gapTo(a) - gapTo(b));
  return gapTo(nearest) <= words.length / 2 ? nearest : undefined;
}
