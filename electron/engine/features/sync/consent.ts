import { MemdeskError } from '@shared/api/errors';
import { hashOf } from '@shared/model/keys';
import type { Context } from '@engine/base/context/context';
import { selectDrives } from '@engine/memory/drives/registry';
import { updateSyncRecord, type SyncRecord } from './sync-record';

/** Stops a sync until the user says yes. `subjects` are what that yes will cover. */
export class ConsentError extends MemdeskError {
  constructor(
    readonly subjects: string[],
    message: string,
    hint: string,
    /** What it is about, so that the window can offer the answers that fit. */
    readonly topics: SyncRecord['topics'] = [],
  ) {
    super('unconfirmed', message, hint);
  }
}

/** A yes holds for one address: to syncing with it at all, or to sending it one file. */
export function consentSubject(url: string, file: string = ''): string {
  return hashOf('consent', url, file);
}

export async function confirmSync(context: Context, driveName?: string): Promise<void> {
  for (const drive of selectDrives(context, driveName)) {
    await updateSyncRecord(context, drive, ({ asked = [], confirmed = [] }) =>
      asked.length === 0 ? {} : { confirmed: [...confirmed, ...asked], asked: [], failure: null },
    );
  }
}
