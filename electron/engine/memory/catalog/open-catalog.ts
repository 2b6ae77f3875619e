import { createKeyedQueue } from '@shared/collections/queue';
import type { Context } from '@engine/base/context/context';
import { engineState } from '@engine/base/context/engine-state';
import { finishDeadWriter } from '@engine/base/git/recover';
import {
  cacheFolderOf,
  isAvailable,
  listDrives,
  repositoryOf,
  selectDrives,
  type DriveRecord,
} from '../drives/registry';
import { Catalog } from './catalog';
import { refreshNotes, type RefreshRequest } from './refresh';
import { emptyScan, scanDrive, type Scan } from './scan';
import type { LiveNote } from './segment';
import { loadSegments } from './segment-store';
import { withUnapprovedFiles } from './withhold-notes';

/** How many earlier states of a drive are kept, so that an id in the window can be followed through edits. */
const statesKept = 24;

/** By cache folder, oldest first. */
const statesOf = engineState(() => new Map<string, Catalog[]>());
const refreshing = createKeyedQueue();

export function recentCatalogs(context: Context, drive: DriveRecord): Catalog[] {
  return statesOf(context).get(cacheFolderOf(context, drive)) ?? [];
}

export function dropCatalog(context: Context, drive: DriveRecord): void {
  statesOf(context).delete(cacheFolderOf(context, drive));
}

function isUnchanged(last: Catalog, drive: DriveRecord, scan: Scan, live: LiveNote[]): boolean {
  const sameList = <Item>(left: Item[], right: Item[]): boolean =>
    left.length === right.length && left.every((item, index) => item === right[index]);
  return (
    live.length === last.notes.size &&
    live.every(({ note }) => last.notes.get(note.file)?.note === note) &&
    sameList(scan.files, last.scan.files) &&
    sameList(scan.folders, last.scan.folders) &&
    JSON.stringify([drive, scan.problems]) === JSON.stringify([last.drive, last.scan.problems])
  );
}

export type OpenOptions = Partial<Pick<RefreshRequest, 'parseBudget'>>;

async function refresh(
  context: Context,
  drive: DriveRecord,
  { parseBudget = Infinity }: OpenOptions,
): Promise<Catalog> {
  if (!isAvailable(drive)) return new Catalog(drive, emptyScan(), [], false);
  await finishDeadWriter(repositoryOf(context, drive));

  const folder = cacheFolderOf(context, drive);
  const earlier = recentCatalogs(context, drive).filter((state) => state.drive.format === drive.format);
  const last = earlier.at(-1);
  const scan = scanDrive(context, drive);
  const checked = await withUnapprovedFiles(context, drive, scan);
  const known = last?.segments ?? [];
  const live = await refreshNotes(context, {
    drive,
    folder,
    statuses: scan.notes,
    known,
    parseBudget,
  });
  if (last && isUnchanged(last, checked, scan, live)) return last;

  const catalog = new Catalog(checked, scan, live, true);
  // An old catalog keeps its outdated segments in memory, so keep it long only if it shares most of its data with
  // this one.
  const [largest] = [...catalog.segments].sort((left, right) => right.size - left.size);
  const isCheap = (state: Catalog): boolean =>
    state.segments.every((segment) => segment.size < 20_000 || segment === largest);
  const kept = earlier.filter((state) => state === last || isCheap(state));
  for (const state of earlier) state.release(catalog);
  statesOf(context).set(folder, [...kept, catalog].slice(-statesKept));
  return catalog;
}

/** A drive as its files are now. A hook passes a `parseBudget` in bytes, since it must not wait. */
export function openCatalog(
  context: Context,
  drive: DriveRecord,
  options: OpenOptions = {},
): Promise<Catalog> {
  // Requests are queued, so that two of them do not parse the same change.
  return refreshing.run(cacheFolderOf(context, drive), () => refresh(context, drive, options));
}

export function openEach(context: Context, drives: DriveRecord[], options?: OpenOptions): Promise<Catalog[]> {
  return Promise.all(drives.map((drive) => openCatalog(context, drive, options)));
}

/** Looking at this many drives takes longer than waiting for the window's other requests. */
const manyDrives = 20;
const gatherMs = 2;
const nextLookOf = engineState((): { catalogs?: Promise<Catalog[]> } => ({}));

/** The window sends a dozen requests at once. They share one look at the files, which starts after all have asked. */
async function openTogether(context: Context): Promise<Catalog[]> {
  const next = nextLookOf(context);
  next.catalogs ??= new Promise((resolve) => setTimeout(resolve, gatherMs)).then(() => {
    next.catalogs = undefined;
    return openEach(context, listDrives(context));
  });
  return [...(await next.catalogs)];
}

/** The one drive of that name, or all of them. */
export function openCatalogs(context: Context, name?: string): Promise<Catalog[]> {
  const drives = selectDrives(context, name);
  return drives.length < manyDrives ? openEach(context, drives) : openTogether(context);
}

/** By cache folder: what the table shows of a drive while a large write to it is made and indexed. */
const shownMeanwhile = engineState(() => new Map<string, Catalog>());

/**
 * For a write of many notes, which takes seconds to make and to index. The table shows this state of the drive until
 * the returned function, which must be called whatever happens, has indexed the new one.
 */
export function showMeanwhile(context: Context, before: Catalog): () => Promise<void> {
  const folder = cacheFolderOf(context, before.drive);
  const shown = shownMeanwhile(context).set(folder, before);
  return async () => {
    // The write has its own outcome, and the next read reports whatever fails here.
    await openCatalog(context, before.drive).catch(() => undefined);
    shown.delete(folder);
  };
}

/** Like `openCatalogs`, for the table, which does not wait for a write that has not returned yet. */
export function shownCatalogs(context: Context, name?: string): Promise<Catalog[]> {
  if (shownMeanwhile(context).size === 0) return openCatalogs(context, name);
  const open = async (drive: DriveRecord): Promise<Catalog> =>
    shownMeanwhile(context).get(cacheFolderOf(context, drive)) ?? openCatalog(context, drive);
  return Promise.all(selectDrives(context, name).map(open));
}

/** For a folder that may not be a drive yet. It takes what it can from the cache of one that is, and adds nothing. */
export async function previewCatalog(context: Context, drive: DriveRecord, scan: Scan): Promise<Catalog> {
  const known =
    recentCatalogs(context, drive).at(-1)?.segments ?? loadSegments(cacheFolderOf(context, drive), []);
  const request = { drive, folder: null, statuses: scan.notes, known, parseBudget: Infinity };
  return new Catalog(drive, scan, await refreshNotes(context, request), true);
}
