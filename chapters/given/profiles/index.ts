import { CPYTHON_2_7 } from './cpython-2.7';
import { CPYTHON_3_7 } from './cpython-3.7';
import { CPYTHON_3_9 } from './cpython-3.9';
import { CPYTHON_3_14 } from './cpython-3.14';
import type { Profile } from './profile';
import type { Version } from './version';

export type { Profile } from './profile';
export * from './version';

export const PROFILES: Readonly<Record<Version, Profile>> = {
  '2.7': CPYTHON_2_7,
  '3.7': CPYTHON_3_7,
  '3.9': CPYTHON_3_9,
  '3.14': CPYTHON_3_14,
};
