// `template.format(...)`.
import { getAttribute } from '../core/attributes';
import { splitArguments } from '../core/calls';
import { error, valueError } from '../core/errors';
import { newInt } from '../core/numbers';
import { format, getItem, repr, str } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { isText, type StringObject } from '../core/strings';
import type { Arguments, Keywords, PyObject } from '../core/types';
import { type Field, parseBraceTemplate, parseFieldName } from '../text/brace-template';
import { escapeNonAscii } from '../text/repr';
import { decodeBytes, encodeText } from './string-codecs';
import { resultOf, type StringKind, textOf } from './string-kinds';

export function formatFromArguments(
  rt: Runtime,
  kind: StringKind,
  template: StringObject,
  args: Arguments,
  keywords: Keywords,
): PyObject {
  const { positional, named } = splitArguments(args, keywords);
  const text = new BraceFormatter(rt, kind, (name) => {
    const value = typeof name === 'number' ? positional[name] : named.get(name);
    if (value !== undefined) return rt.own(value);
    if (typeof name === 'string')
      throw rt.consume(kind.make(name), (key) => error(rt, 'KeyError', key));
    throw error(rt, 'IndexError', rt.profile.values.wording.missingField(name));
  }).expand(template.body.value);
  if (rt.profile.values.strIsBytes) return kind.make(text);
  return resultOf(rt, kind, template.body.value === '{}' ? args[0] : template, text);
}

export function formatFromMapping(
  rt: Runtime,
  kind: StringKind,
  template: StringObject,
  mapping: PyObject,
): PyObject {
  const formatter = new BraceFormatter(rt, kind, (name) => {
    if (typeof name === 'number') throw valueError(rt, 'Format string contains positional fields');
    return rt.consume(kind.make(name), (key) => getItem(rt, mapping, key));
  });
  return kind.make(formatter.expand(template.body.value));
}

class BraceFormatter {
  private numbering: 'automatic' | 'manual' | null = null;
  private nextNumber = 0;

  constructor(
    private readonly rt: Runtime,
    private readonly kind: StringKind,
    /** Gives an owned argument. */
    private readonly argument: (name: string | number) => PyObject,
  ) {}

  /** A field's spec is a template too, but that one's fields may hold no more. */
  expand(template: string, depth = 0): string {
    let output = '';
    for (const piece of parseBraceTemplate(template, this.rt.profile)) {
      output += typeof piece === 'string' ? piece : this.fill(piece, depth);
    }
    return output;
  }

  private fill({ name, conversion, spec }: Field, depth: number): string {
    const { rt } = this;
    const found = this.find(name);
    const value =
      conversion === null
        ? found
        : rt.consume(found, () => this.kind.make(this.convert(found, conversion)));
    return rt.consume(value, () => {
      const isTemplate = spec.includes('{');
      if (isTemplate && depth > 0) throw valueError(rt, 'Max string recursion exceeded');
      const text = format(rt, value, isTemplate ? this.expand(spec, depth + 1) : spec);
      const gaveText = !rt.profile.values.strIsBytes || isText(rt, value);
      if (gaveText === (this.kind.name === 'text')) return text;
      return gaveText ? encodeText(rt, text) : decodeBytes(rt, text);
    });
  }

  private find(name: string): PyObject {
    const { rt } = this;
    const [first, steps] = parseFieldName(name);
    if (first === '' || typeof first === 'number')
      this.number(first === '' ? 'automatic' : 'manual');
    let value = this.argument(first === '' ? this.nextNumber++ : first);
    try {
      for (const step of steps) {
        const whole = value;
        value =
          'attribute' in step
            ? getAttribute(rt, whole, step.attribute)
            : rt.consume(
                typeof step.key === 'number' ? newInt(rt, step.key) : this.kind.make(step.key),
                (key) => getItem(rt, whole, key),
              );
        rt.drop(whole);
      }
      return rt.own(value);
    } finally {
      rt.drop(value);
    }
  }

  private number(numbering: 'automatic' | 'manual'): void {
    this.numbering ??= numbering;
    if (this.numbering === numbering) return;
    const names = { automatic: 'automatic field numbering', manual: 'manual field specification' };
    throw valueError(this.rt, `cannot switch from ${names[this.numbering]} to ${names[numbering]}`);
  }

  private convert(value: PyObject, conversion: string): string {
    const { rt } = this;
    if (conversion === 's') return this.kind.name === 'text' ? textOf(rt, value) : str(rt, value);
    if (conversion === 'r') return repr(rt, value);
    if (conversion === 'a' && !rt.profile.values.strIsBytes) return escapeNonAscii(repr(rt, value));
    throw valueError(rt, `Unknown conversion specifier ${conversion}`);
  }
}
