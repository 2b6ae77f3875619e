import fs from 'node:fs';

/** What a worker tells the soak. A mark is a word that only one entry has. */
export interface Report {
  /** A write begins. Until it is acknowledged, the drive may hold either mark of it, but not both. */
  trying?: { from: string | null; to: string | null };
  done?: { from: string | null; to: string | null; commit?: string };
  failed?: { code: string; message: string };
}

/** Straight to the pipe, so that what was said survives a kill. */
export function report(message: Report): void {
  fs.writeSync(1, `${JSON.stringify(message)}\n`);
}

export const markPattern = /\b(?:writer|remote|git|editor)x[0-9a-f]{12}\b/g;
