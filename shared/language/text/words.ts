import { plainSpelling } from './spelling';

export interface Word {
  /** In plain spelling. A pause between clauses is a word too: ",", ";" or ":". */
  text: string;
  written: string;
  start: number;
  end: number;
  /** In quotes or backticks: mentioned rather than said, so it is never a cue. */
  isQuoted: boolean;
}

export const quotedSpan =
  '`[^`\\n]{1,400}`|"[^"]{1,1500}"|“[^“”]{1,1500}”|«[^«»]{1,1500}»|‘[^‘\\n]{1,400}’(?![a-z])' +
  "|(?<![^\\s(:])'[^\\s'](?:[^'\\n]|'(?=[a-z])){0,400}'(?![a-z])";
const letters = '[^\\s,;:.!?¿¡()[\\]{}"“”«»‘’\'`*…—–،؛؟]';
const plainWord = `\\*?\\.{0,2}${letters}{1,200}(?:(?:[.:'’*]|(?<=\\d),(?=\\d{3}))${letters}{1,200}){0,20}`;
const pause = '[,;:()—–،؛]';
const token = new RegExp(`(${quotedSpan})|(${pause}|--?(?=\\s))|${plainWord}`, 'g');

const contraction = /^(.+?)(n't|'m|'re|'ve|'ll|'d|'s)$/;
const spelledOut: Record<string, string> = {
  "n't": 'not',
  "'m": 'am',
  "'re": 'are',
  "'ve": 'have',
  "'ll": 'will',
  "'d": 'would',
};
const shortened = new Map([
  ['ca', 'can'],
  ['wo', 'will'],
]);
const missingApostrophe = /^(do|does|did|is|are|ca|wo|should|must)nt$/;
const takesIs = /^(?:it|that|there|here|what|where|who|how|he|she|everything)$/;

/** Persian affixes are typed with a space as often as with a half-space. */
const persianPrefix = /^ن?می$/;
const persianSuffix = /^(?:ها|های|هایی|هارو|تر|ترین|ای|اند|ام|پذیر)$/;

export function splitWords(text: string): Word[] {
  const words: Word[] = [];
  for (const match of text.matchAll(token)) {
    const [written, quoted, pauseMark] = match;
    const [start, end] = [match.index, match.index + written.length];
    // Spelled out, since a spread costs several times as much and this runs for every word.
    const word = (plain: string): Word => ({ text: plain, written, start, end, isQuoted: !!quoted });
    if (pauseMark) words.push(word(pauseText(pauseMark)));
    else if (quoted) words.push(word(`"${plainSpelling(written.slice(1, -1))}"`));
    else for (const part of spellOut(written)) append(words, word(part));
  }
  return words;
}

export function isPause(word: Word | undefined): boolean {
  return word !== undefined && /^[,;:]$/.test(word.text);
}

/** A path, a file, a symbol in code or a ticket. */
export function isIdentifier({ written }: Word): boolean {
  return /^`|\w[._/]\w|^\.?[./]\w|[a-z]{2}[A-Z]|^#\d|^[A-Z]+-\d|\/$/.test(written);
}

function pauseText(mark: string): string {
  if (mark === ':') return ':';
  return ',،()'.includes(mark) ? ',' : ';';
}

function spellOut(written: string): string[] {
  const text = plainSpelling(written.replace(/^\*(?!\.)|^\.\./, '')).replace(missingApostrophe, "$1n't");
  if (text === 'cannot') return ['can', 'not'];
  const [, head, tail] = contraction.exec(text) ?? [];
  if (head === undefined || tail === undefined) return text ? [text] : [];
  if (tail === "'s" && head === 'let') return [head, 'us'];
  if (tail === "'s") return takesIs.test(head) ? [head, 'is'] : [head];
  return [shortened.get(head) ?? head, spelledOut[tail] ?? tail];
}

function append(words: Word[], word: Word): void {
  const previous = words.at(-1);
  const isAffixed = previous && (persianPrefix.test(previous.text) || persianSuffix.test(word.text));
  if (!isAffixed || isPause(previous) || previous.isQuoted) words.push(word);
  else words[words.length - 1] = { ...previous, text: previous.text + word.text, end: word.end };
}
