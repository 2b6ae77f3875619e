import { setTimeout as sleep } from 'node:timers/promises';
import type { SyncResult } from '@shared/api/commands/sync';
import { MemdeskError, toErrorBody } from '@shared/api/errors';
import type { Context } from '@engine/base/context/context';
import { collectGarbageIfDue } from '@engine/base/git/collect-garbage';
import { currentBranch } from '@engine/base/git/refs';
import { parseAddress } from '@engine/base/git/remote/address';
import { openTransport } from '@engine/base/git/remote/open-transport';
import { RemoteError } from '@engine/base/git/remote/remote-error';
import type { GitTransport } from '@engine/base/git/remote/transport';
import { assertNoUnfinishedCommand, detachedHead } from '@engine/base/git/writable';
import { tryOnDisk } from '@engine/base/system/disk';
import { repositoryOf, type DriveRecord } from '@engine/memory/drives/registry';
import { assertWritable } from '@engine/memory/operations/apply-operation';
import { commitHandEdits } from '../conflicts/hand-edits';
import { countConflicts } from '../conflicts/list';
import { ConsentError } from './consent';
import { fetchBranch, mergeFetched, type SyncRemote } from './receive';
import { remoteKeptChangingError, sendCommits } from './send';
import { updateSyncRecord, type SyncRecord } from './sync-record';
import { asTransfer } from './transfers';
import { connectionOf, upstreamOf, type Upstream } from './upstream';

const maxAttempts = 8;
const maxNamed = 5;

/** How the link takes part in the sync of one of its drives. */
interface SyncOptions extends Pick<SyncRemote, 'beforePush'> {
  /** Throws to stop what was fetched from being merged. */
  beforeMerge?: (fetched: { url: string; tip: string }) => Promise<void>;
  wrapTransport?: (open: () => Promise<GitTransport>) => GitTransport;
}

async function exchange(
  context: Context,
  drive: DriveRecord,
  upstream: Upstream,
  { signal, wrapTransport, beforeMerge, beforePush }: SyncOptions & { signal: AbortSignal },
): Promise<Pick<SyncResult, 'sent' | 'received'>> {
  assertWritable(context, drive);
  const repo = repositoryOf(context, drive);
  assertNoUnfinishedCommand(repo);
  if (currentBranch(repo) === null) throw detachedHead(repo);
  const address = parseAddress(upstream.url);
  const open = (): Promise<GitTransport> => openTransport(repo, address, connectionOf(context, signal));
  const transport = wrapTransport?.(open) ?? (await open());
  const remote = { upstream, url: address.url, transport, beforePush };
  let received = 0;
  for (let attempt = 0; attempt < maxAttempts; attempt++) {
    if (attempt > 1) await sleep(Math.random() * 100 * attempt);
    await commitHandEdits(context, drive);
    const fetched = await fetchBranch(context, drive, remote);
    if (fetched.tip !== null) {
      await beforeMerge?.({ url: address.url, tip: fetched.tip });
      received += await mergeFetched(context, drive, fetched.tip);
    }
    const sent = await sendCommits(context, drive, remote, fetched);
    if (sent === null) continue;
    tryOnDisk(() => collectGarbageIfDue(repo));
    return { sent, received };
  }
  throw remoteKeptChangingError(address.url);
}

export function outcomeOf(error: unknown): Partial<SyncRecord> {
  const body = toErrorBody(error);
  // Stored as a refusal, which earlier versions of Memdesk can read.
  if (error instanceof ConsentError) {
    const { subjects: asked, topics } = error;
    return { asked, topics, failure: { fault: 'refused', error: { ...body, code: 'remote' } } };
  }
  if (!(error instanceof RemoteError)) {
    return { asked: [], failure: { fault: body.code === 'secret' ? 'secret' : 'local', error: body } };
  }
  return error.fault === 'cancelled' ? {} : { asked: [], failure: { fault: error.fault, error: body } };
}

/** It never rejects: the first error is the one to report, even if the disk is too full to record it. */
export function recordFailure(context: Context, drive: DriveRecord, error: unknown): Promise<void> {
  return updateSyncRecord(context, drive, () => outcomeOf(error)).catch(() => undefined);
}

export async function unsyncedResult(context: Context, drive: DriveRecord): Promise<SyncResult> {
  const conflicts = await countConflicts(context, drive);
  return { drive: drive.name, status: 'no-remote', conflicts, sent: 0, received: 0 };
}

/** Fetches, merges and pushes. It holds no lock while on the network, so several processes may run it at once. */
export async function syncDrive(
  context: Context,
  drive: DriveRecord,
  options: SyncOptions = {},
): Promise<SyncResult> {
  const moved = await asTransfer(context, drive.id, async (signal) => {
    const upstream = upstreamOf(context, drive);
    // Only the link knows whether one of its drives may still go.
    if (upstream === null || (upstream.isLink && !options.beforePush)) return null;
    try {
      const counts = await exchange(context, drive, upstream, { ...options, signal });
      const syncedAt = context.now().toISOString();
      await updateSyncRecord(context, drive, ({ automatic }) => ({
        syncedAt,
        failure: null,
        asked: [],
        topics: undefined,
        secrets: [],
        automatic: automatic ?? true,
      }));
      return counts;
    } catch (error) {
      await recordFailure(context, drive, error);
      throw error;
    }
  });
  if (moved === null) return unsyncedResult(context, drive);
  const conflicts = await countConflicts(context, drive);
  return { drive: drive.name, status: conflicts > 0 ? 'conflicts' : 'synced', conflicts, ...moved };
}

/** Reports every failure as one error, after the other drives have had their turn. */
export function assertAllSynced(results: SyncResult[], failures: unknown[], closing?: string): void {
  const errors = failures.map((failure) => toErrorBody(failure));
  const [first] = errors;
  if (!first) return;
  const synced = results.filter(({ status }) => status !== 'no-remote').map(({ drive }) => drive);
  const sentences = [...new Set(errors.map(({ message }) => message))];
  if (synced.length > maxNamed) sentences.push(`${synced.length} other drives did sync.`);
  else if (synced.length > 0) sentences.push(`These did sync: ${synced.join(', ')}.`);
  if (closing) sentences.push(closing);
  throw new MemdeskError(
    first.code,
    sentences.join('\n'),
    [...new Set(errors.map(({ hint }) => hint))].join('\n'),
  );
}
