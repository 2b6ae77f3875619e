import { toast } from 'sonner';
import { create } from 'zustand';
import type { SyncResult } from '@shared/api/commands/sync';
import { toErrorBody } from '@shared/api/errors';
import { counted } from '@shared/model/wording';
import { refresh } from '../../core/engine';
import { cannotUndo } from '../../core/reversals';
import { write, writeAsFollowUp } from '../../core/write';

export const useSyncDialog = create<boolean>(() => false);

const id = 'sync-outcome';

export function showSync(): void {
  toast.dismiss(id);
  useSyncDialog.setState(true);
}

function summarise(results: SyncResult[]): string {
  const total = (count: 'sent' | 'received' | 'conflicts'): number =>
    results.reduce((sum, result) => sum + (result.status === 'no-remote' ? 0 : result[count]), 0);
  const placed = results.filter(({ placedIn }) => placedIn !== undefined).length;
  const parts = [
    total('sent') > 0 && `Sent ${counted(total('sent'), 'change')}.`,
    total('received') > 0 && `Received ${counted(total('received'), 'change')}.`,
    placed > 0 && `${counted(placed, 'drive')} moved into your agents’ folders.`,
    total('conflicts') > 0 && `${counted(total('conflicts'), 'conflict')} to resolve.`,
  ];
  return parts.filter(Boolean).join(' ') || 'Everything was up to date.';
}

/** The dialog shows the outcome by itself, so a toast is only for when it is closed. It never rejects. */
async function reportSync(syncing: Promise<{ drives: SyncResult[] }>): Promise<void> {
  try {
    const { drives } = await syncing;
    if (!useSyncDialog.getState())
      toast('Sync finished', { id, description: summarise(drives), action: undefined });
  } catch (error) {
    const action = { label: 'Details', onClick: showSync };
    if (!useSyncDialog.getState())
      toast('Sync did not finish', { id, description: toErrorBody(error).message, action });
  }
  refresh();
}

export function syncNow(): Promise<void> {
  const undo = cannotUndo('History can undo what came in.');
  return reportSync(write('sync.run', {}, { message: 'Synced', undo, quiet: true }));
}

/** Syncs a drive, or all of them, after the user has changed what stood in the way. */
export function syncAfterChange(drive?: string): Promise<void> {
  return reportSync(writeAsFollowUp('sync.run', { drive }));
}
