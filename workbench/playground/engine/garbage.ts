import type { Container, HeapObject } from '#given';
import { isManaged } from '../../heap/tracing/managed';

/** What a full collection would find, worked out without touching the collector's own fields. */
export function findGarbage(tracked: ReadonlySet<Container>): Set<HeapObject> {
  // A tracing collector holds one reference of its own to each object.
  const outside = new Map<HeapObject, number>();
  for (const object of tracked) outside.set(object, object.refcount - Number(isManaged(object)));
  const subtract = (child: HeapObject): void => {
    const references = outside.get(child);
    if (references !== undefined) outside.set(child, references - 1);
  };
  for (const object of tracked) object.type.traverse?.(object, subtract);

  const garbage = new Set<HeapObject>();
  const reached: HeapObject[] = [];
  for (const [object, references] of outside) {
    if (references === 0 && object.refcount > 0) garbage.add(object);
    else reached.push(object);
  }
  const rescue = (child: HeapObject): void => {
    if (garbage.delete(child)) reached.push(child);
  };
  for (const object of reached) object.type.traverse?.(object, rescue);
  return garbage;
}
