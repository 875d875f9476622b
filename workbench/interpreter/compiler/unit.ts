import type { SyntaxRules } from '../../../chapters/given/profiles/rules/syntax';
import { Refusal } from '../refusal';
import { operandsOf, type Block, type Expression, type Statement } from '../syntax/ast';
import type { Source } from '../syntax/source';
import { Op } from './bytecode';
import type { CallShape, Code, Constant, Position, Signature } from './code';
import { constantKey, NONE, type Constants } from './constants';
import { CLASS_CELL, sortedByName, type Scope, type Variable } from './scope';
import type { Scopes } from './scope-analysis';
import { measureStack } from './stack-effect';

/** Each way out of a `try` copies its `finally`, so a short program can make a great deal of code. */
const MAX_INSTRUCTIONS = 1_000_000;

/** What all the code objects of one module share. */
export interface Compilation {
  readonly source: Source;
  readonly fileName: string;
  readonly scopes: Scopes;
  readonly constants: Constants;
  readonly compileExpression: (unit: Unit, node: Expression) => void;
  readonly compileStatement: (unit: Unit, node: Statement) => void;
  instructionCount: number;
}

/** A jump's target or a slot, whose number is known only later. */
export interface Label {
  index: number;
}

/** A stretch of code that `return`, `break` and `continue` must clean up after. */
export interface Region {
  /** Emits the clean-up. With `keepTop`, a return value is on top of the stack and stays there. */
  readonly leave: (keepTop: boolean) => void;
  readonly loop?: { readonly start: Label; readonly end: Label };
  readonly isFinally?: boolean;
  /** Set where CPython's limit on nested blocks does not count it. */
  readonly uncounted?: boolean;
}

const NO_PARAMETERS: Signature = {
  positional: 0,
  positionalOnly: 0,
  keywordOnly: 0,
  varArguments: false,
  varKeywords: false,
};

export function newLabel(): Label {
  return { index: -1 };
}

/** One code object under construction. */
export class Unit {
  readonly rules: SyntaxRules;
  /** The position that new instructions get. */
  at: Position;
  /** Differs from the frame's scope inside an inlined comprehension. */
  scope: Scope;
  regions: readonly Region[] = [];
  docstring = -1;
  /** The lazy annotations that count only if they are reached, each with its number. */
  readonly conditionalAnnotations = new Map<Statement, number>();

  private readonly ops: Op[] = [];
  private readonly args: (number | Label)[] = [];
  private readonly positions: Position[] = [];
  private readonly constants: Constant[] = [];
  private readonly constantIndexes = new Map<string, number>();
  private readonly names = new Map<string, number>();
  private readonly calls: CallShape[] = [];
  private readonly slots = new Map<Variable, Label>();
  /** The variables in order of first use. */
  private slotOrder = new Set<Variable>();
  private readonly parameterSlots = new Set<Variable>();
  private furthest: Position;

  constructor(
    readonly compilation: Compilation,
    readonly frame: Scope,
    readonly name: string,
    readonly qualifiedName: string,
    private readonly start: Position,
  ) {
    this.rules = compilation.source.rules;
    this.scope = frame;
    this.at = this.furthest = start;
    for (const parameter of frame.parameters) this.receive(parameter);
  }

  /** Gives a parameter its slot. Where cells lie apart from the locals, it then fills its cell. */
  private receive(parameter: Variable): void {
    const { capturedParameters } = this.rules;
    // `super()` looks for the instance in the first slot.
    const isInstance =
      this.slots.size === 0 && this.frame.used.has(CLASS_CELL) && this.rules.buildClassFunction;
    if (!parameter.captured || capturedParameters === 'in place' || isInstance) {
      this.parameterSlots.add(parameter);
      this.slot(parameter);
      return;
    }
    const argument = this.slot({ ...parameter, captured: false });
    this.emit(Op.LoadLocal, argument);
    this.emit(Op.StoreCell, this.slot(parameter));
    if (capturedParameters === 'moved') this.emit(Op.ClearLocal, argument);
  }

  emit(op: Op, arg: number | Label = 0): void {
    if (++this.compilation.instructionCount > MAX_INSTRUCTIONS) {
      const construct = `a program of more than ${MAX_INSTRUCTIONS} instructions`;
      throw new Refusal('unsupported', construct, this.at.line);
    }
    this.ops.push(op);
    this.args.push(arg);
    this.positions.push(this.rules.lineNumbers === 'furthest' ? this.furthest : this.at);
  }

  place(label: Label): void {
    label.index = this.ops.length;
  }

  /** Gives a position to what `generate` emits. */
  locate(at: Position, generate: () => void): void {
    const outer = this.at;
    this.at = at;
    if (at.line > this.furthest.line) this.furthest = at;
    generate();
    this.at = outer;
  }

  /** Emits the value of `node`, or None for a part that is left out. */
  expression(node: Expression | null): void {
    if (node) this.locate(node.at, () => this.compilation.compileExpression(this, node));
    else this.load(NONE);
  }

