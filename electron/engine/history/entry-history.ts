import type { EntryDiff } from '@shared/merge/match-entries';
import type { Entry } from '@shared/model/entry';
import type { EntryChangeView, Operation } from '@shared/model/operation';
import { presentEntry } from '../catalog/present';
import type { Context } from '../context';
import type { DriveRecord } from '../drives/registry';
import { earlierEntry, openLedger, type Ledger, type LedgerChange } from './ledger';

export interface EntryEvent {
  operation: Operation;
  change: EntryChangeView;
}

interface Occurrence {
  /** The position of its row in the ledger. */
  row: number;
  change: LedgerChange;
}

const indexes = new WeakMap<Ledger, Map<string, Occurrence[]>>();

/** The changes that made each key, or forgot it, newest first. */
function occurrencesByKey(ledger: Ledger): Map<string, Occurrence[]> {
  const known = indexes.get(ledger);
  if (known) return known;
  const index = new Map<string, Occurrence[]>();
  ledger.rows.forEach(({ changes }, row) => {
    for (const change of changes) {
      const key = change.after ?? change.before?.[0] ?? '';
      const occurrences = index.get(key);
      if (occurrences) occurrences.push({ row, change });
      else index.set(key, [{ row, change }]);
    }
  });
  indexes.set(ledger, index);
  return index;
}

/** The latest operation that made this difference, or null when no commit did. */
export function operationBehind(ledger: Ledger, { before, after }: EntryDiff): Operation | null {
  const occurrences = occurrencesByKey(ledger).get((after ?? before)?.contentKey ?? '') ?? [];
  // A merge of exact repeats both edits a key and forgets it.
  const latest = occurrences.find(
    ({ row, change }) => row === occurrences[0]?.row && change.after === after?.contentKey,
  );
  if (!latest) return null;
  const keptItsText = before?.contentKey === after?.contentKey;
  if (keptItsText && latest.change.before?.[0] !== before?.contentKey) return null;
  return ledger.rows[latest.row]?.operation ?? null;
}

/** An entry's past, newest first, followed backwards through the keys that its edits gave it. */
export async function entryHistory(
  context: Context,
  drive: DriveRecord,
  entry: Entry,
): Promise<EntryEvent[]> {
  const ledger = await openLedger(context, drive);
  const index = occurrencesByKey(ledger);
  const events: EntryEvent[] = [];
  let state = entry;
  for (let position = -1; ;) {
    const occurrence = index.get(state.contentKey)?.find(({ row }) => row > position);
    const row = ledger.rows[occurrence?.row ?? -1];
    if (!occurrence || !row) return events;
    const before = occurrence.change.before
      ? presentEntry(drive, earlierEntry(occurrence.change.before))
      : null;
    const after = occurrence.change.after === undefined ? null : state;
    const op = before && after ? 'edit' : before ? 'forget' : 'add';
    events.push({ operation: { ...row.operation, drive: drive.name }, change: { op, before, after } });
    state = before ?? state;
    position = occurrence.row;
  }
}
