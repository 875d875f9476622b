/** Operations on constants. Each gives null where CPython leaves the work until run time. */
import { integer } from '../syntax/literals';
import type { Source } from '../syntax/source';
import type { BinaryOperator, UnaryOperator } from './bytecode';
import type { ConstantValue } from './code';

interface Limits {
  readonly bits: number;
  readonly characters: number;
  readonly items: number;
}

/** CPython limits what `*`, `**` and `<<` may make. */
const LIMITS: Limits = { bits: 128, characters: 4096, items: 256 };
/** The peephole pass limits every sequence instead. Its ints have no limit, but ours need one. */
const PEEPHOLE_LIMITS: Limits = { bits: 1 << 16, characters: 20, items: 20 };
const MAX_NESTED_ITEMS = 1024;

function wholeNumber(value: ConstantValue): bigint | null {
  if (value.kind === 'bool') return BigInt(value.value);
  return value.kind === 'int' || value.kind === 'long' ? value.value : null;
}

function realNumber(value: ConstantValue): number | null {
  if (value.kind === 'float') return value.value;
  const whole = wholeNumber(value);
  return whole !== null && Number.isSafeInteger(Number(whole)) ? Number(whole) : null;
}

function bitLength(value: bigint): number {
  return value === 0n ? 0 : (value < 0n ? -value : value).toString(2).length;
}

export function isTrue(value: ConstantValue): boolean {
  if (value.kind === 'tuple' || value.kind === 'frozenset') return value.items.length > 0;
  if (value.kind === 'float' || value.kind === 'imaginary') return value.value !== 0;
  return 'value' in value ? Boolean(value.value) : value.kind !== 'none';
}

export function foldUnary(
  source: Source,
  operator: UnaryOperator,
  operand: ConstantValue,
): ConstantValue | null {
  if (operand.kind === 'float' && operator !== '~') {
    return { kind: 'float', value: operator === '-' ? -operand.value : operand.value };
  }
  const whole = wholeNumber(operand);
  if (whole === null) return null;
  return integer(
    source,
    { '-': -whole, '+': whole, '~': ~whole }[operator],
    operand.kind === 'long',
  );
}

export function foldBinary(
  source: Source,
  operator: BinaryOperator,
  left: ConstantValue,
  right: ConstantValue,
): ConstantValue | null {
  const limits = source.rules.folding === 'peephole' ? PEEPHOLE_LIMITS : LIMITS;
  const [a, b] = [wholeNumber(left), wholeNumber(right)];
  if (a !== null && b !== null && operator !== '/' && !(operator === '**' && b < 0n)) {
    const result = foldIntegers(operator, a, b, limits);
    if (result === null) return null;
    if (left.kind === 'bool' && right.kind === 'bool' && '&|^'.includes(operator)) {
      return { kind: 'bool', value: result !== 0n };
    }
    return integer(source, result, left.kind === 'long' || right.kind === 'long');
  }
  const [x, y] = [realNumber(left), realNumber(right)];
  if (x !== null && y !== null) {
    const value = foldFloats(operator, x, y);
    return Number.isFinite(value) ? { kind: 'float', value } : null;
  }
  if (operator === '*' && b !== null) return repeat(left, Number(b), limits);
  if (operator === '*' && a !== null) return repeat(right, Number(a), limits);
  const joined = operator === '+' ? concatenate(left, right) : null;
  return joined && limits === PEEPHOLE_LIMITS ? repeat(joined, 1, limits) : joined;
}

function foldIntegers(
  operator: BinaryOperator,
  a: bigint,
  b: bigint,
  limits: Limits,
): bigint | null {
  const fits = (bits: number): boolean => a === 0n || b === 0n || bits <= limits.bits;
  const remainder = (): bigint => ((a % b) + b) % b;
  switch (operator) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '&':
      return a & b;
    case '|':
      return a | b;
    case '^':
      return a ^ b;
    case '*':
      return fits(bitLength(a) + bitLength(b)) ? a * b : null;
    case '**':
      return fits(bitLength(a) * Number(b)) && b <= limits.bits ? a ** b : null;
    case '<<':
      return b >= 0n && b <= limits.bits && fits(bitLength(a) + Number(b)) ? a << b : null;
    case '>>':
      return b >= 0n ? a >> b : null;
    case '%':
      return b === 0n ? null : remainder();
    case '//':
      return b === 0n ? null : (a - remainder()) / b;
    default:
      return null;
  }
}

/** NaN stands for no result. */
function foldFloats(operator: BinaryOperator, x: number, y: number): number {
  switch (operator) {
    case '+':
      return x + y;
    case '-':
      return x - y;
    case '*':
      return x * y;
    case '/':
      return x / y;
    case '**': {
      // JavaScript may round an inexact power differently from C.
      const power = x ** y;
      return Number.isInteger(x) && Number.isInteger(y) && Number.isSafeInteger(power)
        ? power
        : NaN;
    }
    default:
      return NaN;
  }
}

function nestedItems(value: ConstantValue): number {
  if (value.kind !== 'tuple') return 0;
  return value.items.reduce((sum, item) => sum + 1 + nestedItems(item), 0);
}

function repeat(sequence: ConstantValue, times: number, limits: Limits): ConstantValue | null {
  if (times < 0 || times > LIMITS.characters) return null;
  if (sequence.kind === 'text' || sequence.kind === 'bytes') {
    if ([...sequence.value].length * times > limits.characters) return null;
    return { kind: sequence.kind, value: sequence.value.repeat(times) };
  }
  if (sequence.kind !== 'tuple' || sequence.items.length * times > limits.items) return null;
  if (nestedItems(sequence) * times > MAX_NESTED_ITEMS) return null;
  return { kind: 'tuple', items: Array.from({ length: times }, () => sequence.items).flat() };
}

function concatenate(left: ConstantValue, right: ConstantValue): ConstantValue | null {
  if (left.kind === 'tuple' && right.kind === 'tuple') {
    return { kind: 'tuple', items: [...left.items, ...right.items] };
  }
  if ((left.kind === 'text' || left.kind === 'bytes') && right.kind === left.kind) {
    return { kind: left.kind, value: left.value + right.value };
  }
  return null;
}

export function foldSubscript(
  source: Source,
  sequence: ConstantValue,
  key: ConstantValue,
): ConstantValue | null {
  const whole = wholeNumber(key);
  if (whole === null) return null;
  const index = Number(whole);
  if (sequence.kind === 'tuple') return sequence.items.at(index) ?? null;
  if (sequence.kind !== 'text' && sequence.kind !== 'bytes') return null;
  const value = [...sequence.value].at(index);
  if (value === undefined) return null;
  if (sequence.kind === 'text' || source.rules.byteStrings) return { kind: sequence.kind, value };
  return { kind: 'int', value: BigInt(value.charCodeAt(0)) };
}
