import { isUtf8 } from 'node:buffer';
import { detect } from 'chardet';
import iconv from 'iconv-lite';

/** A file's text, in whatever encoding an editor or a spreadsheet saved it, without any BOM. */
export function decode(bytes: Buffer): string {
  const encoding: string = (isUtf8(bytes) ? null : detect(bytes)) ?? 'utf8';
  return iconv.decode(bytes, iconv.encodingExists(encoding) ? encoding : 'latin1');
}
