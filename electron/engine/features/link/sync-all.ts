import type { SyncResult } from '@shared/api/commands/sync';
import { hashOf } from '@shared/model/keys';
import { counted } from '@shared/model/wording';
import type { Context } from '@engine/base/context/context';
import { RemoteError } from '@engine/base/git/remote/remote-error';
import { readOr } from '@engine/base/system/disk';
import { linkOf, readLink } from '@engine/memory/drives/link-record';
import { isAvailable, listDrives, selectDrives, type DriveRecord } from '@engine/memory/drives/registry';
import { readLinkState } from '../sync/link-state';
import type { SyncJob } from '../sync/schedule';
import { assertAllSynced, syncDrive, unsyncedResult } from '../sync/sync-drive';
import { readSyncRecord } from '../sync/sync-record';
import { linkTransfer } from '../sync/transfers';
import { notifyOfFailure } from '../sync/unattended';
import { upstreamOf } from '../sync/upstream';
import { stampOf } from './stamp';
import { syncLink, type LinkOutcome } from './sync-link';

const linkSettings = '/settings?section=Linked+machines';

/** Syncs the link and every drive that has its own remote, or the one drive that is named. */
export async function syncEverything(context: Context, name?: string): Promise<SyncResult[]> {
  const chosen = selectDrives(context, name);
  const single = chosen.filter((drive) => upstreamOf(context, drive)?.isLink === false);
  const only = name === undefined ? undefined : chosen[0]?.id;
  const usesLink = name === undefined || single.length === 0;
  const own: LinkOutcome = { results: new Map(), errors: [] };
  const syncOwn = (drive: DriveRecord): Promise<unknown> =>
    syncDrive(context, drive).then(
      (result) => own.results.set(drive.id, result),
      (error: unknown) => own.errors.push(error),
    );
  const [linked] = await Promise.all([
    usesLink && readLink(context).url !== null ? syncLink(context, { only }) : null,
    ...single.map(syncOwn),
  ]);
  const results = new Map([...own.results, ...(linked?.results ?? [])]);
  const errors = [...(linked?.errors ?? []), ...own.errors];
  // Listed again, since the link adds drives.
  const drives = listDrives(context).filter(({ id }) => id === (only ?? id));
  const all: SyncResult[] = [];
  for (const drive of drives) {
    const result = results.get(drive.id);
    if (result) all.push({ ...result, drive: drive.name });
    else if (errors.length === 0) {
      const isMissing = linkOf(context, drive) !== null && !isAvailable(drive);
      all.push({ ...(await unsyncedResult(context, drive)), ...(isMissing && { missing: true }) });
    }
  }
  assertAllSynced(all, errors);
  return all;
}

function notifyOfPlacing(context: Context, results: SyncResult[]): void {
  const placed = results.filter(({ placedIn }) => placedIn !== undefined).length;
  if (placed === 0) return;
  const body = `Memory from your other machines was written into ${counted(placed, 'folder')} of your agents.`;
  context.emit({ type: 'notification', title: 'Memory moved into place', body, route: linkSettings });
}

/** The link is one job of the schedule, however many drives it carries. */
export function linkJobs(context: Context): SyncJob[] {
  const url = readOr(null, () => readLink(context).url);
  if (url === null) return [];
  return [
    {
      id: linkTransfer,
      needsSignIn: () => readLinkState(context).failure?.fault === 'sign-in',
      look() {
        const { owners, branches } = readLink(context);
        const drives = listDrives(context);
        const carried = drives.filter((drive) => linkOf(context, drive) !== null);
        const stamps = carried.map((drive) => stampOf(context, drive).stamp);
        const faults = [readLinkState(context), ...carried.map((drive) => readSyncRecord(context, drive))];
        return {
          state: hashOf(JSON.stringify([owners, branches, drives, stamps])),
          obstacle: hashOf(url, ...faults.flatMap(({ failure }) => failure?.fault ?? [])),
        };
      },
      async run() {
        const before = readLinkState(context);
        const { results, errors } = await syncLink(context, { isUnattended: true });
        notifyOfPlacing(context, [...results.values()]);
        const { failure, waitingOwners } = readLinkState(context);
        notifyOfFailure(context, 'Your memory', before.failure?.fault, failure);
        for (const owner of waitingOwners.filter((one) => !before.waitingOwners.includes(one))) {
          const body = 'Its projects’ memory stays on this machine until you decide.';
          context.emit({
            type: 'notification',
            title: `Sync the projects of ${owner}?`,
            body,
            route: linkSettings,
          });
        }
        // A drive that waits for the user must not put the others on the back-off.
        return (
          failure === null &&
          !errors.some((error) => error instanceof RemoteError && error.fault === 'offline')
        );
      },
    },
  ];
}
