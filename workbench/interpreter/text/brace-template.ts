// The templates of str.format.
import type { Profile } from '#given';
import { Fault } from '../numeric/fault';

/** One `{name!conversion:spec}`. The spec may have fields of its own. */
export interface Field {
  readonly name: string;
  readonly conversion: string | null;
  readonly spec: string;
}

/** A step from an argument to a part of it: `.name` or `[key]`. */
export type Step = { readonly attribute: string } | { readonly key: string | number };

function invalid(message: string): Fault {
  return new Fault('ValueError', message);
}

/** The field whose text starts at `start`, and the position after its closing brace. */
function parseField(template: string, start: number, profile: Profile): [Field, number] {
  const head = /((?:\[[^\]]*\]?|[^[{}:!])*)(?:!(.?))?/suy;
  head.lastIndex = start;
  const [, name, conversion = null] = head.exec(template)!;
  const next = template[head.lastIndex];
  const { wording } = profile.values;
  if (next === undefined) throw invalid(wording.unclosedField(conversion !== null));
  if (next !== ':' && next !== '}') {
    throw invalid(conversion === null ? "unexpected '{' in field name" : wording.longConversion);
  }
  let depth = 1;
  for (let i = head.lastIndex; i < template.length; i++) {
    if (template[i] === '{') depth++;
    else if (template[i] === '}' && --depth === 0) {
      return [{ name, conversion, spec: template.slice(head.lastIndex + 1, i) }, i + 1];
    }
  }
  throw invalid(wording.unclosedField(true));
}

/** Literal text and fields. It is lazy, so that mistakes are met in Python's order. */
export function* parseBraceTemplate(template: string, profile: Profile): Generator<string | Field> {
  const braces = /[{}]/g;
  let at = 0;
  while (at < template.length) {
    braces.lastIndex = at;
    const index = braces.exec(template)?.index ?? template.length;
    const brace = template[index];
    if (index > at) {
      yield template.slice(at, index);
      at = index;
    } else if (template[at + 1] === brace) {
      yield brace;
      at += 2;
    } else if (brace === '}' || at + 1 === template.length) {
      throw invalid(`Single '${brace}' encountered in format string`);
    } else {
      const [field, end] = parseField(template, at + 1, profile);
      yield field;
      at = end;
    }
  }
}

function numberOrName(text: string): string | number {
  return /^\d+$/.test(text) ? Number(text) : text;
}

/** Which argument a field's name means (`''` for the next), and the steps that follow. */
export function parseFieldName(name: string): [string | number, Iterable<Step>] {
  const first = /^[^.[]*/.exec(name)![0];
  return [numberOrName(first), parseSteps(name.slice(first.length))];
}

function* parseSteps(text: string): Generator<Step> {
  for (const [, attribute, key, close] of text.matchAll(/\.([^.[]*)|\[([^\]]*)(\]?)|./gs)) {
    if (close === '') throw invalid("Missing ']' in format string");
    if (attribute === '' || key === '') throw invalid('Empty attribute in format string');
    if (attribute !== undefined) yield { attribute };
    else if (key !== undefined) yield { key: numberOrName(key) };
    else throw invalid("Only '.' or '[' may follow ']' in format field specifier");
  }
}
