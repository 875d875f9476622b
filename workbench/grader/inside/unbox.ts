import {
  Arena,
  Container,
  DEFAULT_VERSION,
  DictBody,
  Entry,
  FreeBlocks,
  HeapObject,
  ListBody,
  Pool,
  PROFILES,
  System,
} from '#given';

/**
 * Once a field has held a float in one record, V8 boxes it in every record of that class, which
 * nearly doubles a container's size. Some early test always stores one, and the later chapters would
 * pay for that. A field that has held null is never boxed, for as long as that record lives.
 */
export function keepFieldsUnboxed(): void {
  const type = { name: '', size: 0, isContainer: false };
  const object = new HeapObject(type, 0, 0, null);
  const arena = new Arena(0, 0, 0);
  const records = [
    object,
    arena,
    new Container(type, 0, 0, null),
    new Pool(arena, 0),
    new FreeBlocks(),
    new System(PROFILES[DEFAULT_VERSION]),
    new ListBody(),
    new DictBody(),
    new Entry(0, object, object),
  ];
  for (const record of records) {
    for (const [key, value] of Object.entries(record)) {
      if (typeof value === 'number') Reflect.set(record, key, null);
    }
  }
  Object.assign(globalThis, { unboxedRecords: records });
}
