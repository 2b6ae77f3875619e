import fs from 'node:fs';
import path from 'node:path';
import { blobId } from '@engine/base/git/blob-id';
import { makePrivateFolder, writeAtomically } from '@engine/base/system/atomic-file';
import { readIfPresent, tryOnDisk } from '@engine/base/system/disk';
import type { LedgerRow } from './ledger-row';
import { serialiseRows, SortedRows } from './sorted-rows';

// Each line is a check and an array of rows. The first, unless it is empty, is a whole history in order. Later
// commits are appended in batches.

/** Rows are saved in batches while a long history is read, so that quitting midway loses little work. */
const rowsPerLine = 500;
const checkLength = 16;

function checkOf(json: Uint8Array): string {
  return blobId(json).slice(0, checkLength);
}

function lineOf(rows: LedgerRow[]): Buffer {
  const json = serialiseRows(rows);
  return Buffer.concat([Buffer.from(checkOf(json)), json]);
}

/** The rows of one drive by commit, as its cache holds them. */
export class LedgerFile {
  /** The first line, as it was when the file was read. */
  readonly sorted = new SortedRows(serialiseRows([]));
  private readonly byCommit = new Map<string, LedgerRow>();
  private readonly unsaved: LedgerRow[] = [];
  private knowsSorted = false;
  private appendedRows = 0;

  constructor(private readonly file: string) {
    const bytes = readIfPresent(file) ?? Buffer.alloc(0);
    for (let start = 0, end; start < bytes.length; start = end + 1) {
      end = bytes.indexOf('\n', start);
      if (end < 0) end = bytes.length;
      const json = bytes.subarray(start + checkLength, end);
      if (checkOf(json) !== bytes.toString('latin1', start, start + checkLength)) continue;
      if (start === 0) this.sorted = new SortedRows(json);
      else for (const row of JSON.parse(json.toString()) as LedgerRow[]) this.remember(row);
    }
  }

  /** How many rows a new process would have to parse before it could answer. */
  get backlog(): number {
    return this.appendedRows;
  }

  get(commit: string): LedgerRow | undefined {
    if (!this.knowsSorted && !this.byCommit.has(commit) && this.sorted.mayHold(commit)) {
      for (const row of this.sorted.all()) this.byCommit.set(row.operation.id, row);
      this.knowsSorted = true;
    }
    return this.byCommit.get(commit);
  }

  add(row: LedgerRow): void {
    this.remember(row);
    if (this.unsaved.push(row) === rowsPerLine) this.save();
  }

  save(): void {
    if (this.unsaved.length === 0) return;
    const line = Buffer.concat([Buffer.from('\n'), lineOf(this.unsaved.splice(0))]);
    tryOnDisk(() => {
      makePrivateFolder(path.dirname(this.file));
      fs.appendFileSync(this.file, line, { mode: 0o600 });
    });
  }

  /** Replaces the file with a whole history, newest first. */
  rewrite(rows: LedgerRow[]): void {
    this.appendedRows = 0;
    tryOnDisk(() => writeAtomically(this.file, lineOf(rows), { durable: false }));
  }

  private remember(row: LedgerRow): void {
    this.byCommit.set(row.operation.id, row);
    this.appendedRows++;
  }
}
