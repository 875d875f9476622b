import type { AllocatorRules } from './rules/allocator';
import type { CollectorRules } from './rules/collector';
import type { ContainerRules } from './rules/containers';
import type { CountingRules } from './rules/counting';
import type { FinalizationRules } from './rules/finalization';
import type { LibraryRules } from './rules/library';
import type { MachineRules } from './rules/machine';
import type { SyntaxRules } from './rules/syntax';
import type { ValueRules } from './rules/values';
import type { Version } from './version';

/** Everything that differs between versions of CPython. Code asks for a rule, never for a version. */
export interface Profile
  extends AllocatorRules, CountingRules, CollectorRules, FinalizationRules, ContainerRules {
  readonly version: Version;
  /** The exact release that was measured. */
  readonly release: string;
  // The rest is for the interpreter. No chapter needs it.
  readonly syntax: SyntaxRules;
  readonly machine: MachineRules;
  readonly values: ValueRules;
  readonly library: LibraryRules;
}
