import type { EntryEvent } from '@shared/api/commands/history';
import type { EntryDiff } from '@shared/merge/match-entries';
import { opBetween } from '@shared/model/change';
import type { Entry } from '@shared/model/entry';
import type { Operation } from '@shared/model/operation';
import type { Context } from '@engine/base/context/context';
import { presentEntry } from '@engine/memory/catalog/present';
import type { DriveRecord } from '@engine/memory/drives/registry';
import { foundOrigins, isOpening } from './found-origins';
import { earlierEntry, openLedger, type Ledger, type LedgerChange, type LedgerRow } from './ledger';

interface Occurrence {
  row: LedgerRow;
  /** The number of rows that are older. It stays the same when later commits are made. */
  height: number;
  change: LedgerChange;
}

/** The key that a change created, or else the one that it forgot. */
function subjectOf({ before, after }: LedgerChange): string {
  return after ?? before?.[0] ?? '';
}

/**
 * An index of changes by key, oldest first, with the rows that it covers. It is cached on the oldest row, so it
 * survives new commits.
 */
const indexes = new WeakMap<LedgerRow, { rows: LedgerRow[]; byKey: Map<string, Occurrence[]> }>();

/** The changes that created or forgot the entry with this key, newest first. */
function occurrencesOf({ rows }: Ledger, key: string): Occurrence[] {
  const oldest = rows.at(-1);
  if (!oldest) return [];
  let index = indexes.get(oldest);
  if (!index || !endsWith(rows, index.rows)) index = { rows: [], byKey: new Map() };
  const { byKey } = index;
  rows
    .slice(0, rows.length - index.rows.length)
    .reverse()
    .forEach((row, later, added) => {
      const height = rows.length - added.length + later;
      for (const change of [...row.changes].reverse()) {
        const made = subjectOf(change);
        const occurrences = byKey.get(made);
        if (occurrences) occurrences.push({ row, height, change });
        else byKey.set(made, [{ row, height, change }]);
      }
    });
  indexes.set(oldest, { rows, byKey });
  return [...(byKey.get(key) ?? [])].reverse();
}

function endsWith(rows: LedgerRow[], older: LedgerRow[]): boolean {
  const offset = rows.length - older.length;
  return rows === older || older.every((row, position) => row === rows[offset + position]);
}

/** The latest operation that made this difference, or null when no commit did. */
export function findOperationForChange(ledger: Ledger, { before, after }: EntryDiff): Operation | null {
  const occurrences = occurrencesOf(ledger, (after ?? before)?.contentKey ?? '');
  // A merge of exact repeats both edits a key and forgets it.
  const latest = occurrences.find(
    ({ row, change }) => row === occurrences[0]?.row && change.after === after?.contentKey,
  );
  if (!latest) return null;
  const keptItsText = before?.contentKey === after?.contentKey;
  if (keptItsText && latest.change.before?.[0] !== before?.contentKey) return null;
  return latest.row.operation;
}

/** The commit that first had an entry, with the key that the entry had there. */
export function firstAppearance(ledger: Ledger, contentKey: string): { row: LedgerRow; key: string } | null {
  let first: Occurrence | undefined;
  for (let key = contentKey; ;) {
    const reached = first?.height ?? Infinity;
    const earlier = occurrencesOf(ledger, key).find(({ height }) => height < reached);
    if (!earlier) return first ? { row: first.row, key } : null;
    first = earlier;
    key = earlier.change.before?.[0] ?? key;
  }
}

/** An entry's history, newest first, including the keys that it had before each edit. */
export async function entryHistory(
  context: Context,
  drive: DriveRecord,
  entry: Entry,
): Promise<EntryEvent[]> {
  const ledger = await openLedger(context, drive);
  const events: EntryEvent[] = [];
  let state = entry;
  for (const row of ledger.mentioning(() => state.contentKey)) {
    const change = row.changes.find((candidate) => subjectOf(candidate) === state.contentKey);
    if (!change) continue;
    const before = change.before ? presentEntry(drive, earlierEntry(change.before)) : null;
    const after = change.after === undefined ? null : state;
    const origins = isOpening(drive, row) ? await foundOrigins(context, drive, row.operation) : {};
    events.push({
      operation: { ...row.operation, drive: drive.name },
      change: { op: opBetween(before, after), before, after },
      origin: origins[state.contentKey],
    });
    state = before ?? state;
  }
  return events;
}
