import { counted } from './wording';

const mebibyte = 1024 * 1024;

export const limits = {
  /** A new entry is stored whole or refused. */
  entryBytes: 8192,
  /** A larger Markdown file is listed as a problem and not parsed. */
  noteBytes: 16 * mebibyte,
  /** Each line costs memory, and 16 MiB can hold millions of short ones. */
  noteLines: 500_000,
  /** A larger file of any kind is never read, since it would be held in memory whole. */
  fileBytes: 100 * mebibyte,
  filesPerDrive: 50_000,
  requestBytes: 32 * mebibyte,
  /** What one hook answer may hold. Agents cut anything over 10,000. */
  contextBytes: 9500,
} as const;

/** The limits as messages name them. */
export const limitWords = {
  entry: counted(limits.entryBytes, 'byte'),
  note: `${limits.noteBytes / mebibyte} MiB`,
  drive: counted(limits.filesPerDrive, 'file'),
  request: `${limits.requestBytes / mebibyte} MiB`,
};
