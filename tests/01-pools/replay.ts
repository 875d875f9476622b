// Puts recorded operations to the model. Chapter 2's tests use this too.
import { type Address, PROFILES, type System, type Version } from '#given';
import { ruleBroken } from '#kit';
import type { AllocatorParts } from '../../workbench/heap/heap';
import type { Choice } from '../../workbench/heap/reference';
import { wireAllocator } from '../../workbench/heap/wire-allocator';
import { operationsOf, type TraceName, TRACES } from '../../workbench/recorder/traces/catalogue';
import {
  describeOutcome,
  readOutcomes,
  type RecordedOutcomes,
} from '../../workbench/recorder/traces/formats';
import {
  describeOperation,
  type Operation,
  type Outcome,
  type Place,
} from '../../workbench/recorder/traces/operations';

type Observer = (outcome: Outcome, operation: Operation, index: number) => void;

/** Runs a trace's operations on a new allocator, and returns the allocator. */
export function replay(
  choice: Choice,
  name: TraceName,
  version: Version,
  observe: Observer = () => {},
): AllocatorParts {
  const parts = wireAllocator(choice, PROFILES[version]);
  const { allocator, system } = parts;
  const operations = operationsOf(TRACES[name], version);
  const addresses = new Array<Address>(operations.length + 1).fill(0);
  operations.forEach((operation, index) => {
    const block = operation.kind === 'allocate' ? index + 1 : operation.block;
    if (operation.kind === 'free') allocator.free(addresses[block]);
    else if (operation.kind === 'allocate') addresses[block] = allocator.allocate(operation.size);
    else addresses[block] = allocator.reallocate(addresses[block], operation.size);
    const place = operation.kind === 'free' ? null : placeOf(system, addresses[block]);
    observe({ place, mapped: system.arenaCount }, operation, index);
  });
  return parts;
}

/** Fails at the first operation that does not end as it did in real pymalloc. */
export function expectTrace(
  choice: Choice,
  name: TraceName,
  recording: Record<Version, RecordedOutcomes>,
  version: Version,
): void {
  const recorded = readOutcomes(recording[version]);
  const { folder, form } = TRACES[name];
  const source = form === 'listing' ? `tests/${folder}/traces/${name}.json` : `the trace "${name}"`;
  replay(choice, name, version, (outcome, operation, index) => {
    const expected: Outcome = recorded.next().value;
    if (isSame(expected, outcome)) return;
    ruleBroken(
      `Blocks land, and arenas are mapped, as in CPython ${PROFILES[version].release}`,
      `#${index + 1} ${describeOperation(operation)} in ${source}`,
      describeOutcome(expected),
      describeOutcome(outcome),
    );
  });
  expect([...recorded]).toEqual([]);
}

function isSame({ place: one, mapped }: Outcome, { place: other, mapped: now }: Outcome): boolean {
  if (mapped !== now) return false;
  if (one === null || one === 'malloc' || other === null || other === 'malloc')
    return one === other;
  return one.arena === other.arena && one.offset === other.offset;
}

function placeOf(system: System, address: Address): Place {
  const arena = system.arenaAt(address);
  if (arena !== undefined) return { arena: arena.number, offset: address - arena.address };
  // This throws if the address did not come from malloc either.
  system.mallocSize(address);
  return 'malloc';
}
