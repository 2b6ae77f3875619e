import type { Entry } from '@shared/model/entry';
import { matchRanges } from '@shared/search/highlight';
import { queryTerms } from '@shared/search/query-terms';
import type { Span } from './inline-markup';

/** About as much as a narrow row shows. */
const visibleLength = 56;
/** The opening words stay, since they may say "Never". */
const openingLength = 18;
const leadLength = 8;

/** The words of a search that tell something: not "how" or "the", unless there are no others. */
function tellingWords(search: string): string {
  return queryTerms(search)
    .map(({ word }) => word)
    .join(' ');
}

/** An entry that is only similar would otherwise show marks on "the" and little else. */
export function wordsToMark(search: string, { isSimilar }: Entry): string {
  return isSimilar ? tellingWords(search) : search;
}

function slice(spans: Span[], from: number, to: number): Span[] {
  let offset = 0;
  return spans.flatMap((span) => {
    const text = span.text.slice(Math.max(0, from - offset), Math.max(0, to - offset));
    offset += span.text.length;
    return text === '' ? [] : [{ ...span, text }];
  });
}

/** The start of the word at `index`. In a script without spaces, `index` itself. */
function wordStart(text: string, index: number): number {
  const partOfWord = /(?<=\s)\S{0,12}$/.exec(text.slice(0, index))?.[0] ?? '';
  const splitsPair = /[\udc00-\udfff]/.test(text.charAt(index - partOfWord.length));
  return index - partOfWord.length - Number(splitsPair);
}

/** For one line: at most `length` characters, leaving out what stands between the opening and a distant match. */
export function withMatchInView(spans: Span[], search: string, length: number): Span[] {
  const text = spans.map((span) => span.text).join('');
  const start = matchRanges(text, tellingWords(search))[0]?.[0] ?? 0;
  if (start < visibleLength) return slice(spans, 0, length);
  const resume = wordStart(text, start - leadLength);
  return [
    ...slice(spans, 0, wordStart(text, openingLength)),
    { text: '… ', code: false, strong: false },
    ...slice(spans, resume, resume + length),
  ];
}
