import { createHash } from 'node:crypto';
import { stripVTControlCharacters } from 'node:util';

/** Without what would steer a terminal, reorder a line or be illegal in XML. Line ends stay. */
export function printable(text: string): string {
  const unsafe = /(?![\n\t])[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\p{Bidi_Control}]/gu;
  return stripVTControlCharacters(text).replace(unsafe, '\uFFFD');
}

/** A cell that a spreadsheet shows as text, and does not work out as a formula. */
export function asText(cell: string): string {
  const isFormula = /^\s*[=+\-@]/.test(cell) && !/^-?[\d.,]*$/.test(cell);
  return isFormula ? `'${cell}` : cell;
}

/** A file name for a student that is safe on any system, and that no other student has. */
export function fileNameOf(student: string): string {
  if (/^[a-z0-9][a-z0-9_-]{0,79}$/.test(student)) return student;
  const readable = [...student.replace(/[^\p{L}\p{N}_-]+/gu, '_')].slice(0, 50).join('');
  return `${readable}.${createHash('sha256').update(student).digest('hex').slice(0, 8)}`;
}
