// A run is the same every time, so going to any step, forward or back, is running again up to it.
import { Refusal } from '../../interpreter';
import { Sampler } from '../../plot/sampler';
import type { Printed, Request, Scene } from '../protocol';
import { explain, type Machine, prepare } from './machine';
import { narrate } from './narration';
import { type Portrait, portray } from './object-graph';
import { runInSteps, type Running, type Step } from './steps';
import { Transcript } from './transcript';
import { drawViews } from './views';

/** Hears what a replay passes on its way. */
export interface Audience {
  output?(output: Printed[]): void;
  /** Each scene of the target but the last. */
  scene?(scene: Scene): void;
}

/** Runs a program up to a target, and returns the last scene that it asks for. */
export function replay(
  machine: Machine,
  { setting, target, widths }: Request,
  audience: Audience = {},
): Scene {
  const transcript = new Transcript(audience.output);
  const output = transcript.all;
  let following = target.following ?? 0;
  let latest: Step | undefined;
  let earlier: Portrait | undefined;
  let scene: Scene | undefined;

  try {
    const program = prepare(machine, setting, (stream, text) => transcript.write(stream, text));
    const sampler = widths && new Sampler(program.heap);
    const draw = (running: Running): Scene['views'] => {
      if (!widths || !sampler) return undefined;
      earlier = portray(running, earlier);
      return drawViews(running, earlier, sampler.soFar(''), widths);
    };
    const visit = (step: Step, running: Running): boolean => {
      latest = step;
      const { index, line, kind } = step;
      const isLast = kind === 'end';
      const isWanted =
        index >= target.step && (!target.collection || kind === 'collection-started');
      if (!isLast && !isWanted) {
        if (index === target.step - 1 && !target.collection) earlier = portray(running);
        return false;
      }
      scene = {
        step: index,
        line,
        isLast,
        output,
        views: draw(running),
        ...narrate(step, running),
      };
      // The last step goes on through the shutdown, in which finalizers may still print.
      if (isLast) return false;
      if (following-- === 0) return true;
      audience.scene?.({ ...scene, output: [...output] });
      return false;
    };
    const exitCode = runInSteps(program, { step: visit, pulse: () => transcript.flushIfDue() });
    return exitCode ? { ...scene!, title: `Exited with code ${exitCode}` } : scene!;
  } catch (error) {
    const line = error instanceof Refusal ? error.line : (latest?.line ?? 0);
    const step = scene?.isLast ? scene.step : (latest?.index ?? -1) + 1;
    return { step, line, isLast: true, output, kind: 'problem', ...explain(error) };
  }
}
