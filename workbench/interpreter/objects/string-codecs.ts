import { error, type Raised, typeError, unsupported } from '../core/errors';
import type { Runtime } from '../core/runtime';
import { isStr } from '../core/strings';
import { type PyObject, typeName } from '../core/types';
import {
  decode,
  DECODING_HANDLERS,
  encode,
  type Encoding,
  ENCODING_HANDLERS,
  findEncoding,
  type Flaw,
  toHex,
} from '../text/codecs';
import { numericEscape } from '../text/repr';

/** The `encoding` and `errors` arguments of a builtin. */
export interface Codec {
  readonly encoding: Encoding;
  readonly errors: string;
}

/** What Python 2 applies wherever `str` and `unicode` meet. */
const IMPLICIT: Codec = { encoding: 'ascii', errors: 'strict' };

export function codecOf(
  rt: Runtime,
  builtin: string,
  encoding?: PyObject,
  errors?: PyObject,
): Codec {
  const nameIn = (parameter: string, argument?: PyObject): string | undefined => {
    if (argument === undefined || isStr(rt, argument)) return argument?.body.value;
    throw typeError(
      rt,
      `${builtin}() argument '${parameter}' must be str, not ${typeName(argument)}`,
    );
  };
  const name = nameIn('encoding', encoding) ?? (rt.profile.values.strIsBytes ? 'ascii' : 'utf-8');
  const found = findEncoding(name);
  if (found === null) throw unsupported(`the encoding '${name}'`);
  return { encoding: found, errors: nameIn('errors', errors) ?? 'strict' };
}

export function encodeText(rt: Runtime, text: string, codec = IMPLICIT): string {
  return encode(text, codec.encoding, (flaw) => {
    const handler = ENCODING_HANDLERS.get(codec.errors);
    if (handler !== undefined) return flaw.piece.replace(/./gsu, handler);
    const one = `character ${rt.profile.values.strIsBytes ? 'u' : ''}'${numericEscape(flaw.piece)}'`;
    throw failure(rt, codec, flaw, 'encode', one, 'characters');
  });
}

export function decodeBytes(rt: Runtime, bytes: string, codec = IMPLICIT): string {
  return decode(bytes, codec.encoding, (flaw) => {
    const handler = DECODING_HANDLERS.get(codec.errors);
    if (handler !== undefined) return handler(flaw.piece);
    throw failure(rt, codec, flaw, 'decode', `byte 0x${toHex(flaw.piece)}`, 'bytes');
  });
}

function failure(
  rt: Runtime,
  { encoding, errors }: Codec,
  { start, end, reason }: Flaw,
  verb: 'encode' | 'decode',
  one: string,
  several: string,
): Raised {
  if (errors !== 'strict') throw unsupported(`the error handler '${errors}'`);
  const name = encoding === 'utf-8' ? rt.profile.values.wording.utf8Name : encoding;
  const place =
    end === start + 1
      ? `${one} in position ${start}`
      : `${several} in position ${start}-${end - 1}`;
  const type = verb === 'encode' ? 'UnicodeEncodeError' : 'UnicodeDecodeError';
  return error(rt, type, `'${name}' codec can't ${verb} ${place}: ${reason}`);
}
