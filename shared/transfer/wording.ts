import { skipReasons, type FindingType, type Imported, type SkipReason } from '../api/commands/transfer';
import { counted } from '../model/wording';

export const findingNames: Record<FindingType, [one: string, many: string]> = {
  'past-cut': ['line past the cut', 'lines past the cut'],
  duplicate: ['duplicate', 'duplicates'],
  contradiction: ['contradiction', 'contradictions'],
  'dangling-link': ['dangling link', 'dangling links'],
  secret: ['likely secret', 'likely secrets'],
  unreadable: ['unreadable file', 'unreadable files'],
};

/** Without it, a count of 0 would read as proof. */
export const auditCaveat = 'Duplicates and contradictions are found by their wording, so there may be more.';

const skipWords: Record<SkipReason, string> = {
  known: 'already known',
  discarded: 'that you discarded before',
  secret: 'with a secret',
  invalid: 'unreadable or too long',
  'over-limit': 'for the next import of this file',
};

export function describeImport({ proposed, notes, drives }: Imported): string {
  if (proposed === 0 && notes === 0) return 'Nothing new to import.';
  const what =
    proposed > 0
      ? counted(proposed, 'entry waits', 'entries wait')
      : counted(notes, 'note waits', 'notes wait');
  return `${what} in Review${drives.length > 1 ? `, for the drives ${drives.join(', ')}` : ''}.`;
}

/** Empty when nothing was left out. */
export function describeSkipped({ skipped }: Imported): string {
  const parts = skipReasons
    .filter((reason) => skipped[reason] > 0)
    .map((reason) => `${skipped[reason]} ${skipWords[reason]}`);
  return parts.length === 0 ? '' : `Left out: ${parts.join(', ')}.`;
}

/** Empty when there were none. */
export function describeRedacted(secrets: number): string {
  if (secrets === 0) return '';
  return `${counted(secrets, 'secret was', 'secrets were')} left out, and replaced by [redacted].`;
}
