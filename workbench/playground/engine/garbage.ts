import { Container, type HeapObject } from '#given';
import { isManaged } from '../../heap/tracing/managed';

/** What a full collection would find. It leaves the heap as it was, even in mid-collection. */
export function findGarbage(tracked: ReadonlySet<Container>): Set<HeapObject> {
  const objects = [...tracked];
  // Each object's `gcRefs` is borrowed for its index, as a Map of them all is several times slower.
  const saved = objects.map(({ gcRefs }) => gcRefs);
  objects.forEach((object, index) => (object.gcRefs = index));
  try {
    return unreachableAmong(objects);
  } finally {
    objects.forEach((object, index) => (object.gcRefs = saved[index]));
  }
}

function unreachableAmong(objects: readonly Container[]): Set<HeapObject> {
  const isAmong = (child: HeapObject): child is Container =>
    child instanceof Container && objects[child.gcRefs] === child;

  // A tracing collector holds one reference of its own to each object.
  const outside = objects.map((object) => object.refcount - Number(isManaged(object)));
  const subtract = (child: HeapObject): void => {
    if (isAmong(child)) outside[child.gcRefs] -= 1;
  };
  for (const object of objects) object.type.traverse?.(object, subtract);

  const isLost = objects.map(({ refcount }, index) => outside[index] === 0 && refcount > 0);
  const reached = objects.filter((_, index) => !isLost[index]);
  const rescue = (child: HeapObject): void => {
    if (!isAmong(child) || !isLost[child.gcRefs]) return;
    isLost[child.gcRefs] = false;
    reached.push(child);
  };
  for (const object of reached) object.type.traverse?.(object, rescue);
  return new Set(objects.filter((_, index) => isLost[index]));
}
