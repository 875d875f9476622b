import type { Setting } from '../link';
import { type Progress, type Request, type Scene, type Target, THE_END } from '../protocol';
import * as display from './display';
import { Lookahead } from './lookahead';
import { Runner } from './runner';
import { connect, showPosition } from './transport';

/** A replay that takes longer than this is felt. */
const PATIENCE_MILLISECONDS = 250;

export interface PlayerHooks {
  /** What to run, as the page's controls stand now. */
  setting(): Setting;
  /** The script of the learner's chapters as they are now, if they are to be used. */
  learner(): Promise<string | undefined>;
  markLine(line: number, kind?: Scene['kind']): void;
}

/** Runs a program, and moves through its steps. */
export class Player {
  private readonly runner = new Runner();
  private readonly lookahead = new Lookahead(({ step }) => {
    if (this.current !== undefined && step === this.step) this.goTo(step);
  });
  private step = -1;
  private furthest = 0;
  private last: number | undefined;
  /** Fetched once, so that all the steps of a run are on the same code. */
  private learner: Promise<string | undefined> | undefined;
  /** What was last asked for, if its replay was slow. */
  private slow: Request | undefined;
  /** Steps can be asked for faster than they are drawn. Only the newest waits. */
  private waiting: Target | undefined;
  private current: { readonly target: Target } | undefined;

  constructor(private readonly hooks: PlayerHooks) {
    const actions = {
      run: (): void => this.run(),
      stop: (): void => this.halt('Stopped', 'You can still step through it from the start.'),
      first: (): void => this.goTo(0),
      back: (): void => this.goTo(this.step - 1),
      forward: (): void => this.goTo(this.step + 1),
      collection: (): void => this.seek({ step: this.step + 1, collection: true }),
    };
    connect(actions, (step) => this.goTo(step));
  }

  run(): void {
    this.reset();
    display.showStatus('idle', 'Running…');
    display.showOutput([]);
    this.seek(THE_END);
  }

  /** Forgets the run, as the program or its settings have changed. */
  reset(): void {
    this.last = this.learner = undefined;
    this.furthest = 0;
    display.clearVerdict();
    this.halt('Ready', 'Run the program, or step through it.');
  }

  private halt(title: string, explanation: string, kind: 'idle' | 'problem' = 'idle'): void {
    this.abandon();
    this.lookahead.clear();
    this.slow = undefined;
    this.step = -1;
    this.hooks.markLine(0);
    display.showStatus(kind, title, explanation);
    display.showViews(undefined);
    this.updateControls();
  }

  private abandon(): void {
    this.waiting = this.current = undefined;
    this.runner.stop();
  }

  private goTo(step: number): void {
    if (Math.abs(step - this.step) === 1) this.lookBeyond(step, step - this.step);
    this.step = step;
    const drawn = this.lookahead.sceneAt(step);
    if (drawn === undefined) return this.seek({ step });
    this.abandon();
    this.show(drawn);
  }

  private lookBeyond(step: number, direction: number): void {
    if (this.slow !== undefined) this.lookahead.prepare(this.slow, step, direction, this.last);
  }

  private seek(target: Target): void {
    if (this.current === undefined || this.current.target === THE_END) void this.ask(target);
    else this.waiting = target;
    this.updateControls();
  }

  private async ask(target: Target): Promise<void> {
    const job = (this.current = { target });
    const failure = await (this.learner ??= this.hooks.learner()).then(
      (learner) => (this.current === job ? this.replay(target, learner) : undefined),
      ({ message }: Error) => message,
    );
    if (this.current !== job) return;
    if (failure !== undefined) return this.halt('It cannot run', failure, 'problem');

    const next = this.waiting;
    this.waiting = this.current = undefined;
    if (next !== undefined) return this.seek(next);
    if (target.collection) this.lookBeyond(this.step, 1);
    this.updateControls();
  }

  private async replay(target: Target, learner?: string): Promise<string | undefined> {
    const setting = this.hooks.setting();
    const request = { setting, learner, target, widths: display.measureWidths() };
    const timer = setTimeout(() => {
      this.slow = request;
      if (target !== THE_END) display.showStatus('idle', 'Running…');
    }, PATIENCE_MILLISECONDS);
    const failure = await this.runner.ask(request, (progress) => this.hear(progress));
    clearTimeout(timer);
    return failure;
  }

  private hear(progress: Progress): void {
    if (progress.kind === 'output') display.addOutput(progress.output);
    else if (progress.kind === 'scene') this.show(progress.scene);
    else display.showVerdict(progress.verdict, (step) => this.goTo(step));
  }

  private show({ step, isLast, line, kind, title, explanation, output, views }: Scene): void {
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
    const { step, furthest, last } = this;
    showPosition({ step, furthest, last }, this.current !== undefined);
  }
}
