// `template % values`.
import { callSpecial } from '../core/attributes';
import { typeError, valueError } from '../core/errors';
import { type Integer, isInt } from '../core/numbers';
import { getItem, repr, str } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { isTuple } from '../core/sequences';
import { isStr } from '../core/strings';
import { type PyObject, typeName, typeOf } from '../core/types';
import { countCodePoints, firstCodePoints } from '../text/code-points';
import { characterFor, formatFloat, formatInteger } from '../text/format-number';
import { alignText, type FormatSpec } from '../text/format-spec';
import { type Conversion, parsePercentTemplate, toSpec } from '../text/percent-template';
import { escapeNonAscii } from '../text/repr';
import { bytesOf } from './bytes-buffer';
import { convertToFloat, floatOperand, toFloat } from './float-operators';
import { convertToInt } from './int-conversion';
import { decodeBytes } from './string-codecs';
import { resultOf, type StringKind, textOf, widened } from './string-kinds';
import { asPythonError } from './value-members';

export function formatPercent(
  rt: Runtime,
  kind: StringKind,
  template: PyObject,
  values: PyObject,
): PyObject {
  try {
    return new PercentFormatter(rt, kind, values).format(template);
  } catch (thrown) {
    throw asPythonError(rt, thrown);
  }
}

type Piece = string | Conversion;

// A program has few templates, and uses each many times.
const parsedTemplates = (): Map<string, readonly Piece[]> => new Map();
const MOST_TEMPLATES = 500;
const LONGEST_TEMPLATE = 1000;

class PercentFormatter {
  private output = '';
  private readonly items: readonly PyObject[];
  private used = 0;

  constructor(
    private readonly rt: Runtime,
    /** In Python 2 it changes to text when a `unicode` value turns up. */
    private kind: StringKind,
    private readonly values: PyObject,
  ) {
    this.items = isTuple(rt, values) ? values.body : [values];
  }

  format(template: PyObject): PyObject {
    const { rt } = this;
    const text = this.kind.read(template)!;
    const parsed = rt.once(parsedTemplates);
    const known = parsed.get(text);
    const pieces: Piece[] = [];
    for (const piece of known ?? parsePercentTemplate(text)) {
      if (known === undefined) pieces.push(piece);
      // Converting may change what has been written, so it comes before reading `output`.
      const written = typeof piece === 'string' ? piece : this.convert(piece);
      this.output += written;
    }
    if (known === undefined && parsed.size < MOST_TEMPLATES && text.length < LONGEST_TEMPLATE)
      parsed.set(text, pieces);
    if (this.used < this.items.length && !this.hasMapping()) {
      const noun = this.kind.holdsNumbers ? 'bytes' : 'string';
      throw typeError(rt, `not all arguments converted during ${noun} formatting`);
    }
    if (rt.profile.values.strIsBytes || this.kind.name !== 'text')
      return this.kind.make(this.output);
    return resultOf(rt, this.kind, text === '%s' ? this.items[0] : template, this.output);
  }

  private hasMapping(): boolean {
    const { rt, values, kind } = this;
    const isString = isStr(rt, values) || (kind.holdsNumbers && bytesOf(rt, values) !== null);
    return typeOf(values).getItem !== undefined && !isTuple(rt, values) && !isString;
  }

  private nextItem(): PyObject {
    if (this.used < this.items.length) return this.items[this.used++];
    throw typeError(this.rt, 'not enough arguments for format string');
  }

  private amount<Given>(given: Given | '*'): Given | number {
    if (given !== '*') return given;
    const item = this.nextItem();
    if (isInt(this.rt, item)) return Number(item.body);
    throw typeError(this.rt, '* wants int');
  }

