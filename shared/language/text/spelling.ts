import { fold } from '@shared/search/fold';

/** Without their accent these would be other words: "é" (is) and "e" (and), "está" (is) and "esta" (this). */
const keepsAccent = /(?<![^\s,|])(é|sé|está)(?![^\s,|?])/;

/** The spelling in which words are looked up. */
export function plainSpelling(text: string): string {
  if (!/[^\s!-~]/.test(text)) return text.toLowerCase();
  const pieces = text.toLowerCase().normalize('NFC').replaceAll('’', "'").split(keepsAccent);
  return pieces.map((piece, index) => (index % 2 === 1 ? piece : fold(piece))).join('');
}

/** Lower case, except for command-line flags, where `-f` is not `-F`. */
export function lowerCaseExceptFlags(text: string): string {
  const pieces = text.split(/((?<![\w-])-[A-Za-z]+)/);
  return pieces.map((piece, index) => (index % 2 === 1 ? piece : piece.toLowerCase())).join('');
}
