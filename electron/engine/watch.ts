import fs from 'node:fs';
import path from 'node:path';
import { sessionsFolder } from './agents/session-log';
import { scanDrive } from './catalog/scan';
import type { Context } from './context';
import { isAvailable, listDrives, repositoryOf } from './drives/registry';
import { statIfPresent, tryOnDisk } from './git/disk';
import { makePrivateFolder } from './home/atomic-file';

/** Folders of the home whose files the window shows. Caches are left out, since reading writes those. */
const shownFolders = ['', 'proposals', 'reviewed', 'state', sessionsFolder];
/** Nothing announces that a disk was plugged in or pulled out. */
const availabilityCheckMs = 5000;

function foldersToWatch(context: Context): string[] {
  const ofDrives = listDrives(context)
    .filter(isAvailable)
    .flatMap((drive) => [
      ...scanDrive(context, drive).folders.map((folder) => path.join(drive.path, folder)),
      path.join(repositoryOf(context, drive).gitdir, 'refs', 'heads'),
    ]);
  return [...shownFolders.map((folder) => path.join(context.home, folder)), ...ofDrives];
}

export interface Watcher {
  /** Call it after a change, which may have made or removed folders and drives. */
  update(): void;
  close(): void;
}

/** One watcher for each folder, not each file: a drive has few folders, and may have 50,000 files. */
export function watchMemory(context: Context, onChange: () => void): Watcher {
  const watchers = new Map<string, fs.FSWatcher>();
  let availability = '';

  const describeAvailability = (): string => String(listDrives(context).map(isAvailable));
  const notice = (_event: string, name: string | null): void => {
    if (!name?.startsWith('.tmp-') && !name?.endsWith('.lock')) onChange();
  };
  const update = (): void => {
    // By inode too, since a folder that was replaced keeps its old watcher silent.
    const wanted = new Map(
      foldersToWatch(context).map((folder) => [`${statIfPresent(folder)?.ino} ${folder}`, folder]),
    );
    for (const [key, watcher] of watchers) {
      if (wanted.has(key)) continue;
      watcher.close();
      watchers.delete(key);
    }
    for (const [key, folder] of wanted) {
      if (!watchers.has(key))
        tryOnDisk(() => watchers.set(key, fs.watch(folder, notice).on('error', onChange)));
    }
    availability = describeAvailability();
  };
  // Whatever fails here fails the window's next command too, which reports it.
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
    () => quietly(() => describeAvailability() !== availability && onChange()),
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
