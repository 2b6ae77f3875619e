import fs from 'node:fs';
import path from 'node:path';
import { formats } from '@shared/formats/descriptions';
import { isRootNote } from '@shared/formats/paths';
import { limits } from '@shared/model/limits';
import type { Context } from '@engine/base/context/context';
import { machineId } from '@engine/base/home/machine';
import { isRacy } from '@engine/base/system/racy';
import { manyFiles } from '@engine/base/system/yielding';
import type { DriveRecord } from '../drives/registry';
import type { NoteStatus } from './scan';
import type { CatalogSegment, LiveNote } from './segment';
import { loadSegments, retireSegment, saveSegment } from './segment-store';

const maxSegments = 8;

export interface RefreshRequest {
  drive: DriveRecord;
  /** The cache's folder, or null to keep nothing. */
  folder: string | null;
  statuses: NoteStatus[];
  known: CatalogSegment[];
  /** Parse at most this many bytes of changed notes now. The rest are left out until the next refresh. */
  parseBudget: number;
}

function readerOf(context: Context, drive: DriveRecord): string {
  return formats[drive.format].hasMachineNotes ? `${drive.format} ${machineId(context)}` : drive.format;
}

async function stillHolds(root: string, { note }: LiveNote, status: NoteStatus): Promise<boolean> {
  const { blobId } = await import('@engine/base/git/blob-id');
  const settled = !isRacy(status);
  try {
    if (blobId(fs.readFileSync(path.join(root, note.file))) !== note.revision) return false;
  } catch {
    return note.revision === '';
  }
  if (settled) note.racy = undefined;
  return true;
}

/**
 * Reuses each cached note whose file is unchanged. Prefers the larger segment, so that small ones fall out of use and
 * can be deleted.
 */
async function reuseCachedNotes(
  root: string,
  wanted: Map<string, NoteStatus>,
  segments: CatalogSegment[],
): Promise<LiveNote[]> {
  const live: LiveNote[] = [];
  const inOrder = [...segments].sort(
    (left, right) => right.size - left.size || (left.name < right.name ? -1 : 1),
  );
  for (const segment of inOrder) {
    for (const note of segment.notes) {
      const status = wanted.get(note.file);
      if (status?.stamp !== note.stamp) continue;
      if (note.racy && !(await stillHolds(root, { segment, note }, status))) continue;
      live.push({ segment, note });
      wanted.delete(note.file);
    }
  }
  return live;
}

/** The root note is always read, since it holds the rules. A note over the limit is refused without reading. */
function withinBudget(statuses: NoteStatus[], budget: number): NoteStatus[] {
  let left = budget;
  const isFree = ({ file, size }: NoteStatus): boolean => isRootNote(file) || size > limits.noteBytes;
  return statuses.filter((status) => isFree(status) || (status.size <= left && (left -= status.size) >= 0));
}

/** The segments to compact: those that are mostly outdated, and the small ones once there are many. */
function segmentsToCompact(live: LiveNote[]): Set<CatalogSegment> {
  const used = new Map<CatalogSegment, number>();
  for (const { segment, note } of live)
    used.set(segment, (used.get(segment) ?? 0) + note.entries + note.passages);
  const merging = new Set(
    [...used].filter(([segment, size]) => size * 2 < segment.size).map(([segment]) => segment),
  );
  if (used.size < maxSegments) return merging;

  let total = 0;
  const smallestFirst = [...used].sort((left, right) => left[1] - right[1]);
  for (const [index, [segment, size]] of smallestFirst.entries()) {
    if (index >= 2 && size > total * 2) break;
    merging.add(segment);
    total += size;
  }
  return merging;
}

/** Updates the cache from the files, parsing only the notes that changed. */
export async function refreshNotes(context: Context, request: RefreshRequest): Promise<LiveNote[]> {
  const { drive, folder, statuses, known, parseBudget } = request;
  const reader = readerOf(context, drive);
  const wanted = new Map(statuses.map((status) => [status.file, status]));
  const isUsable = (segment: CatalogSegment): boolean => segment.reader === reader;
  let live = await reuseCachedNotes(drive.path, wanted, known.filter(isUsable));
  const loaded = wanted.size > 0 && folder !== null ? loadSegments(folder, known, context.isShortLived) : [];
  live = live.concat(await reuseCachedNotes(drive.path, wanted, loaded.filter(isUsable)));
  if (wanted.size >= manyFiles && folder !== null && parseBudget === Infinity) {
    const { reviveSegment } = await import('./revive-segment');
    const bytes = await reviveSegment({ root: drive.path, folder, reader }, statuses);
    if (bytes) {
      const revived = saveSegment(folder, bytes);
      loaded.push(revived);
      for (const status of statuses) wanted.set(status.file, status);
      live = await reuseCachedNotes(drive.path, wanted, [...known, ...loaded].filter(isUsable));
    }
  }

  const changed = withinBudget([...wanted.values()], parseBudget);
  const merging = segmentsToCompact(live);
  const mergeCost = [...merging].reduce((sum, segment) => sum + segment.size * 100, 0);
  if (mergeCost > parseBudget) merging.clear();
  if (changed.length > 0 || merging.size > 0) {
    // Imported lazily, so that a hook does not load the parser when nothing changed.
    const { indexNotes } = await import('./index-notes');
    const carried = live.filter(({ segment }) => merging.has(segment));
    const segment = saveSegment(folder, await indexNotes(context, drive, reader, { changed, carried }));
    live = [
      ...live.filter((kept) => !merging.has(kept.segment)),
      ...segment.notes.map((note) => ({ segment, note })),
    ];
  }

  const inUse = new Set(live.map(({ segment }) => segment));
  for (const segment of [...known, ...loaded]) {
    if (!inUse.has(segment) && folder !== null) retireSegment(folder, segment);
  }
  return live.sort((left, right) => (left.note.file < right.note.file ? -1 : 1));
}
