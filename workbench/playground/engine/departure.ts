// Compares two heaps by their state at each step, so that code which gets there another way agrees.
import { formatAddress, type HeapObject, isTracked } from '#given';
import { observe } from '../../heap/observe';
import { REFERENCE } from '../../heap/reference';
import type { Setting } from '../link';
import type { Verdict } from '../protocol';
import { explain, type Machine, prepare } from './machine';
import { count, narrate } from './narration';
import { runInSteps, type Running, type Step } from './steps';

const MOST_EVENTS = 400_000;
const MOST_STEPS = 20_000;

/** Sentences about one step, by their subject. An object is left out if it has not changed. */
type Facts = Map<string | number, string>;

class LongEnough extends Error {}

/** Finds the first step at which a program's heap differs from what the reference makes of it. */
export function compareWithReference(machine: Machine, setting: Setting): Verdict {
  const reference = record({ ...machine, choice: REFERENCE }, setting);
  const yours = record(machine, setting);
  const length = Math.min(reference.steps.length, yours.steps.length);
  for (let step = 0; step < length; step++) {
    const [expected, actual] = [reference.steps[step], yours.steps[step]];
    for (const subject of new Set([...expected.keys(), ...actual.keys()])) {
      if (expected.get(subject) === actual.get(subject)) continue;
      const say = (facts: Facts): string => facts.get(subject) ?? 'This does not happen.';
      return {
        summary: `Your heap departs from the reference at step ${step + 1}.`,
        departure: { step, yours: say(actual), reference: say(expected) },
      };
    }
  }
  const steps = count(length, 'step');
  return {
    summary:
      reference.isWhole && yours.isWhole
        ? `Your heap agrees with the reference at all ${steps}.`
        : `Your heap agrees with the reference for the first ${steps}. The rest is too long to compare.`,
  };
}

function record(machine: Machine, setting: Setting): { steps: Facts[]; isWhole: boolean } {
  const steps: Facts[] = [];
  // Objects are matched by the order in which they first outlive a step.
  const known = new Map<HeapObject, { serial: number; fact: string }>();
  const touched = new Set<HeapObject>();
  let printed = '';
  let events = 0;

  const visit = (step: Step, running: Running): boolean => {
    const { heap } = running;
    const { title, explanation } = narrate(step, running);
    const facts: Facts = new Map([['step', `${title}. ${explanation}`.trim()]]);
    for (const object of touched) {
      const earlier = known.get(object);
      if (earlier === undefined && object.refcount === 0) continue;
      const now = { serial: earlier?.serial ?? known.size, fact: factOf(object) };
      known.set(object, now);
      if (now.fact !== earlier?.fact) facts.set(now.serial, now.fact);
    }
    if (step.kind === 'collection-phase' && step.phase !== 'cleared') {
      events += step.objects.size();
      for (const object of step.objects) {
        const fact = step.unreachable ? 'is found reachable' : `has gcRefs ${object.gcRefs}`;
        facts.set(`phase ${object.address}`, `${nameOf(object)} ${fact}.`);
      }
    }
    if (step.kind === 'collection-finished') {
      const sizes = heap.generations.lists.map((list) => list.size());
      facts.set('generations', `The generations hold ${sizes.join(', ')} containers.`);
    }
    const { liveBytes, mappedBytes } = heap.usage();
    facts.set(
      'memory',
      `${count(liveBytes, 'byte')} are live, and ${count(mappedBytes, 'byte')} mapped.`,
    );
    facts.set('output', `It has just printed ${JSON.stringify(printed)}.`);
    touched.clear();
    printed = '';
    return steps.push(facts) === MOST_STEPS;
  };

  try {
    const program = prepare(machine, setting, (_, text) => (printed += text));
    observe(program.heap, (event) => {
      if (++events > MOST_EVENTS) throw new LongEnough();
      if ('object' in event && (event.kind === 'object-created' || known.has(event.object))) {
        touched.add(event.object);
      }
    });
    return { steps, isWhole: runInSteps(program, { step: visit }) !== undefined };
  } catch (error) {
    if (error instanceof LongEnough) return { steps, isWhole: false };
    const { title, explanation } = explain(error);
    return { steps: [...steps, new Map([['step', `${title}: ${explanation}`]])], isWhole: true };
  }
}

function nameOf({ type, address }: HeapObject): string {
  return `The ${type.name} at ${formatAddress(address)}`;
}

function factOf(object: HeapObject): string {
  const name = nameOf(object);
  if (object.refcount === 0) return `${name} is dead.`;
  if (object.refcount < 0) return `${name} is immortal.`;
  return `${name} has count ${object.refcount}${isTracked(object) ? ', and is tracked' : ''}.`;
}