  private convert(conversion: Conversion): string {
    const { rt } = this;
    const { key, code } = conversion;
    if (key !== null && !this.hasMapping()) throw typeError(rt, 'format requires a mapping');
    const spec = toSpec(
      conversion,
      this.amount(conversion.width),
      this.amount(conversion.precision),
    );
    if (code === '') throw valueError(rt, 'incomplete format');
    if (code === '%' && rt.profile.values.strIsBytes) return alignText('%', spec);
    if (key === null) return this.write(this.nextItem(), spec, conversion);
    this.used = this.items.length;
    const value = rt.consume(this.kind.make(key), (name) => getItem(rt, this.values, name));
    return rt.consume(value, () => this.write(value, spec, conversion));
  }

  private write(value: PyObject, spec: FormatSpec, { code, index }: Conversion): string {
    const { rt } = this;
    const { leadingZeroIsOctal, strIsBytes } = rt.profile.values;
    if ('diuoxX'.includes(code)) {
      const integer = this.integerOf(value, code);
      // Working out decimal digits checks for signals, which makes it a safe point.
      if (integer !== 0 && 'diu'.includes(code)) rt.heap.thresholds.collectIfDue();
      return formatInteger(integer, spec, rt.profile, leadingZeroIsOctal ? '0' : '0o');
    }
    if ('eEfFgG'.includes(code)) return formatFloat(this.floatOf(value), spec, rt.profile);
    if ('sc'.includes(code)) this.widenFor(value);
    if (code === 'c') return alignText(this.characterOf(value), spec);
    if ((strIsBytes ? 'sr' : this.kind.holdsNumbers ? 'srab' : 'sra').includes(code)) {
      const text = this.stringOf(value, code);
      return alignText(
        spec.precision === null ? text : firstCodePoints(text, spec.precision),
        spec,
      );
    }
    const shown = `'${/[ -~]/.test(code) ? code : '?'}' (0x${code.codePointAt(0)!.toString(16)})`;
    throw valueError(rt, `unsupported format character ${shown} at index ${index}`);
  }

  private widenFor(value: PyObject): void {
    const kind = widened(this.rt, this.kind, [value]);
    if (kind !== this.kind) this.output = decodeBytes(this.rt, this.output);
    this.kind = kind;
  }

  private stringOf(value: PyObject, code: string): string {
    const { rt, kind } = this;
    if (code === 'a' || (code === 'r' && kind.holdsNumbers)) return escapeNonAscii(repr(rt, value));
    if (code === 'r') return repr(rt, value);
    if (!kind.holdsNumbers) return kind.name === 'text' ? textOf(rt, value) : str(rt, value);
    const converted = callSpecial(rt, value, '__bytes__') ?? rt.own(value);
    const bytes = rt.consume(converted, kind.read);
    if (bytes !== null) return bytes;
    const wanted = 'a bytes-like object, or an object that implements __bytes__';
    throw typeError(rt, `%b requires ${wanted}, not '${typeName(value)}'`);
  }

  private integerOf(value: PyObject, code: string): Integer {
    const { rt } = this;
    const { separateLong, wording } = rt.profile.values;
    const exact = typeOf(value).index?.(value);
    if (exact !== undefined) return exact;
    const truncates = separateLong || 'diu'.includes(code);
    const converted = truncates ? convertToInt(rt, value) : null;
    if (converted !== null) return rt.consume(converted, ({ body }) => body);
    const wanted = truncates ? wording.percentNumber : 'an integer';
    throw typeError(rt, `%${code} format: ${wanted} is required, not ${typeName(value)}`);
  }

  private floatOf(value: PyObject): number {
    const { rt } = this;
    if (this.kind.name === 'text') return toFloat(rt, value);
    const float = floatOperand(rt, value) ?? convertToFloat(rt, value);
    if (float !== null) return float;
    throw typeError(rt, `float argument required, not ${typeName(value)}`);
  }

  private characterOf(value: PyObject): string {
    const { rt, kind } = this;
    const code = typeOf(value).index?.(value);
    if (code !== undefined) return characterFor(code, kind.name === 'text' ? undefined : 0xff);
    const text = kind.read(value);
    const length = text === null ? null : countCodePoints(text);
    if (length === 1) return text!;
    const description = length === null ? typeName(value) : `a string of length ${length}`;
    throw typeError(rt, rt.profile.values.wording.badCharacter(description));
  }
}
