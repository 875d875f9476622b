import { Container, HeapError, type HeapObject } from '#given';
import { isManaged, type Managed } from './managed';

/**
 * The objects that have more references than the collector and the other objects account for.
 * That finds variables, builtins' temporaries and references from old objects to young ones, with
 * no stack maps and no write barrier. A reference that `traverse` skips merely makes one root more.
 */
export function rootsAmong(objects: readonly HeapObject[]): HeapObject[] {
  const managed = objects as readonly Managed[];
  for (const object of managed) object.unexplained = object.refcount - 1;
  const explain = (child: HeapObject): void => {
    if (isManaged(child)) child.unexplained -= 1;
  };
  for (const object of managed) object.type.traverse?.(object, explain);
  return managed.filter(isRoot);
}

function isRoot({ refcount, unexplained, type }: Managed): boolean {
  const isImmortal = refcount < 0;
  if (isImmortal || unexplained >= 0) return isImmortal || unexplained > 0;
  throw new HeapError(`A traverse slot visits a reference to a ${type.name} that it does not own.`);
}

/**
 * Roots that are safe at any moment, even while counts and references disagree: everything but
 * the atoms and tuples that only the collector holds.
 */
export function cautiousRootsAmong(objects: readonly HeapObject[]): HeapObject[] {
  return objects.filter(
    (object) =>
      object.refcount !== 1 || (object instanceof Container && object.type.name !== 'tuple'),
  );
}
