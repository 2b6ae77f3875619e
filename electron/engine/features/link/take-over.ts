import type { Context } from '@engine/base/context/context';
import { copyHistory } from '@engine/base/git/copy-history';
import { openObjects } from '@engine/base/git/objects';
import { writeOtherRef } from '@engine/base/git/other-refs';
import { currentBranch, readHead, readRef } from '@engine/base/git/refs';
import { rewindSideBranch } from '@engine/base/git/rewind-side-branch';
import { withHomeLock } from '@engine/base/home/home-lock';
import { isFolder } from '@engine/base/system/disk';
import { isAvailable, repositoryOf, type DriveRecord } from '@engine/memory/drives/registry';
import { compareCommits } from '../conflicts/compare-commits';
import { mergeCommit } from '../conflicts/merge-commit';
import { markArrivals } from '../review/arrivals';
import { readSyncRecord, updateSyncRecord, waitsForUser } from '../sync/sync-record';
import { linkTrackingRef } from '../sync/upstream';
import { mayRecreate, type Candidate } from './candidates';

// A drive whose folder has gone with its project cannot sync, but its side history may hold commits that were not
// pushed. Another drive of its branch merges them, and sends them as its own.

async function mergeUnpushed(context: Context, heir: Candidate, lost: DriveRecord): Promise<void> {
  const [from, to] = [repositoryOf(context, lost), repositoryOf(context, heir.drive)];
  if (!isFolder(from.gitdir)) return;
  const tracking = linkTrackingRef(heir.branch);
  const [head, tip] = [readHead(from), readRef(from, tracking)];
  const branch = currentBranch(from);
  if (head === null || branch === null || head === tip) return;
  const [shared = null] = tip === null ? [] : (await compareCommits(openObjects(from), head, tip)).bases;
  if (head === shared) return;
  await copyHistory(from, to, tip === null ? [head] : [head, tip]);
  // Erase must know what has left this machine, and a sync what the remote has dropped.
  if (readRef(to, tracking) === null) await writeOtherRef(to, tracking, tip);
  const theirs = readSyncRecord(context, lost);
  await updateSyncRecord(context, heir.drive, ({ published, confirmed = [] }) => ({
    published: [...new Set([...published, ...theirs.published])],
    confirmed: [...new Set([...confirmed, ...(theirs.confirmed ?? [])])],
  }));
  const merged = await mergeCommit(context, heir.drive, head, {
    actor: 'memdesk',
    summary: 'Merge what a missing folder had not sent',
    isSync: true,
  });
  if (merged.head !== null) await markArrivals(context, heir.drive, merged.from, merged.head);
  // The lost drive gives them up, or it would send what is erased from the heir if its project came back.
  await rewindSideBranch(from, branch, shared);
}

export async function takeOverLost(
  context: Context,
  heir: Candidate,
  siblings: Candidate[],
  { isUnattended }: { isUnattended?: boolean },
): Promise<void> {
  const isLost = (other: Candidate): boolean =>
    other.origin === 'added' && !isAvailable(other.drive) && !mayRecreate(context, other);
  for (const { drive } of siblings.filter(isLost)) {
    if (isUnattended && waitsForUser(readSyncRecord(context, drive))) continue;
    await withHomeLock(context, `link-${drive.id}`, () => mergeUnpushed(context, heir, drive));
    // Whatever stopped those commits now stops the heir, where the user can answer it.
    await updateSyncRecord(context, drive, () => ({ failure: null, asked: [], secrets: [] }));
  }
}
