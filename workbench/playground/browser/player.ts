import { type Progress, type Request, type Scene, type Target, THE_END } from '../protocol';
import * as display from './display';
import { byId } from './dom';
import type { Runner } from './runner';

/** A step that takes longer than this says that it is on its way. */
const PATIENCE_MILLISECONDS = 250;

export interface PlayerHooks {
  /** What to run, as the page's controls stand now. */
  program(): Pick<Request, 'setting' | 'learner'>;
  markLine(line: number, kind?: Scene['kind']): void;
}

/** The buttons that run and step, and where they have got to. */
export class Player {
  /** The step that is shown or on its way, or -1 before the first. */
  private step = -1;
  private furthest = 0;
  /** The program's last step, once a run has reached it. */
  private last: number | undefined;
  /** Steps can be asked for faster than they are drawn. Only the newest waits. */
  private waiting: Target | undefined;
  private current: Request | undefined;
  private readonly slider = byId<HTMLInputElement>('slider');

  constructor(
    private readonly runner: Runner,
    private readonly hooks: PlayerHooks,
  ) {
    const actions: Record<string, () => void> = {
      run: () => this.run(),
      stop: () => this.halt('Stopped', 'You can still step through it from the start.'),
      first: () => this.goTo(0),
      back: () => this.goTo(this.step - 1),
      forward: () => this.goTo(this.step + 1),
      collection: () => this.seek({ step: this.step + 1, collection: true }),
    };
    for (const [id, act] of Object.entries(actions)) {
      // A button that is really disabled would drop the keyboard's focus.
      byId(id).onclick = (): unknown => byId(id).ariaDisabled === 'true' || act();
    }
    this.slider.oninput = (): void => this.goTo(this.slider.valueAsNumber);
  }

  run(): void {
    this.reset();
    display.showStatus('idle', 'Running…');
    display.showOutput([]);
    this.seek(THE_END);
  }

  /** Forgets the run, as the program or its settings have changed. */
  reset(): void {
    this.last = undefined;
    this.furthest = 0;
    display.clearVerdict();
    this.halt('Ready', 'Run the program, or step through it.');
  }

  private halt(title: string, explanation: string, kind: 'idle' | 'problem' = 'idle'): void {
    this.waiting = this.current = undefined;
    this.step = -1;
    this.runner.stop();
    this.hooks.markLine(0);
    display.showStatus(kind, title, explanation);
    display.showViews(undefined);
    this.updateControls();
  }

  private goTo(step: number): void {
    this.step = step;
    this.seek({ step });
  }

  private seek(target: Target): void {
    if (this.current === undefined || this.current.target === THE_END) void this.ask(target);
    else this.waiting = target;
    this.updateControls();
  }

  private async ask(target: Target): Promise<void> {
    const request = { ...this.hooks.program(), target, widths: display.measureWidths() };
    const isCurrent = (): boolean => this.current === request;
    this.current = request;
    const timer = setTimeout(() => {
      if (isCurrent() && target !== THE_END) display.showStatus('idle', 'Running…');
    }, PATIENCE_MILLISECONDS);
    const failure = await this.runner.ask(request, (progress) => this.hear(progress));
    clearTimeout(timer);
    if (!isCurrent()) return;
    if (failure !== undefined) return this.halt('It cannot run', failure, 'problem');

    const next = this.waiting;
    this.waiting = this.current = undefined;
    if (next === undefined) this.updateControls();
    else this.seek(next);
  }

  private hear(progress: Progress): void {
    if (progress.kind === 'output') return display.addOutput(progress.output);
    if (progress.kind === 'verdict') {
      return display.showVerdict(progress.verdict, (step) => this.goTo(step));
    }
    const { step, isLast, line, kind, title, explanation, output, views } = progress.scene;
    if (this.waiting === undefined) this.step = step;
    if (isLast) this.last = step;
    this.furthest = Math.max(this.furthest, step);
    this.hooks.markLine(line, kind);
    display.showStatus(kind, title, explanation);
    display.showOutput(output);
    display.showViews(views);
    this.updateControls();
  }

  private updateControls(): void {
    const { step, last, slider } = this;
    const isAtEnd = last !== undefined && step >= last;
    const disabled = {
      stop: this.current === undefined,
      first: step === 0,
      back: step <= 0,
      forward: isAtEnd,
      collection: isAtEnd,
    };
    for (const [id, value] of Object.entries(disabled)) byId(id).ariaDisabled = `${value}`;
    byId('heap').ariaBusy = `${this.current !== undefined}`;

    const ordinal = (index: number): string => (index + 1).toLocaleString('en-GB');
    const total = last === undefined ? '' : ` of ${ordinal(last)}`;
    const position = step < 0 ? '' : `Step ${ordinal(step)}${total}`;
    slider.max = `${last ?? Math.max(step, this.furthest)}`;
    slider.valueAsNumber = Math.max(0, step);
    slider.ariaValueText = position || 'Not started';
    byId('position').textContent = position;
  }
}
