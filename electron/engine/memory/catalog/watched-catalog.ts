import fs from 'node:fs';
import path from 'node:path';
import { formats } from '@shared/formats/descriptions';
import { generatedBy } from '@shared/model/agent';
import type { Context } from '@engine/base/context/context';
import { engineState } from '@engine/base/context/engine-state';
import { finishDeadWriter } from '@engine/base/git/recover';
import { realPath } from '@engine/base/projects/working-copy';
import { readOr, statIfPresent, tryOnDisk } from '@engine/base/system/disk';
import { flushWatchers, hasOrderedEvents } from '@engine/base/system/flush-watchers';
import { stampOf } from '@engine/base/system/racy';
import { watchEventCount, watchFolder } from '@engine/base/system/watch-folder';
import { leaseFolder } from '@engine/base/warm/lease-file';
import { isAvailable, repositoryOf, type DriveRecord } from '../drives/registry';
import type { Catalog } from './catalog';
import { openCatalog, recentCatalogs, type OpenOptions } from './open-catalog';

/** Looking at fewer notes than this costs no more than proving that none has changed. */
const minNotes = 100;
/** Far below the 16,384 that Linux queues. With fewer events than this, none can have been dropped. */
const maxEvents = 2000;

/** Watchers that were running before a scan began. */
interface Watch {
  watchers: fs.FSWatcher[];
  eventsBefore: number;
  identity: string;
  hasFired: boolean;
  /** What that scan found, if the watchers cover all of it. */
  catalog?: WeakRef<Catalog>;
}

const watchesOf = engineState(() => new Map<string, Watch>());

/** What can change with no event in the drive's own folders. */
function identityOf(drive: DriveRecord): string {
  const stats = statIfPresent(drive.path);
  return JSON.stringify([drive, realPath(drive.path), stats?.dev, stats?.ino]);
}

/** Other drives also depend on git, or on files in Memdesk's home. */
function dependsOnlyOnItsFolder(drive: DriveRecord): boolean {
  const { scan, followsBranches } = formats[drive.format];
  return scan === 'folder' && !followsBranches && generatedBy(drive) === null;
}

function stopWatch(context: Context, id: string): void {
  const watch = watchesOf(context).get(id);
  if (!watch) return;
  // Another request may be waiting on it.
  watch.hasFired = true;
  for (const watcher of watch.watchers) watcher.close();
  watchesOf(context).delete(id);
}

export function stopWatchingCatalogs(context: Context): void {
  for (const id of watchesOf(context).keys()) stopWatch(context, id);
}

function startWatch(context: Context, drive: DriveRecord, folders: string[]): Watch {
  const identity = identityOf(drive);
  const watch: Watch = { watchers: [], eventsBefore: watchEventCount(), identity, hasFired: false };
  const fire = (): void => void (watch.hasFired = true);
  for (const folder of folders.map((name) => path.join(drive.path, name))) {
    const start = (): number => watch.watchers.push(watchFolder(folder, fire).on('error', fire).unref());
    if (!hasOrderedEvents(folder) || !tryOnDisk(start)) fire();
    if (watch.hasFired) break;
  }
  watchesOf(context).set(drive.id, watch);
  return watch;
}

/** A write through a hard link or a memory map has no event, and a forgotten rule must never be given. */
function areRulesUnchanged({ drive, notes }: Catalog): boolean {
  for (const { note } of notes.values()) {
    if (note.rules === 0) continue;
    if (readOr('', () => stampOf(fs.lstatSync(`${drive.path}/${note.file}`))) !== note.stamp) return false;
  }
  return true;
}

async function provenCurrent(context: Context, drive: DriveRecord): Promise<Catalog | null> {
  const watch = watchesOf(context).get(drive.id);
  const catalog = watch?.catalog?.deref();
  if (!watch || !catalog || watch.hasFired || !isAvailable(drive)) return null;
  await finishDeadWriter(repositoryOf(context, drive));
  const isCurrent =
    (await flushWatchers(leaseFolder(context.home))) &&
    !watch.hasFired &&
    watchEventCount() - watch.eventsBefore < maxEvents &&
    watch.identity === identityOf(drive) &&
    catalog === recentCatalogs(context, drive).at(-1) &&
    areRulesUnchanged(catalog);
  return isCurrent ? catalog : null;
}

/**
 * Like `openCatalog`, for a process that stays. It does not look at every note of a large drive when it can prove
 * that none has changed. In any doubt it looks.
 */
export async function openWatchedCatalog(
  context: Context,
  drive: DriveRecord,
  options: OpenOptions,
): Promise<Catalog> {
  const current = await provenCurrent(context, drive);
  if (current) return current;
  stopWatch(context, drive.id);
  const known = recentCatalogs(context, drive).at(-1)?.scan;
  const isWorthWatching = known && known.notes.length >= minNotes && dependsOnlyOnItsFolder(drive);
  if (!isWorthWatching) return openCatalog(context, drive, options);

  const watch = startWatch(context, drive, known.folders);
  const catalog = await openCatalog(context, drive, options);
  const watched = new Set(known.folders);
  const { folders, problems } = catalog.scan;
  // A folder that was skipped, as a nested repository is, has no watcher.
  const isCovered = problems.length === 0 && folders.every((folder) => watched.has(folder));
  if (isCovered && catalog.available && catalog.isComplete) watch.catalog = new WeakRef(catalog);
  return catalog;
}
