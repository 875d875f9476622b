import type { Version } from './version';

/** Chapters 11 to 13. */
export interface ContainerRules {
  /** Whether a dict stays untracked until it holds something that could be part of a cycle. */
  readonly tracksDictsLazily: boolean;
}

const v27: ContainerRules = { tracksDictsLazily: true };
const v37: ContainerRules = { ...v27 };
const v39: ContainerRules = { ...v37 };
const v314: ContainerRules = { ...v39, tracksDictsLazily: false };

export const containers: Record<Version, ContainerRules> = {
  '2.7': v27,
  '3.7': v37,
  '3.9': v39,
  '3.14': v314,
};
