import fs from 'node:fs';
import path from 'node:path';
import { blobId } from '@engine/base/git/blob-id';
import { readOr } from '@engine/base/system/disk';
import { isRacy } from '@engine/base/system/racy';
import { yielding } from '@engine/base/system/yielding';
import { withHeader } from './build-segment';
import type { NoteStatus } from './scan';
import { CatalogSegment, type CachedNote } from './segment';
import { retiredName } from './segment-store';

/** It is read from the disk, where Erase reaches it, and never from an earlier catalog. */
function readRetired(folder: string): { bytes: Uint8Array; segment: CatalogSegment } | null {
  try {
    const bytes = fs.readFileSync(path.join(folder, retiredName));
    return { bytes, segment: new CatalogSegment(retiredName, bytes) };
  } catch {
    return null;
  }
}

/** The note with its file's new stamp, if the file holds the same bytes again. */
function restamped(root: string, note: CachedNote, status: NoteStatus | undefined): CachedNote | null {
  if (!status || status.held || !note.stamp.startsWith(`${status.size}:`)) return null;
  const racy = isRacy(status) || undefined;
  const revision = readOr(null, () => blobId(fs.readFileSync(path.join(root, note.file))));
  return revision === note.revision ? { ...note, stamp: status.stamp, racy } : null;
}

/**
 * After the undo of a large write, the bytes of the retired segment with the stamps that its notes have now. Null
 * unless most of them read as they did.
 */
export async function reviveSegment(
  { root, folder, reader }: { root: string; folder: string; reader: string },
  statuses: NoteStatus[],
): Promise<Uint8Array | null> {
  const retired = readRetired(folder);
  if (retired?.segment.reader !== reader) return null;
  const byFile = new Map(statuses.map((status) => [status.file, status]));
  const pause = yielding();
  const notes: CachedNote[] = [];
  let documents = 0;
  for (const note of retired.segment.notes) {
    const current = restamped(root, note, byFile.get(note.file));
    notes.push(current ?? note);
    if (current) documents += note.entries + note.passages;
    await pause();
  }
  return documents * 2 > retired.segment.size ? withHeader(retired.bytes, { reader, notes }) : null;
}
