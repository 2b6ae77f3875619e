import type { LedgerRow } from './ledger-row';

/** JSON allows a tab between values, and has none inside one. */
const rowStart = '\t';

/** A JSON array, in which a row can be found and parsed without the others. */
export function serialiseRows(rows: LedgerRow[]): Buffer {
  return Buffer.from(`[${rows.map((row) => rowStart + JSON.stringify(row)).join(',')}]`);
}

/** All the rows that one commit reaches, newest first. Each is parsed when it is first needed. */
export class SortedRows {
  private readonly parsed = new Map<number, LedgerRow>();
  private everyRow: LedgerRow[] | undefined;

  /** `json` is from `serialiseRows`. */
  constructor(private json: Buffer) {}

  get head(): string | null {
    const [first] = this.mentioning(() => rowStart);
    return first?.operation.id ?? null;
  }

  all(): LedgerRow[] {
    this.everyRow ??= [...this.mentioning(() => rowStart)];
    this.json = Buffer.alloc(0);
    return this.everyRow;
  }

  /**
   * The rows that hold a text, in order, and perhaps others. `wanted` is asked again after each, so that a caller can
   * follow a trail in one pass.
   */
  *mentioning(wanted: () => string): Generator<LedgerRow> {
    if (this.everyRow) return yield* this.everyRow;
    const { json } = this;
    for (let found = json.indexOf(wanted()); found >= 0;) {
      const start = json.lastIndexOf(rowStart, found);
      const next = json.indexOf(rowStart, start + 1);
      const end = next < 0 ? json.length : next;
      const row = this.parsed.get(start) ?? (JSON.parse(json.toString('utf8', start, end - 1)) as LedgerRow);
      this.parsed.set(start, row);
      yield row;
      found = json.indexOf(wanted(), end);
    }
  }

  /** False when no row is of this commit. */
  mayHold(commit: string): boolean {
    return this.everyRow !== undefined || this.json.includes(commit);
  }
}
