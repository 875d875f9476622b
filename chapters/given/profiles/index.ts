import { allocator, type AllocatorRules } from './allocator';
import { collector, type CollectorRules } from './collector';
import { containers, type ContainerRules } from './containers';
import { counting, type CountingRules } from './counting';
import { finalization, type FinalizationRules } from './finalization';
import { library, type LibraryRules } from './library';
import { machine, type MachineRules } from './machine';
import { syntax, type SyntaxRules } from './syntax';
import { values, type ValueRules } from './values';
import type { Version } from './version';

export * from './version';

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

function profile(version: Version, release: string): Profile {
  return {
    version,
    release,
    ...allocator[version],
    ...counting[version],
    ...collector[version],
    ...finalization[version],
    ...containers[version],
    syntax: syntax[version],
    machine: machine[version],
    values: values[version],
    library: library[version],
  };
}

export const PROFILES: Readonly<Record<Version, Profile>> = {
  '2.7': profile('2.7', '2.7.15'),
  '3.7': profile('3.7', '3.7.3'),
  '3.9': profile('3.9', '3.9.23'),
  '3.14': profile('3.14', '3.14.6'),
};
