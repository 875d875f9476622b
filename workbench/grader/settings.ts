import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Chapter } from '../course/chapter';
import { numberOf } from '../course/lookup';
import { MANIFEST } from '../course/manifest';
import { decode } from './decode';

export interface Settings {
  readonly chapters: readonly Chapter[];
  /** What a chapter's points are multiplied by, if not 1. */
  readonly weights: ReadonlyMap<Chapter, number>;
  /** Undefined for the seed that learners use. */
  readonly seed: number | undefined;
  /** Processor time for one test. */
  readonly seconds: number;
  /** JavaScript's heap, for one student. */
  readonly megabytes: number;
  /** The largest zip that a student may hand in, in megabytes. */
  readonly zipMegabytes: number;
}

const SCHEMA = z
  .object({
    chapters: z.union([z.string(), z.number(), z.array(z.number())]).optional(),
    weights: z.record(z.number().nonnegative().finite()).default({}),
    seed: z.number().int().min(0).max(0x7fffffff).optional(),
    seconds: z.number().positive().finite().default(20),
    megabytes: z.number().int().min(128).default(1024),
    zipMegabytes: z.number().positive().default(200),
  })
  .strict();

/** Settings as a file holds them. */
export type WrittenSettings = z.input<typeof SCHEMA>;

export interface SettingsOptions {
  /** The path of a JSON file. The other options override it. */
  readonly settings?: string;
  readonly chapters?: string;
  /** As in `3=2,16=0.5`. */
  readonly weights?: string;
  readonly seed?: string;
}

export function readSettings(options: SettingsOptions, defaults: WrittenSettings = {}): Settings {
  const { settings, chapters, weights, seed } = options;
  return settingsFrom({
    ...defaults,
    ...(settings === undefined ? {} : readJson(settings)),
    ...(chapters !== undefined && { chapters }),
    ...(weights !== undefined && { weights: parseWeights(weights) }),
    ...(seed !== undefined && { seed: /^\d+$/.test(seed) ? Number(seed) : seed }),
  });
}

export function settingsFrom(written: unknown): Settings {
  const { data, error } = SCHEMA.safeParse(written);
  if (data === undefined) {
    const [{ path, message }] = error.issues;
    throw new Error(`${['Settings', ...path].join(', ')}: ${message}.`);
  }
  const weights = Object.entries(data.weights);
  return {
    ...data,
    seed: data.seed,
    chapters: data.chapters === undefined ? MANIFEST : parseChapters(`${data.chapters}`),
    weights: new Map(weights.map(([number, weight]) => [chapterNumbered(number), weight])),
  };
}

export function toWritten({ chapters, weights, ...rest }: Settings): WrittenSettings {
  const numbered = [...weights].map(([chapter, weight]) => [numberOf(chapter), weight]);
  return { ...rest, chapters: chapters.map(numberOf), weights: Object.fromEntries(numbered) };
}

function readJson(path: string): object {
  try {
    return JSON.parse(decode(readFileSync(path)));
  } catch (error) {
    throw new Error(`Cannot read the settings in ${path}: ${(error as Error).message}`);
  }
}

/** From a list such as `1-4,7`. */
function parseChapters(list: string): Chapter[] {
  const ranges = list.split(',').map((range) => {
    const ends = range.split(/[-–]/).map((end) => numberOf(chapterNumbered(end)));
    if (ends.length > 2 || ends[0] > ends[1]) throw new Error(`"${range}" is not a range.`);
    return { first: ends[0], last: ends.at(-1)! };
  });
  return MANIFEST.filter((chapter) =>
    ranges.some(({ first, last }) => first <= numberOf(chapter) && numberOf(chapter) <= last),
  );
}

function parseWeights(list: string): Record<string, number> {
  const pairs = list.split(',').map((pair) => {
    const [, chapter, weight] = /^\s*(\d+)=(\d*\.?\d+)\s*$/.exec(pair) ?? [];
    if (chapter === undefined) throw new Error(`"${pair}" is not a weight, such as 3=2.`);
    return [chapter, Number(weight)];
  });
  return Object.fromEntries(pairs);
}

function chapterNumbered(text: string): Chapter {
  const chapter = MANIFEST.find((each) => numberOf(each) === Number(text));
  if (chapter !== undefined) return chapter;
  throw new Error(`There is no chapter "${text.trim()}". Give numbers, as in 1-4,7.`);
}
