import { findTransience, type Transience } from '../language/transient';
import { daysBefore } from '../model/days';
import type { StoredEntry } from '../model/entry';

/** For this long after someone confirms an entry, its wording is not held against it. */
const trustedDays = 30;

/** Under these headings, open work is what the list is for. */
const keptList = /\b(?:road ?map|backlog|known (?:issues|bugs|problems)|wish ?list|ideas|future)\b/i;

const reasons: Record<Transience['reason'], string> = {
  'for-now': 'It was only meant to hold for a while',
  'in-progress': 'It describes work in progress',
  'date-passed': 'Its date has passed',
};

/** Why an entry is passing detail, in a sentence with its evidence; null if it is not. */
export function passingDetailReason(entry: StoredEntry, today: string): string | null {
  const found = findTransience(entry.text, today);
  if (!found || (entry.confirmed ?? '') > daysBefore(today, trustedDays)) return null;
  if (found.reason === 'in-progress' && keptList.test([entry.topic, ...entry.headings].join('\n')))
    return null;
  return `${reasons[found.reason]}: “${found.evidence}”.`;
}

/** The same for a date alone, which is evidence that anybody can check. */
export function passedDateReason(text: string, today: string): string | null {
  const found = /\p{Nd}{4}/u.test(text) ? findTransience(text, today) : null;
  return found?.reason === 'date-passed' ? `${reasons[found.reason]}: “${found.evidence}”.` : null;
}
