import type { Entry } from '@shared/model/entry';
import { scopeLabel } from '../scope-label';

export interface FieldChange {
  label: string;
  before: string;
  after: string;
}

const fields: Record<string, (entry: Entry) => string | null> = {
  Title: (entry) => entry.title,
  Kind: (entry) => entry.kind,
  'Applies to': scopeLabel,
  Drive: (entry) => entry.drive,
  Note: (entry) => entry.file,
  Pinned: (entry) => (entry.pinned ? 'yes' : 'no'),
  Paused: (entry) => (entry.paused ? 'yes' : 'no'),
  Source: (entry) => entry.sources.join(', '),
  Verification: (entry) => entry.verification,
  Added: (entry) => entry.added,
  Confirmed: (entry) => entry.confirmed,
  Tags: (entry) => entry.tags.join(', '),
  Environment: (entry) => entry.environment,
  Recheck: (entry) => entry.recheck,
};

/** What differs between two versions of an entry, apart from its text. */
export function fieldChanges(before: Entry, after: Entry): FieldChange[] {
  return Object.entries(fields)
    .map(([label, read]) => ({ label, before: read(before) ?? '', after: read(after) ?? '' }))
    .filter((change) => change.before !== change.after);
}
