import { quotedSpan } from './words';

const quoteOrEnd = new RegExp(`(${quotedSpan})|[.!?؟…]{1,9}[)*]{0,3}(?=\\s|$)|\\n`, 'g');
const abbreviation = /(?:^|[\s(])(?:e\.g|i\.e|vs|cf|p\. ?ej|p\. ?ex|approx|incl)$/i;
const listMarker = /^(?:[-*•+]|\d{1,3}[.)])\s+/;

/** Each sentence is an exact substring of the text. A quotation is never split. */
export function splitSentences(text: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (const match of text.matchAll(quoteOrEnd)) {
    const [mark, quoted] = match;
    const end = match.index + mark.length;
    if (quoted ? !endsSentence(quoted, text.slice(end, end + 2)) : isInner(text, start, match)) continue;
    sentences.push(text.slice(start, end));
    start = end;
  }
  sentences.push(text.slice(start));
  return sentences.map((sentence) => sentence.trim().replace(listMarker, '')).filter(Boolean);
}

function endsSentence(quoted: string, following: string): boolean {
  return /[.!?]["”»]$/.test(quoted) && /^ [A-Z]/.test(following);
}

/** The full stop of "e.g." or of a list's "1.". */
function isInner(text: string, sentenceStart: number, match: RegExpExecArray): boolean {
  if (match[0] !== '.') return false;
  const before = text.slice(Math.max(sentenceStart, match.index - 8), match.index);
  return /\d$/.test(before) ? /^\s*\d{1,3}$/.test(before) : abbreviation.test(before);
}
