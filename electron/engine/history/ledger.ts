import fs from 'node:fs';
import path from 'node:path';
import { storedEntry } from '@shared/formats/stored-entry';
import type { StoredEntry } from '@shared/model/entry';
import { hashOf } from '@shared/model/keys';
import type { Operation } from '@shared/model/operation';
import { packEntry, unpackContent, type PackedEntry } from '@shared/model/packed-entry';
import { catalogVersion } from '../catalog/segment';
import type { Context } from '../context';
import { cacheFolderOf, type DriveRecord } from '../drives/registry';
import { readTextIfPresent, tryOnDisk } from '../git/disk';
import type { CommitInfo } from '../git/objects';
import { makePrivateFolder } from '../home/atomic-file';
import { operationOf, trailerValues } from '../operations/commit-message';
import { openHistory, type DriveHistory } from '../operations/open-history';
import { diffOfCommit } from './commit-changes';

// What each commit did to entries. Finding that by diffing takes seconds at 5,000 commits, so it is worked out
// once and appended to a cache, a checked line for each commit.

const ledgerFile = `ledger-1.${catalogVersion}.jsonl`;

/** An entry before a commit: its key, file, topic and content. */
type Earlier = [string, string, string, PackedEntry];

export interface LedgerChange {
  before?: Earlier;
  /** The content key after the commit. The content itself is the `before` of the next change, or in the drive. */
  after?: string;
}

export interface LedgerRow {
  operation: Operation;
  parents: string[];
  movesOut: boolean;
  changes: LedgerChange[];
}

export interface Ledger {
  head: string | null;
  /** The commits that the head reaches, newest first. */
  rows: LedgerRow[];
}

const kept = new Map<string, { byCommit: Map<string, LedgerRow>; ledger: Ledger }>();

export function earlierEntry([contentKey, file, topic, packed]: Earlier): StoredEntry {
  return storedEntry(
    unpackContent(packed),
    { file, topic, line: packed[1], headings: packed[2] },
    contentKey,
  );
}

function readRows(file: string): Map<string, LedgerRow> {
  const rows = new Map<string, LedgerRow>();
  for (const line of (readTextIfPresent(file) ?? '').split('\n')) {
    const json = line.slice(16);
    if (json === '' || hashOf(json) !== line.slice(0, 16)) continue;
    const row = JSON.parse(json) as LedgerRow;
    rows.set(row.operation.id, row);
  }
  return rows;
}

function appendRows(file: string, rows: LedgerRow[]): void {
  const lines = rows.map((row) => JSON.stringify(row)).map((json) => `\n${hashOf(json)}${json}`);
  tryOnDisk(() => {
    makePrivateFolder(path.dirname(file));
    fs.appendFileSync(file, lines.join(''), { mode: 0o600 });
  });
}

async function rowOf(context: Context, history: DriveHistory, commit: CommitInfo): Promise<LedgerRow> {
  // What a merge brings in is in the commits of its other parent.
  const { entries } =
    commit.parents.length > 1 ? { entries: [] } : await diffOfCommit(context, history, commit);
  const changes = entries.map(({ before, after }): LedgerChange => {
    const earlier: Earlier | undefined = before
      ? [before.contentKey, before.file, before.topic, packEntry(before)]
      : undefined;
    return { before: earlier, after: after?.contentKey };
  });
  const movesOut = trailerValues(commit, 'Moves-Out').length > 0;
  return { operation: operationOf(history.drive, commit), parents: commit.parents, movesOut, changes };
}

async function addMissing(
  context: Context,
  history: DriveHistory,
  byCommit: Map<string, LedgerRow>,
): Promise<LedgerRow[]> {
  const added: LedgerRow[] = [];
  const visited = new Set<string>();
  const waiting = history.head === null ? [] : [history.head];
  for (let id = waiting.pop(); id !== undefined; id = waiting.pop()) {
    if (visited.has(id)) continue;
    visited.add(id);
    let row = byCommit.get(id);
    if (!row) {
      // A shallow clone ends at a commit whose parent is not there.
      row = await history.objects
        .readCommit(id)
        .then((commit) => rowOf(context, history, commit))
        .catch(() => undefined);
      if (!row) continue;
      byCommit.set(id, row);
      // Lets the engine answer the window while a long history is read for the first time.
      if (added.push(row) % 20 === 0) await new Promise(setImmediate);
    }
    waiting.push(...row.parents);
  }
  return added;
}

/** Children before their parents; among those that are ready, the latest. */
function newestFirst(head: string | null, byCommit: Map<string, LedgerRow>): LedgerRow[] {
  const start = byCommit.get(head ?? '');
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

export async function openLedger(context: Context, drive: DriveRecord): Promise<Ledger> {
  const history = openHistory(context, drive);
  const file = path.join(cacheFolderOf(context, drive), ledgerFile);
  const known = kept.get(file);
  if (known?.ledger.head === history.head) return known.ledger;

  const byCommit = known?.byCommit ?? readRows(file);
  const added = await addMissing(context, history, byCommit);
  if (added.length > 0) appendRows(file, added);
  const ledger = { head: history.head, rows: newestFirst(history.head, byCommit) };
  kept.set(file, { byCommit, ledger });
  return ledger;
}
