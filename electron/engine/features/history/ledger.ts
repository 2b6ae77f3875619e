import path from 'node:path';
import { createKeyedQueue } from '@shared/collections/queue';
import type { Context } from '@engine/base/context/context';
import { yielding } from '@engine/base/system/yielding';
import { catalogVersion } from '@engine/memory/catalog/segment';
import { openHistory, type DriveHistory } from '@engine/memory/drives/open-history';
import { cacheFolderOf, type DriveRecord } from '@engine/memory/drives/registry';
import { LedgerFile } from './ledger-file';
import { earlierEntry, rowOf, type LedgerChange, type LedgerRow } from './ledger-row';
import type { SortedRows } from './sorted-rows';

export { earlierEntry, type LedgerChange, type LedgerRow };

// The ledger caches what each commit did to entries, because diffing 5,000 commits takes seconds.

const ledgerFile = `ledger-3.${catalogVersion}.jsonl`;
/** With more appended rows than this, the file is put in order again. */
const maxBacklog = 100;

export class Ledger {
  private everyRow: LedgerRow[] | undefined;

  /** `later` are the commits on top of `earlier`, newest first. */
  constructor(
    readonly head: string | null,
    readonly later: LedgerRow[],
    readonly earlier?: SortedRows,
  ) {}

  /** The commits that the head reaches, newest first. */
  get rows(): LedgerRow[] {
    return (this.everyRow ??= this.later.concat(this.earlier?.all() ?? []));
  }

  /** Some of `rows`, with all that hold the wanted text. It parses no others. */
  *mentioning(wanted: () => string): Generator<LedgerRow> {
    yield* this.later;
    if (this.earlier) yield* this.earlier.mentioning(wanted);
  }
}

const kept = new Map<string, { byCommit: LedgerFile; ledger: Ledger }>();
const reading = createKeyedQueue();

/** Adds rows for the commits that have none. It stops at `complete`, whose ancestors all have rows. */
async function addMissing(
  context: Context,
  history: DriveHistory,
  byCommit: LedgerFile,
  complete: string | null,
): Promise<void> {
  const pause = yielding();
  const visited = new Set<string>();
  const waiting = history.head === null ? [] : [history.head];
  for (let id = waiting.pop(); id !== undefined; id = waiting.pop()) {
    if (visited.has(id) || id === complete) continue;
    visited.add(id);
    let row = byCommit.get(id);
    if (!row) {
      // A shallow clone ends at a commit whose parent is not there.
      row = await history.objects
        .readCommit(id)
        .then((commit) => rowOf(context, history, commit, pause))
        .catch(() => undefined);
      if (!row) continue;
      byCommit.add(row);
      await pause();
    }
    waiting.push(...row.parents);
  }
  byCommit.save();
}

/** Sorts rows so that children come before their parents, and otherwise newest first. */
function newestFirst(head: string | null, byCommit: LedgerFile): LedgerRow[] {
  const start = head === null ? undefined : byCommit.get(head);
  const reached = new Set(start ? [start] : []);
  const children = new Map<string, number>();
  for (const row of reached) {
    for (const id of row.parents) {
      children.set(id, (children.get(id) ?? 0) + 1);
      const parent = byCommit.get(id);
      if (parent) reached.add(parent);
    }
  }
  const rows: LedgerRow[] = [];
  const ready = start ? [start] : [];
  for (let row = ready.pop(); row; row = ready.pop()) {
    rows.push(row);
    for (const id of row.parents) {
      const parent = byCommit.get(id);
      children.set(id, (children.get(id) ?? 0) - 1);
      if (parent && children.get(id) === 0) ready.push(parent);
    }
    ready.sort((left, right) => (left.operation.at < right.operation.at ? -1 : 1));
  }
  return rows;
}

/**
 * Prepends new commits to the earlier ledger, to avoid sorting all history after each write. Null unless they follow
 * its head with no merge.
 */
function onTopOf(earlier: Ledger, head: string | null, byCommit: LedgerFile): Ledger | null {
  const later: LedgerRow[] = [];
  for (
    let row = head === null ? undefined : byCommit.get(head);
    row?.parents.length === 1;
    row = byCommit.get(row.parents[0] ?? '')
  ) {
    later.push(row);
    if (row.parents[0] === earlier.head)
      return new Ledger(head, later.concat(earlier.later), earlier.earlier);
  }
  return null;
}

function readStoredLedger(file: string): { byCommit: LedgerFile; ledger: Ledger } {
  const byCommit = new LedgerFile(file);
  return { byCommit, ledger: new Ledger(byCommit.sorted.head, [], byCommit.sorted) };
}

/** A history with a gap is not stored as whole, since a shallow clone can be deepened under the same head. */
function isWhole({ rows }: Ledger, byCommit: LedgerFile): boolean {
  return rows.length > 0 && rows.every(({ parents }) => parents.every((id) => byCommit.get(id)));
}

async function readLedger(context: Context, drive: DriveRecord, file: string): Promise<Ledger> {
  const history = openHistory(context, drive);
  const { head } = history;
  const known = kept.get(file) ?? readStoredLedger(file);
  kept.set(file, known);
  const { byCommit, ledger: earlier } = known;
  if (earlier.head === head) return earlier;

  await addMissing(context, history, byCommit, earlier.head);
  const ledger = onTopOf(earlier, head, byCommit) ?? new Ledger(head, newestFirst(head, byCommit));
  if (byCommit.backlog > maxBacklog && isWhole(ledger, byCommit)) byCommit.rewrite(ledger.rows);
  return (known.ledger = ledger);
}

export function openLedger(context: Context, drive: DriveRecord): Promise<Ledger> {
  // Requests are queued, so that two of them do not diff the same commits.
  const file = path.join(cacheFolderOf(context, drive), ledgerFile);
  return reading.run(file, () => readLedger(context, drive, file));
}
