/**
 * Where an item of the stack is. A `stored` one is in its slot, as under the machine. The others are
 * in a variable, and a `borrowed` one has not been counted yet.
 */
type Place = 'stored' | 'owned' | 'borrowed';

export interface Operand {
  readonly slot: number;
  /** The expression that reads it. */
  readonly text: string;
  readonly place: Place;
}

/** The variable that stands in for a slot. */
export function variableFor(slot: number): string {
  return `item${slot}`;
}

/**
 * The stack, as the translator pictures it. Only the items that the next instruction is about to use
 * stay out of their slots, so whenever Python code can run, the frame is as the machine would have it.
 */
export class Operands {
  /** Those that are not stored, which are always on top. */
  private loose: Operand[] = [];
  private firstLoose = 0;

  constructor(private readonly write: (code: string) => void) {}

  /** The first free slot. */
  get sp(): number {
    return this.firstLoose + this.loose.length;
  }

  /** An expression for the top item. */
  get top(): string {
    return this.loose.at(-1)?.text ?? `slots[${this.firstLoose - 1}]`;
  }

  /** Starts again with all items stored. */
  reset(sp: number): void {
    this.firstLoose = sp;
    this.loose = [];
  }

  push(place: 'owned' | 'borrowed', text = variableFor(this.sp)): void {
    this.loose.push({ slot: this.sp, text, place });
  }

  /** Removes the top `count` items, deepest first, and stores all that lie beneath them. */
  take(count: number): Operand[] {
    const base = this.sp - count;
    const taken = this.loose.filter(({ slot }) => slot >= base);
    this.write(storing(this.loose.filter(({ slot }) => slot < base)));
    for (let slot = this.firstLoose - 1; slot >= base; slot--) {
      this.write(`${variableFor(slot)} = slots[${slot}];`);
      taken.unshift({ slot, text: variableFor(slot), place: 'stored' });
    }
    this.reset(base);
    this.write(`frame.sp = ${base};`);
    return taken;
  }

  /** Removes the top item, and returns an expression for it. The caller owns that reference. */
  takeOwned(): string {
    const [top] = this.take(1);
    this.write(counting(top));
    return top.text;
  }

  storeAll(): void {
    this.take(0);
  }

  /** What `storeAll` would write, for a branch that leaves the translation. */
  storingAll(): string {
    return `${storing(this.loose)} frame.sp = ${this.sp};`;
  }
}

export function counting({ text, place }: Operand): string {
  return place === 'borrowed' ? `counts.incref(${text});` : '';
}

export function storing(operands: readonly Operand[]): string {
  return operands
    .filter(({ place }) => place !== 'stored')
    .map((operand) => `${counting(operand)} slots[${operand.slot}] = ${operand.text};`)
    .join(' ');
}

/** Drops the references that some operands own. */
export function dropping(operands: readonly Operand[]): string {
  return operands
    .filter(({ place }) => place !== 'borrowed')
    .map(({ text }) => `counts.decref(${text});`)
    .join(' ');
}
