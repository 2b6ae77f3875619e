import type { Phrases } from './phrases';
import type { Word } from './words';

/** What one language offers for telling passing detail from lasting knowledge. */
export interface TransienceCues {
  forNow: Phrases;
  inProgress: Phrases;
  /** Before a date, these make it a limit: "until", "due". */
  deadlines: Phrases;
  /** Phrases that only begin like a deadline: "due to". */
  notDeadlines: Phrases;
  /** The past tense makes a date history: "we used REST until 2023". */
  history: Phrases;
  /** Openers after which nothing is asserted: "if". */
  conditions: Phrases;
  /** In plain spelling, from January. */
  months: string[];
}

export interface WrittenDate {
  /** The last day that the words can mean, as YYYY-MM-DD. It may be the 31st of a shorter month. */
  lastDay: string;
  /** How many words it takes. */
  length: number;
}

const year = /^20\d\d$/;
const day = /^(\d\d?)(?:st|nd|rd|th|o)?$/;
const connective = /^(?:,|of|de|del)$/;

/** The date that the words open with. Without a year it could be next year's, so it is no date. */
export function readDate(words: Word[], { months }: TransienceCues): WrittenDate | null {
  const numeric = readNumericDate(words[0]?.text ?? '');
  if (numeric) return { lastDay: numeric, length: 1 };
  const date = { month: 0, day: 31 };
  for (const [index, { text }] of words.entries()) {
    if (year.test(text))
      return date.month ? { lastDay: format(text, date.month, date.day), length: index + 1 } : null;
    const month =
      text.length < 3
        ? 0
        : months.findIndex((name) => name === text || (text.length <= 4 && name.startsWith(text))) + 1;
    if (month > 0) date.month = month;
    else if (/^q[1-4]$/.test(text)) date.month = Number(text[1]) * 3;
    else if (day.test(text)) date.day = parseInt(text, 10);
    else if (index === 0 || !connective.test(text)) return null;
  }
  return null;
}

function readNumericDate(text: string): string | null {
  const [, isoYear, isoMonth, isoDay = '31'] = /^(20\d\d)[-/](\d\d?)(?:[-/](\d\d?))?$/.exec(text) ?? [];
  if (isoYear) return format(isoYear, Number(isoMonth), Number(isoDay));
  const [, first, second, lastYear] = /^(\d\d?)[./](\d\d?)[./](20\d\d)$/.exec(text) ?? [];
  if (!lastYear) return null;
  // Day and month come in either order, so the later reading is taken.
  const [low, high] = [Math.min(Number(first), Number(second)), Math.max(Number(first), Number(second))];
  return high > 12 ? format(lastYear, low, high) : format(lastYear, high, low);
}

function format(fullYear: string, month: number, dayOfMonth: number): string {
  return [fullYear, String(month).padStart(2, '0'), String(dayOfMonth).padStart(2, '0')].join('-');
}
