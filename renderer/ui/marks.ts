import { findHidden } from '@shared/model/hidden-characters';
import { fold } from '@shared/search/fold';
import { matchRanges } from '@shared/search/highlight';

export { codePointLabel } from '@shared/model/hidden-characters';

export interface Piece {
  text: string;
  kind: 'text' | 'match' | 'hidden';
}

function wordsOf(search: string): string[] {
  return fold(search).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Whether a label holds every word that was typed. */
export function matchesWords(label: string, search: string): boolean {
  const folded = fold(label);
  return wordsOf(search).every((word) => folded.includes(word));
}

function splitHidden(text: string): Piece[] {
  const pieces: Piece[] = [];
  let start = 0;
  for (const { index, character } of findHidden(text)) {
    pieces.push({ text: text.slice(start, index), kind: 'text' }, { text: character, kind: 'hidden' });
    start = index + character.length;
  }
  pieces.push({ text: text.slice(start), kind: 'text' });
  return pieces.filter((piece) => piece.text);
}

function splitMatches(text: string, search: string): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  for (const [start, end] of matchRanges(text, search)) {
    pieces.push(
      { text: text.slice(done, start), kind: 'text' },
      { text: text.slice(start, end), kind: 'match' },
    );
    done = end;
  }
  pieces.push({ text: text.slice(done), kind: 'text' });
  return pieces.filter((piece) => piece.text);
}

/** Cuts a text into ordinary runs, search matches, and characters that would be invisible or reorder it. */
export function piecesOf(text: string, search: string = ''): Piece[] {
  const pieces = splitHidden(text);
  if (search.trim() === '') return pieces;
  return pieces.flatMap((piece) => (piece.kind === 'text' ? splitMatches(piece.text, search) : [piece]));
}
