import { once } from 'node:events';
import type { Context } from '@engine/base/context/context';
import { startIndexing } from '@engine/features/meaning/indexing';
import { openWatchedCatalog } from '@engine/memory/catalog/watched-catalog';
import { drivesReaching, placeOf } from '@engine/memory/drives/reach';
import type { DriveRecord } from '@engine/memory/drives/registry';
import { withWorktreeViews } from '@engine/memory/stores/worktree-views';
import { syncInBackground } from './background-sync';
import { startWarmService } from './warm-service';

/**
 * Runs until the agent disconnects. It syncs and answers hooks while no other process does, and indexes changed notes,
 * which a hook has no time for and a tool call should not wait for.
 */
export async function workInBackground(context: Context, folder: string, hungUp: AbortSignal): Promise<void> {
  if (hungUp.aborted) return;
  const drivesHere = (): DriveRecord[] => {
    const place = placeOf(context, folder);
    return withWorktreeViews(context, drivesReaching(context, place), place);
  };
  const readNotes = async (): Promise<void> => {
    for (const drive of drivesHere()) await openWatchedCatalog(context, drive, {});
  };
  const stopSyncing = syncInBackground(context);
  const warmService = startWarmService(context);
  const indexing = startIndexing(context, drivesHere);

  let afterWrite: NodeJS.Timeout | undefined;
  context.emit = ({ type }) => {
    if (type !== 'changed') return;
    indexing.changed();
    clearTimeout(afterWrite);
    // Once the write has been answered. The next call reports whatever fails here.
    afterWrite = setTimeout(() => void readNotes().catch(() => undefined)).unref();
  };
  await Promise.all([
    once(hungUp, 'abort').then(() => Promise.all([stopSyncing(), indexing.stop(), warmService.stop()])),
    readNotes(),
  ]);
}
