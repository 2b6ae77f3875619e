import { isPause, type Word } from '../text/words';
import type { Cues } from './cues';

export interface LeadIn {
  /** The sentence without its lead-in. */
  body: Word[];
  isCorrection: boolean;
  isReminder: boolean;
  isRequest: boolean;
  isFromNowOn: boolean;
}

/** Takes "No, and from now on, could you…" off the front of a sentence, and notes what it said. */
export function readLeadIn(words: Word[], cues: Cues): LeadIn {
  const found = new Set<string>();
  let index = 0;
  while (index < words.length) {
    const rest = words.slice(index, index + 12);
    const opener = openers.find((name) => cues[name].opens(rest));
    // "Remember to…" is an order, not a reminder of a fact.
    const length = opener ? cues[opener].lengthAt(rest, 0) : Number(isPause(rest[0]));
    if (length === 0 || cues.insistence.lengthAt(rest, 0) > length) break;
    // "Remember the scroll position" has an object, where a reminder has a clause.
    if (opener === 'reminders' && length === 1 && isObject(words.slice(index + 1), cues)) break;
    if (opener) found.add(opener);
    index += length;
  }
  return {
    body: words.slice(index),
    isCorrection: found.has('corrections') || cues.complaints.occursIn(words),
    isReminder: found.has('reminders'),
    isRequest: found.has('requests'),
    isFromNowOn: found.has('fromNowOn'),
  };
}

function isObject(rest: Word[], cues: Cues): boolean {
  const clause = rest.slice(0, cues.conditions.find(rest)?.from);
  return rest[0]?.text === 'me' || (cues.articles.opens(rest) && !clause.some(cues.isFiniteVerb));
}

const openers = ['fromNowOn', 'reminders', 'corrections', 'requests', 'fillers'] as const;
