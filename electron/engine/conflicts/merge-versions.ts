import type { Format } from '@shared/formats/format';
import { recordsFolder } from '@shared/formats/paths';
import { findContradictions } from '@shared/merge/contradictions';
import { diffFiles } from '@shared/merge/diff-files';
import { mergeFiles, type Clash, type FileVersions, type MergeOptions } from '@shared/merge/merge-files';
import type { WriteFileChange } from '@shared/model/change';
import type { StoredEntry } from '@shared/model/entry';
import { sameBytes, type FileEdit } from '@shared/model/file-edit';
import type { Context } from '../context';
import { formatOf } from '../drives/drive-format';
import { repositoryOf, type DriveRecord } from '../drives/registry';
import type { FindAuthor } from './authors';
import { mergeRecords, type ReadEarlier } from './merge-records';
import { idOf, resolutionFile, type ConflictRecord, type EntrySide } from './record';
import { RecordBook } from './record-book';

export interface MergeRequest {
  /** Every file that either side changed. `ours` is the work tree. */
  files: FileVersions[];
  prefer: MergeOptions['prefer'];
  authors: Record<'ours' | 'theirs', FindAuthor>;
  readEarlier?: ReadEarlier;
}

export interface MergedVersions {
  changes: WriteFileChange[];
  /** The conflicts that this merge found. */
  found: number;
}

const bothSides = ['ours', 'theirs'] as const;

export function isRecord(file: string): boolean {
  return file.startsWith(`${recordsFolder}/`);
}

/** Rules that each side wrote without knowing of the other's. */
function contradictionsOf(format: Format, files: FileVersions[], clashes: Clash[]): StoredEntry[][] {
  if (bothSides.some((side) => files.every((file) => sameBytes(file.base, file[side])))) return [];
  const clashing = new Set(
    clashes
      .flatMap((clash) => (clash.type === 'note' ? [] : [clash.ours, clash.theirs]))
      .map((entry) => entry?.contentKey),
  );
  const [ours = [], theirs = []] = bothSides.map((side) => {
    const edits = files.map(({ file, base, [side]: after }) => ({ file, before: base, after }));
    return diffFiles(format, edits).entries.flatMap(({ before, after }) => {
      const isNew = after && (after.contentKey !== before?.contentKey || after.kind !== before.kind);
      return isNew && !clashing.has(after.contentKey) ? [after] : [];
    });
  });
  return findContradictions(ours, theirs);
}

async function recordOf(
  book: RecordBook,
  clash: Clash,
  { authors }: MergeRequest,
  results: Map<string, Uint8Array | null>,
): Promise<ConflictRecord> {
  const { file } = clash;
  if (clash.type === 'note') {
    const sides = [];
    for (const side of bothSides)
      sides.push({ ...(await authors[side]({ changed: file })), blob: book.keepBlob(clash[side]) });
    const held = book.keepBlob(results.get(file) ?? null);
    return { about: 'note', file, reopens: null, base: book.keepBlob(clash.base), held, sides };
  }
  const sides: EntrySide[] = [];
  for (const side of bothSides) {
    const entry = clash[side];
    sides.push({ ...(await authors[side](entry ? { wrote: entry } : { forgot: clash.base })), entry });
  }
  return { about: 'entry', file, reopens: null, base: clash.base, sides };
}

async function recordOfRules(rules: StoredEntry[], { authors }: MergeRequest): Promise<ConflictRecord> {
  const sides: EntrySide[] = [];
  for (const [index, entry] of rules.entries())
    sides.push({ ...(await authors[index === 0 ? 'ours' : 'theirs']({ wrote: entry })), entry });
  return { about: 'rules', file: rules[0]?.file ?? '', reopens: null, sides };
}

/** Merges by entry, and turns what disagrees into conflict records. For the plan of an operation. */
export async function mergeVersions(
  context: Context,
  drive: DriveRecord,
  request: MergeRequest,
): Promise<MergedVersions> {
  const format = formatOf(context, drive);
  const now = context.now();
  const book = new RecordBook(repositoryOf(context, drive), format, now);
  const records = request.files.filter(({ file }) => isRecord(file));
  const resolved = await mergeRecords(book, records, request.readEarlier ?? (() => Promise.resolve(null)));

  const files = request.files.filter(({ file }) => !isRecord(file));
  const { edits, clashes } = mergeFiles(format, files, { prefer: request.prefer, now });
  const results = new Map(files.map(({ file, ours }) => [file, ours]));
  for (const { file, after } of edits) results.set(file, after);

  const found: ConflictRecord[] = [];
  for (const clash of clashes) found.push(await recordOf(book, clash, request, results));
  for (const rules of contradictionsOf(format, files, clashes))
    found.push(await recordOfRules(rules, request));
  // Two rules that were kept together stay so. Edits that clash again after both sides saw a decision are news.
  const isSettled = (record: ConflictRecord): boolean =>
    record.about === 'rules' ? book.read(resolutionFile(idOf(record))) !== null : resolved.has(idOf(record));
  const unsettled = found.filter((record) => !isSettled(record));
  for (const record of unsettled) book.write(resolutionFile(book.add(record)), null);

  const asChange = (edit: FileEdit): WriteFileChange => ({ op: 'write-file', ...edit });
  return { changes: [...edits, ...book.edits()].map(asChange), found: unsettled.length };
}
