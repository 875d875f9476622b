import { isUtf8 } from 'node:buffer';
import { detect } from 'chardet';

/** A file's text, in whatever encoding an editor or a spreadsheet saved it, without any BOM. */
export function decode(bytes: Buffer): string {
  return new TextDecoder(isUtf8(bytes) ? 'utf-8' : (detect(bytes) ?? 'utf-8')).decode(bytes);
}
