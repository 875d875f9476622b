// The templates of the % operator.
import { Fault } from '../numeric/fault';
import type { FormatSpec } from './format-spec';

/** One `%(key)-8.3f`. */
export interface Conversion {
  readonly key: string | null;
  readonly flags: string;
  /** `*` takes the number from the arguments. */
  readonly width: number | '*';
  readonly precision: number | '*' | null;
  /** Empty if the template ends first. */
  readonly code: string;
  /** Where the code is in the template. */
  readonly index: number;
}

function endOfKey(template: string, open: number): number {
  let depth = 0;
  for (let i = open; i < template.length; i++) {
    if (template[i] === '(') depth++;
    else if (template[i] === ')' && --depth === 0) return i;
  }
  throw new Fault('ValueError', 'incomplete format key');
}

/** Literal text and conversions. It is lazy, so that mistakes are met in Python's order. */
export function* parsePercentTemplate(template: string): Generator<string | Conversion> {
  const details = /([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?[hlL]?(.?)/suy;
  const amount = (text: string): number | '*' => (text === '*' ? text : Number(text));
  let at = 0;
  while (at < template.length) {
    const percent = template.indexOf('%', at);
    if (percent !== at) yield template.slice(at, percent < 0 ? undefined : percent);
    if (percent < 0) return;
    if (template[percent + 1] === '%') {
      yield '%';
      at = percent + 2;
      continue;
    }
    const close = template[percent + 1] === '(' ? endOfKey(template, percent + 1) : percent;
    details.lastIndex = close + 1;
    const [, flags, width, precision, code] = details.exec(template)!;
    at = details.lastIndex;
    yield {
      key: close === percent ? null : template.slice(percent + 2, close),
      flags,
      width: amount(width),
      precision: precision === undefined ? null : amount(precision),
      code,
      index: at - code.length,
    };
  }
}

/** The same layout as a spec for `format`, once any `*` has its number. */
export function toSpec(
  { flags, code }: Conversion,
  width: number,
  precision: number | null,
): FormatSpec {
  const left = flags.includes('-') || width < 0;
  const zeroed = !left && flags.includes('0') && !'srabc%'.includes(code);
  return {
    fill: zeroed ? '0' : ' ',
    align: left ? '<' : zeroed ? '=' : '>',
    sign: flags.includes('+') ? '+' : flags.includes(' ') ? ' ' : '',
    unsignedZero: false,
    alternate: flags.includes('#'),
    width: Math.abs(width),
    grouping: '',
    precision: precision === null ? null : Math.max(precision, 0),
    code,
  };
}
