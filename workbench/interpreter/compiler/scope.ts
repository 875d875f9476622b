import type { Span } from './code';

/** A local variable of a function or comprehension, or one of a class's implicit cells. */
export interface Variable {
  readonly name: string;
  readonly scope: Scope;
  /** Whether another frame uses it, so that it lives in a cell. */
  captured: boolean;
}

/** Where a name is found: in a slot, in the globals, or through the frame's namespace. */
export type Binding = Variable | 'global' | 'namespace';

export const CLASS_CELL = '__class__';
/** Lets lazy annotations see the names of their class. */
export const CLASS_DICT_CELL = '__classdict__';
/** The set that records which conditional lazy annotations were reached. */
export const REACHED_ANNOTATIONS = '__conditional_annotations__';

/** A region of source with names of its own. All the names here are already mangled. */
export class Scope {
  /** The scope whose frame this one runs in: itself, unless it is an inlined comprehension. */
  readonly frame: Scope;
  readonly bound = new Map<string, Variable>();
  /** The bound names that only an import has bound so far. `global` may still follow for these. */
  readonly onlyImported = new Set<string>();
  readonly used = new Set<string>();
  readonly declared = new Map<string, { kind: 'global' | 'nonlocal'; at: Span }>();
  /** In the order of their slots. */
  readonly parameters: Variable[] = [];
  /** The variables of outer frames that this frame, or one inside it, uses. */
  readonly free = new Set<Variable>();
  /** The cells that a class offers to the functions inside it. */
  readonly implicitCells = new Map<string, Variable>();
  /** The attributes that a class's functions assign on `self`. */
  readonly selfAttributes = new Set<string>();
  isGenerator = false;
  /** Whether Python 2's `exec` or `import *` may add names while the function runs. */
  hasDynamicNames = false;
  /** Where a module's or class's lazy annotations are evaluated. */
  annotations: Scope | null = null;

  constructor(
    readonly kind: 'module' | 'class' | 'function' | 'comprehension' | 'annotations',
    readonly parent: Scope | null,
    /** The innermost class, which private names belong to. */
    readonly className: string = parent?.className ?? '',
    inlined = false,
  ) {
    this.frame = inlined && parent ? parent.frame : this;
  }

  /** Whether its own names live in a dict, and not in slots. */
  get hasNamespace(): boolean {
    return this.kind === 'module' || this.kind === 'class';
  }

  mangle(name: string): string {
    if (!name.startsWith('__') || name.endsWith('__') || name.includes('.')) return name;
    const owner = this.className.replace(/^_+/, '');
    return owner ? `_${owner}${name}` : name;
  }

  bind(name: string): Variable {
    const variable = this.bound.get(name) ?? { name, scope: this, captured: false };
    this.bound.set(name, variable);
    this.onlyImported.delete(name);
    return variable;
  }

  bindImport(name: string): void {
    if (this.bound.has(name)) return;
    this.bind(name);
    this.onlyImported.add(name);
  }

  resolve(name: string): Binding {
    const declared = this.declared.get(name)?.kind;
    if (declared === 'global') return 'global';
    const own = declared ? undefined : this.bound.get(name);
    if (own) return this.hasNamespace ? 'namespace' : own;
    const outer = this.parent?.offer(name);
    if (outer) return outer;
    const dynamic = this.hasNamespace || this.hasDynamicNames || this.frame.kind === 'module';
    return dynamic ? 'namespace' : 'global';
  }

  /** Notes that `name` is used here, which makes a cell of it if it belongs to an outer frame. */
  capture(name: string): void {
    const binding = this.resolve(name);
    if (typeof binding === 'string') return;
    let { frame } = this;
    while (frame !== binding.scope.frame && frame.parent) {
      binding.captured = true;
      frame.free.add(binding);
      frame = frame.parent.frame;
    }
  }

  /** What a name means to the scopes inside this one. They do not see a class's own names. */
  private offer(name: string): Binding | undefined {
    if (this.hasNamespace) return this.implicitCells.get(name) ?? this.parent?.offer(name);
    const declared = this.declared.get(name)?.kind;
    if (declared === 'global') return 'global';
    return (declared ? undefined : this.bound.get(name)) ?? this.parent?.offer(name);
  }
}

export function sortedByName(variables: Iterable<Variable>): Variable[] {
  return [...variables].sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
}
