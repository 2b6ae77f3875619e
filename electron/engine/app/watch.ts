import type fs from 'node:fs';
import path from 'node:path';
import type { Context } from '@engine/base/context/context';
import { makePrivateFolder } from '@engine/base/system/atomic-file';
import { statIfPresent, tryOnDisk } from '@engine/base/system/disk';
import { watchFolder } from '@engine/base/system/watch-folder';
import { sessionsFolder } from '@engine/features/usage/session-log';
import { isAvailable, listDrives } from '@engine/memory/drives/registry';
import { DriveFolders, type WatchedNames } from './drive-folders';

/** Folders of the home whose files the window shows. Caches are left out, since reading writes those. */
const shownFolders = ['', 'proposals', 'reviewed', 'state', sessionsFolder];
/** There is no event for a disk being plugged in, removed or swapped, so that is polled. */
const availabilityCheckMs = 5000;

export interface Watcher {
  /** Call it after a change, which may have made or removed folders and drives. */
  update(): void;
  close(): void;
}

/** One watcher for each folder, not each file: a drive has few folders, and may have 50,000 files. */
export function watchMemory(context: Context, onChange: () => void): Watcher {
  const watchers = new Map<string, fs.FSWatcher>();
  let availability = '';
  /**
   * Set when a folder cannot be watched (the system's limit, or a disk without support). The window is then refreshed
   * on a timer.
   */
  let isPartlyBlind = false;

  const describeAvailability = (): string =>
    String(listDrives(context).map((drive) => isAvailable(drive) && statIfPresent(drive.path)?.ino));
  const driveFolders = new DriveFolders(context);
  let folders = new Map<string, WatchedNames>();
  const notice = (folder: string, name: string | null): void => {
    if (name !== null && folders.get(folder)?.has(name) === false) return;
    if (name?.startsWith('.tmp-') || name?.endsWith('.lock')) return;
    driveFolders.changedIn(folder);
    onChange();
  };
  const watch = (key: string, folder: string): void => {
    // A watcher that failed is closed, as on Windows when its folder is moved.
    const watcher = watchFolder(folder, (name) => notice(folder, name)).on('error', () => {
      watchers.delete(key);
      driveFolders.changedIn(folder);
      onChange();
    });
    watchers.set(key, watcher);
  };
  const update = (): void => {
    const available = describeAvailability();
    if (isPartlyBlind) driveFolders.changedAnywhere();
    folders = driveFolders.list();
    for (const folder of shownFolders) folders.set(path.join(context.home, folder), null);
    // Keyed by inode too, because the watcher of a replaced folder stops firing.
    const wanted = new Map<string, string>();
    for (const folder of folders.keys()) {
      const stats = statIfPresent(folder);
      if (stats) wanted.set(`${stats.ino} ${folder}`, folder);
    }
    for (const [key, watcher] of watchers) {
      if (wanted.has(key)) continue;
      watcher.close();
      watchers.delete(key);
    }
    isPartlyBlind = false;
    for (const [key, folder] of wanted) {
      const isWatched = watchers.has(key) || tryOnDisk(() => watch(key, folder));
      if (!isWatched && statIfPresent(folder)) isPartlyBlind = true;
    }
    availability = available;
  };
  // Errors are ignored here, because the window's next command fails in the same way and reports it.
  const quietly = (step: () => void): void => {
    try {
      step();
    } catch {
      return;
    }
  };

  for (const folder of shownFolders) quietly(() => makePrivateFolder(path.join(context.home, folder)));
  quietly(update);
  const timer = setInterval(
    () => quietly(() => (isPartlyBlind || describeAvailability() !== availability) && onChange()),
    availabilityCheckMs,
  );
  return {
    update: () => quietly(update),
    close() {
      clearInterval(timer);
      for (const watcher of watchers.values()) watcher.close();
    },
  };
}