  block(block: Block): void {
    for (const node of block) {
      this.furthest = node.at;
      this.locate(node.at, () => this.compilation.compileStatement(this, node));
    }
  }

  /** Ends the code, on the line of its last instruction. */
  returnNone(): void {
    this.at = this.positions.at(-1) ?? this.at;
    this.load(NONE);
    this.emit(Op.Return);
  }

  load(constant: Constant): void {
    this.emit(Op.LoadConstant, this.addConstant(constant));
  }

  /** Loads a plain string that the compiler makes, such as a name. */
  loadString(value: string): void {
    this.load({ kind: this.rules.byteStrings ? 'bytes' : 'text', value });
  }

  /** Loads a constant that takes the place of `operands`, if there are any. */
  loadFolded(constant: Constant, operands: readonly (Expression | null)[]): void {
    this.emit(Op.LoadConstant, this.addFolded(constant, operands));
  }

  /** Adds a constant that no instruction loads, and returns the record that stands for it. */
  keep(constant: Constant): Constant {
    return this.constants[this.addConstant(constant)];
  }

  addConstant(constant: Constant): number {
    if (constant.kind === 'code' && !this.rules.mergesEqualCode)
      return this.constants.push(constant) - 1;
    const key = constantKey(constant);
    const index =
      this.constantIndexes.get(key) ??
      this.constants.push(this.compilation.constants.merge(constant)) - 1;
    this.constantIndexes.set(key, index);
    return index;
  }

  private addFolded(constant: Constant, operands: readonly (Expression | null)[]): number {
    const addOperand = (node: Expression | null): Constant => {
      const value = node && this.compilation.constants.of(node);
      return this.constants[this.addFolded(value ?? NONE, node ? operandsOf(node) : [])];
    };
    if (operands.length === 0 || constant.kind === 'slice') return this.addConstant(constant);
    if (this.rules.folding === 'peephole') {
      const added = operands.map(addOperand);
      const isDisplay =
        constant.kind === 'tuple' &&
        constant.items.length === operands.length &&
        constant.items.every((item, index) => constantKey(item) === constantKey(added[index]));
      return this.constants.push(isDisplay ? { kind: 'tuple', items: added } : constant) - 1;
    }
    // The flow graph drops the operands, but never a code's first constant.
    if (this.rules.folding === 'flow graph' && this.constants.length === 0) {
      let first = operands[0];
      while (first && first.type !== 'slice' && operandsOf(first).length > 0)
        [first] = operandsOf(first);
      addOperand(first);
    }
    return this.addConstant(constant);
  }

  emitNamed(op: Op, name: string): void {
    const index = this.names.get(name) ?? this.names.size;
    this.names.set(name, index);
    this.emit(op, index);
  }

  emitCall(op: Op, argumentCount: number, keywords: readonly string[] | null = null): void {
    this.emit(op, this.calls.push({ argumentCount, keywords }) - 1);
  }

  slot(variable: Variable): Label {
    const slot = this.slots.get(variable) ?? newLabel();
    this.slots.set(variable, slot);
    this.slotOrder.add(variable);
    return slot;
  }

  /** Emits code that CPython does not have at this place, so that it claims no slot early. */
  outOfOrder(generate: () => void): void {
    const order = this.slotOrder;
    this.slotOrder = new Set();
    generate();
    this.slotOrder = order;
  }

  finish(signature: Signature = NO_PARAMETERS): Code {
    const { frame, calls } = this;
    const own = frame.hasNamespace ? frame.implicitCells : frame.bound;
    const cells = sortedByName([...own.values()].filter(({ captured }) => captured));
    const free = sortedByName(frame.free);
    const late = new Set([...cells, ...free]);
    for (const parameter of this.parameterSlots) late.delete(parameter);
    const variables = [...[...this.slotOrder].filter((variable) => !late.has(variable)), ...late];
    variables.forEach((variable, index) => (this.slot(variable).index = index));

    const instructions = new Int32Array(2 * this.ops.length);
    this.args.forEach((arg, index) => {
      instructions[2 * index] = this.ops[index];
      instructions[2 * index + 1] = typeof arg === 'number' ? arg : arg.index;
    });
    const isHidden = ({ scope }: Variable): boolean => scope !== frame && scope.frame === frame;
    return {
      kind: frame.kind === 'module' || frame.kind === 'class' ? frame.kind : 'function',
      name: this.name,
      qualifiedName: this.qualifiedName,
      fileName: this.compilation.fileName,
      firstLine: this.start.line,
      isGenerator: frame.isGenerator,
      docstring: this.docstring,
      signature,
      instructions,
      positions: this.positions,
      constants: this.constants,
      names: [...this.names.keys()],
      calls,
      ...measureStack({ instructions, calls }),
      localNames: variables.map((variable) => (isHidden(variable) ? '.' : '') + variable.name),
      cellSlots: cells.map((variable) => this.slot(variable).index),
      freeSlots: free.map((variable) => this.slot(variable).index),
    };
  }
}
