import { findHidden } from '@shared/model/hidden-characters';

export { codePointLabel } from '@shared/model/hidden-characters';

export interface Piece {
  text: string;
  kind: 'text' | 'match' | 'hidden';
}

const unspacedScript = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;
const persianLetters: Partial<Record<string, string>> = { ي: 'ی', ى: 'ی', ك: 'ک' };

/** Blind to case, accents and Arabic or Persian spelling, as search is. */
function fold(text: string): string {
  const bare = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return bare.replace(/[يىك]/g, (letter) => persianLetters[letter] ?? letter);
}

function wordsOf(search: string): string[] {
  return fold(search).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Whether a label holds every word that was typed. */
export function matchesWords(label: string, search: string): boolean {
  const folded = fold(label);
  return wordsOf(search).every((word) => folded.includes(word));
}

/** For each UTF-16 unit of `text`, whether it is in a word's start that the search names. */
function matchedUnits(text: string, words: string[]): boolean[] {
  const matched = new Array<boolean>(text.length).fill(false);
  const origins: number[] = [];
  let folded = '';
  let offset = 0;
  for (const character of text) {
    folded += character < '\x80' ? character.toLowerCase() : fold(character);
    while (origins.length < folded.length) origins.push(offset);
    offset += character.length;
  }
  for (const word of words) {
    for (let at = folded.indexOf(word); at !== -1; at = folded.indexOf(word, at + 1)) {
      const midWord = /[\p{L}\p{N}]/u.test(folded[at - 1] ?? '') && !unspacedScript.test(word);
      if (!midWord) matched.fill(true, origins[at], origins[at + word.length] ?? text.length);
    }
  }
  return matched;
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

function splitMatches(text: string, words: string[]): Piece[] {
  const matched = matchedUnits(text, words);
  const pieces: Piece[] = [];
  let start = 0;
  for (let end = 1; end <= text.length; end++) {
    if (matched[end] === matched[start]) continue;
    pieces.push({ text: text.slice(start, end), kind: matched[start] ? 'match' : 'text' });
    start = end;
  }
  return pieces;
}

/** Cuts a text into ordinary runs, search matches, and characters that would be invisible or reorder it. */
export function piecesOf(text: string, search: string = ''): Piece[] {
  const words = wordsOf(search);
  const pieces = splitHidden(text);
  if (words.length === 0) return pieces;
  return pieces.flatMap((piece) => (piece.kind === 'text' ? splitMatches(piece.text, words) : [piece]));
}
