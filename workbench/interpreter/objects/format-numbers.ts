// The `__format__` of ints and floats.
import { valueError } from '../core/errors';
import type { FloatObject, IntObject } from '../core/numbers';
import { str } from '../core/protocols';
import type { Runtime } from '../core/runtime';
import { typeName } from '../core/types';
import { characterFor, formatFloat, formatInteger, isFloatCode } from '../text/format-number';
import { alignText, type FormatSpec, parseSpec, unknownCode } from '../text/format-spec';
import { integerToFloat } from './float-operators';

export function formatIntObject(rt: Runtime, self: IntObject, text: string): string {
  if (text === '') return str(rt, self);
  const spec = parseSpec(text, 'number', typeName(self), rt.profile);
  if (!'bcdnoxX'.includes(spec.code)) {
    return formatReal(rt, integerToFloat(rt, self.body), spec, typeName(self));
  }
  const forbid = (given: unknown, what: string, where: string): void => {
    if (given) throw valueError(rt, `${what} not allowed ${where}`);
  };
  forbid(spec.precision !== null, 'Precision', 'in integer format specifier');
  forbid(spec.unsignedZero, 'Negative zero coercion (z)', 'in integer format specifier');
  if (spec.code !== 'c') return formatInteger(self.body, spec, rt.profile);
  const { strIsBytes } = rt.profile.values;
  forbid(spec.sign, 'Sign', "with integer format specifier 'c'");
  forbid(spec.alternate && !strIsBytes, 'Alternate form (#)', "with integer format specifier 'c'");
  return alignText(characterFor(self.body, strIsBytes ? 0xff : undefined), spec);
}

export function formatFloatObject(rt: Runtime, self: FloatObject, text: string): string {
  if (text === '') return str(rt, self);
  const spec = parseSpec(text, 'number', typeName(self), rt.profile);
  return formatReal(rt, self.body, spec, typeName(self));
}

function formatReal(rt: Runtime, value: number, spec: FormatSpec, type: string): string {
  if (!isFloatCode(spec.code)) throw unknownCode(spec, type);
  if (spec.alternate && !rt.profile.values.formatHasAlternateFloats) {
    throw valueError(rt, 'Alternate form (#) not allowed in float format specifier');
  }
  return formatFloat(value, spec, rt.profile);
}
