import type { Profile } from '#given';
import type { CollectorParts, Host } from './heap';
import type { Choice } from './reference';

export function wireFinalization(
  choice: Choice,
  profile: Profile,
  { counts, cycles, debug }: Pick<CollectorParts, 'counts' | 'cycles' | 'debug'>,
  host: Host,
): Pick<CollectorParts, 'finalizers' | 'weakrefs'> {
  const weakrefs = new choice['08-weakrefs'].WeakReferences(profile, counts, cycles, host);
  const finalizers = new choice['07-finalizers'].Finalization(profile, counts, cycles, debug, {
    clearWeakRefs: (object) => host.withCallbackTuple(object, () => weakrefs.clearAll(object)),
    clearWeakRefsToGarbage: (garbage, survivors) => weakrefs.clearGarbage(garbage, survivors),
    clearWeakRefsSilently: (object) => weakrefs.clearSilently(object),
    keep: (object) => host.keep(object),
    report: (verdict, object) => host.report(verdict, object),
  });
  return { finalizers, weakrefs };
}
