import { type Raised, typeError } from './errors';
import type { Runtime } from './runtime';
import type { Arguments, Keywords, PyObject } from './types';

interface Parameter {
  readonly name: string;
  readonly required: boolean;
  readonly byKeyword: boolean;
}

/**
 * The parameters of a builtin, written as `name(a, b?, c!, d=, *, e=)`.
 * `a` is required and `b?` optional, both by position alone. `c!` is required and `d=` optional,
 * by position or keyword. Those after `*` go by keyword alone.
 */
export class NativeSignature {
  readonly name: string;
  readonly required: number;
  /** How many may be passed by position. */
  readonly positional: number;
  private readonly parameters: Parameter[];

  constructor(text: string) {
    const name = declaredName(text);
    const list = text.slice(name.length + 1, -1);
    const words = list.split(', ').filter((word) => word !== '');
    this.name = name;
    this.positional = words.includes('*') ? words.indexOf('*') : words.length;
    this.parameters = words
      .filter((word) => word !== '*')
      .map((word) => ({
        name: word.replace(/[?!=]$/, ''),
        required: !/[?=]$/.test(word),
        byKeyword: /[!=]$/.test(word),
      }));
    this.required = this.parameters.filter((parameter) => parameter.required).length;
  }

  get names(): string[] {
    return this.parameters.map(({ name }) => name);
  }

  /** Whether it takes exactly no argument or exactly one, which C passes without a tuple. */
  get isSimple(): boolean {
    return this.parameters.length <= 1 && this.parameters.every((p) => p.required && !p.byKeyword);
  }

  accepts(positionalCount: number): boolean {
    return positionalCount >= this.required && positionalCount <= this.positional;
  }

  /** The arguments in the order of the parameters. A missing optional one is undefined. */
  bind(rt: Runtime, args: Arguments, keywords: Keywords, owner = ''): Arguments {
    const given = args.length - (keywords?.length ?? 0);
    if (given > this.positional) throw this.countError(rt, given, owner);
    if (keywords === null || keywords.length === 0) {
      if (given < this.required) throw this.countError(rt, given, owner);
      return args;
    }
    return this.bindKeywords(rt, args, keywords, owner);
  }

  private bindKeywords(
    rt: Runtime,
    args: Arguments,
    keywords: readonly string[],
    owner: string,
  ): Arguments {
    const given = args.length - keywords.length;
    if (!this.parameters.some((parameter) => parameter.byKeyword)) {
      throw typeError(rt, `${this.title(rt, owner)}() takes no keyword arguments`);
    }
    const bound: PyObject[] = args.slice(0, given);
    keywords.forEach((keyword, index) => {
      const position = this.parameters.findIndex((p) => p.byKeyword && p.name === keyword);
      if (position < 0)
        throw typeError(rt, rt.profile.machine.messages.unknownKeyword(this.name, keyword));
      if (position < given) {
        const ways = `given by name ('${keyword}') and position (${position + 1})`;
        throw typeError(rt, `argument for ${this.name}() ${ways}`);
      }
      bound[position] = args[given + index];
    });
    const missing = this.parameters.findIndex((p, position) => p.required && !bound[position]);
    if (missing < 0) return bound;
    const { name } = this.parameters[missing];
    throw typeError(rt, `${this.name}() missing required argument '${name}' (pos ${missing + 1})`);
  }

  private title(rt: Runtime, owner: string): string {
    return owner !== '' && rt.profile.machine.qualifiesBuiltins
      ? `${owner}.${this.name}`
      : this.name;
  }

  private countError(rt: Runtime, given: number, owner: string): Raised {
    if (this.isSimple) {
      const wanted = this.required === 0 ? 'no arguments' : 'exactly one argument';
      return typeError(rt, `${this.title(rt, owner)}() takes ${wanted} (${given} given)`);
    }
    const tooFew = given < this.required;
    const limit = tooFew ? this.required : this.positional;
    const bound = this.required === this.positional ? '' : tooFew ? 'at least ' : 'at most ';
    const plural = limit === 1 && rt.profile.machine.saysOneArgument ? '' : 's';
    return typeError(rt, `${this.name} expected ${bound}${limit} argument${plural}, got ${given}`);
  }
}

/** The name in a declaration such as `pop(index?)`. */
export function declaredName(declaration: string): string {
  const bracket = declaration.indexOf('(');
  return bracket < 0 ? declaration : declaration.slice(0, bracket);
}

/** An optional argument, or null if it is missing or None. */
export function unlessNone(rt: Runtime, argument: PyObject | undefined): PyObject | null {
  return argument === undefined || argument === rt.none ? null : argument;
}

export function refuseKeywords(rt: Runtime, name: string, keywords: Keywords): void {
  if (keywords?.length) throw typeError(rt, `${name}() takes no keyword arguments`);
}
