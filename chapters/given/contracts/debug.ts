/** The flags of `gc.set_debug`. */
export const DEBUG_STATS = 1;
export const DEBUG_COLLECTABLE = 2;
export const DEBUG_UNCOLLECTABLE = 4;
/** Python 2.7 describes an old-style instance only with this flag. */
export const DEBUG_INSTANCES = 8;
/** Python 2.7 describes any other object only with this flag. */
export const DEBUG_OBJECTS = 16;
export const DEBUG_SAVEALL = 32;

/** The flags that are set now. Chapters 6 and 7 read them. */
export interface DebugSettings {
  flags: number;
}
