import type { RetainingPath } from '#given';
import { generalLabel, keyOf, type KindOf } from './groups';
import type { Path, Step } from './report';

/** A retaining path in words, with each run of like steps as one. */
export function pathOf({ root, edges }: RetainingPath, kindOf: KindOf): Path {
  const steps: Step[] = [{ ...kindOf(root.object), label: '', times: 1 }];
  for (const { label, to } of edges) {
    const kind = kindOf(to);
    const last = steps[steps.length - 1];
    if (keyOf(last) === keyOf(kind) && generalLabel(last.label) === generalLabel(label)) {
      const shared = last.label === label ? label : generalLabel(label);
      steps[steps.length - 1] = { ...last, label: shared, times: last.times + 1 };
    } else steps.push({ ...kind, label, times: 1 });
  }
  return { root: root.label, steps };
}
