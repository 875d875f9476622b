import type { Request, Scene } from '../protocol';
import { Runner } from './runner';

/** How many steps one replay draws. */
const SPAN = 12;
const MOST_SCENES = 8 * SPAN;
/** The next line may never end, and nobody is waiting to press Stop. */
const MOST_MILLISECONDS = 60_000;

/** Draws the steps that a reader is coming to, in a second worker, many in one replay. */
export class Lookahead {
  private readonly scenes = new Map<number, Scene>();
  private runner: Runner | undefined;
  /** The first step of the span that is being drawn. */
  private drawing: number | undefined;

  constructor(private readonly onScene: (scene: Scene) => void) {}

  sceneAt(step: number): Scene | undefined {
    return this.scenes.get(step);
  }

  /** Sees to it that the steps beyond `step`, in a direction of 1 or -1, are on their way. */
  prepare(
    program: Omit<Request, 'target'>,
    step: number,
    direction: number,
    last = Infinity,
  ): void {
    const missing = Array.from({ length: SPAN }, (_, at) => step + (at + 1) * direction).find(
      (each) => each >= 0 && each <= last && !this.scenes.has(each),
    );
    if (missing === undefined) return;
    const first = direction > 0 ? missing : Math.max(0, missing - SPAN + 1);
    if (this.drawing !== undefined && Math.abs(this.drawing - first) <= SPAN) return;
    void this.draw({ ...program, target: { step: first, following: SPAN - 1 } });
  }

  clear(): void {
    this.runner?.stop();
    this.scenes.clear();
  }

  private async draw(request: Request): Promise<void> {
    const runner = (this.runner ??= new Runner());
    const timer = setTimeout(() => runner.stop(), MOST_MILLISECONDS);
    this.drawing = request.target.step;
    await runner.ask(request, (progress) => progress.kind === 'scene' && this.keep(progress.scene));
    clearTimeout(timer);
    if (!runner.isBusy) this.drawing = undefined;
  }

  private keep(scene: Scene): void {
    this.scenes.set(scene.step, scene);
    const [oldest] = this.scenes.keys();
    if (this.scenes.size > MOST_SCENES) this.scenes.delete(oldest);
    this.onScene(scene);
  }
}
