// The buttons and the slider that move through a run.
import { byId } from './dom';

export type Action = 'run' | 'stop' | 'first' | 'back' | 'forward' | 'collection';

export interface Position {
  /** The step that is shown or on its way, or -1 before the first. */
  readonly step: number;
  readonly furthest: number;
  /** The program's last step, once a run has reached it. */
  readonly last?: number;
}

const slider = byId<HTMLInputElement>('slider');

export function connect(actions: Record<Action, () => void>, goTo: (step: number) => void): void {
  for (const [id, act] of Object.entries(actions)) {
    // A button that is really disabled would drop the keyboard's focus.
    byId(id).onclick = (): unknown => byId(id).ariaDisabled === 'true' || act();
  }
  slider.oninput = (): void => goTo(slider.valueAsNumber);
}

export function showPosition({ step, furthest, last }: Position, isBusy: boolean): void {
  const isAtEnd = last !== undefined && step >= last;
  const disabled: Partial<Record<Action, boolean>> = {
    stop: !isBusy,
    first: step === 0,
    back: step <= 0,
    forward: isAtEnd,
    collection: isAtEnd,
  };
  for (const [id, value] of Object.entries(disabled)) byId(id).ariaDisabled = `${value}`;
  byId('heap').ariaBusy = `${isBusy}`;

  const ordinal = (index: number): string => (index + 1).toLocaleString('en-GB');
  const total = last === undefined ? '' : ` of ${ordinal(last)}`;
  const position = step < 0 ? '' : `Step ${ordinal(step)}${total}`;
  slider.max = `${last ?? Math.max(step, furthest)}`;
  slider.valueAsNumber = Math.max(0, step);
  slider.ariaValueText = position || 'Not started';
  byId('position').textContent = position;
}
