import type { SyncResult } from '@shared/api/commands/sync';
import { MemdeskError } from '@shared/api/errors';
import { groupBy } from '@shared/collections/group-by';
import type { Context } from '@engine/base/context/context';
import { readRef } from '@engine/base/git/refs';
import { parseAddress } from '@engine/base/git/remote/address';
import { cancelledError } from '@engine/base/git/remote/remote-error';
import type { GitTransport } from '@engine/base/git/remote/transport';
import { readOr } from '@engine/base/system/disk';
import { readLink } from '@engine/memory/drives/link-record';
import { openHistory } from '@engine/memory/drives/open-history';
import { listDrives, removedDrives, repositoryOf, type DriveRecord } from '@engine/memory/drives/registry';
import { readLinkState, updateLinkState, type LinkSyncState } from '../sync/link-state';
import { outcomeOf, recordFailure, syncDrive } from '../sync/sync-drive';
import { readSyncRecord, waitsForUser } from '../sync/sync-record';
import { asTransfer, linkTransfer } from '../sync/transfers';
import { withNotifications } from '../sync/unattended';
import { linkTrackingRef } from '../sync/upstream';
import type { Candidate } from './candidates';
import { assertMayTravel } from './guard-push';
import { assertMayWrite } from './guard-writes';
import { hasSeenNothing, inheritReviewed } from './inherit-reviewed';
import { isKept } from './kept-folder';
import { prepareMember, recordMembers, updateMember } from './members';
import { isReadByAgent } from './preview-writes';
import { publishIndex } from './publish-index';
import { contentOf, indexBranch, openRemote, type LinkRemote } from './remote-index';
import { clearRetired, retireKept } from './retire-kept';
import { stampOf } from './stamp';
import { takeOverLost } from './take-over';
import { carriedBy, planLink, waitingOwners, type LinkPlan } from './verdicts';

/** Enough to hide the network's delay, and few enough for a server's limit on connections. */
const branchesAtOnce = 4;

export interface LinkSyncOptions {
  /** The id of the only drive to sync. */
  only?: string;
  /** For the schedule, which leaves alone what waits for the user, and notifies of trouble. */
  isUnattended?: boolean;
  /** For the sync that links the machine, whose writes have had their preview. */
  isFirst?: boolean;
}

interface LinkSync extends LinkSyncOptions {
  remote: LinkRemote;
  plan: LinkPlan;
  signal: AbortSignal;
  /** By drive id: the remote's tip as the drive knew it before the branches were listed. */
  knownTips: Map<string, string | null>;
  settled: LinkSyncState['settled'];
}

export interface LinkOutcome {
  /** By drive id. */
  results: Map<string, SyncResult>;
  errors: unknown[];
}

export function notOnlyMemoryError(url: string): MemdeskError {
  return new MemdeskError(
    'unconfirmed',
    `${url} is not empty, and is no link: it may be a code repository, or the remote of one drive.`,
    'Everyone who can read it would see all your memory. Use an empty private repository, or link anyway (--anyway on the command line).',
  );
}

function knownTipOf(context: Context, drive: DriveRecord, branch: string): string | null {
  return readOr(null, () => readRef(repositoryOf(context, drive), linkTrackingRef(branch)));
}

/** The drive's own transport, which starts only when it is needed and answers the first listing from the link's. */
function sharedTransport(
  context: Context,
  sync: LinkSync,
  { drive, branch }: Candidate,
  open: () => Promise<GitTransport>,
): GitTransport {
  let transport: Promise<GitTransport> | undefined;
  let isFirst = true;
  const own = (): Promise<GitTransport> => (transport ??= open());
  return {
    async list() {
      // If another process has synced this drive since, the older listing would look like a rewritten history.
      const holds = isFirst && knownTipOf(context, drive, branch) === (sync.knownTips.get(drive.id) ?? null);
      isFirst = false;
      return holds ? sync.remote.branches : (await own()).list();
    },
    fetch: async (...args) => (await own()).fetch(...args),
    push: async (...args) => (await own()).push(...args),
  };
}

/** Null for a drive that was left alone. */
async function syncMember(
  context: Context,
  sync: LinkSync,
  candidate: Candidate,
  siblings: Candidate[],
): Promise<SyncResult | null> {
  const { drive, branch } = candidate;
  const { tips } = sync.remote.branches;
  const last = sync.settled[drive.id];
  delete sync.settled[drive.id];
  if (sync.signal.aborted) throw cancelledError();
  const isBlank = siblings.length > 1 && candidate.origin !== 'found' && hasSeenNothing(context, drive);
  const prepare = async (): Promise<boolean> => {
    if (!(await prepareMember(context, candidate))) return false;
    await takeOverLost(context, candidate, siblings, sync);
    return true;
  };
  const isReady = await prepare().catch(async (error: unknown) => {
    await recordFailure(context, drive, error);
    throw error;
  });
  if (!isReady) return null;
  const { head, stamp, isSettled } = stampOf(context, drive);
  if (last?.stamp === stamp && head === tips.get(branch) && head === sync.knownTips.get(drive.id)) {
    sync.settled[drive.id] = last;
    const status = last.conflicts > 0 ? 'conflicts' : 'synced';
    return { drive: drive.name, status, conflicts: last.conflicts, sent: 0, received: 0 };
  }
  const record = readSyncRecord(context, drive);
  if (sync.isUnattended && waitsForUser(record)) return null;
  const run = (): Promise<SyncResult> =>
    syncDrive(context, drive, {
      wrapTransport: (open) => sharedTransport(context, sync, candidate, open),
      beforeMerge: sync.isFirst
        ? undefined
        : (fetched) => assertMayWrite(context, openHistory(context, drive), fetched),
      beforePush: (history, push) => assertMayTravel(context, sync.plan, history, push),
    });
  const result = await (sync.isUnattended ? withNotifications(context, drive, run) : run());
  const tip = knownTipOf(context, drive, branch);
  if (tip !== null) tips.set(branch, tip);
  if (isSettled) sync.settled[drive.id] = { stamp, conflicts: result.conflicts };
  if (record.syncedAt !== null) return result;
  if (isBlank) await inheritReviewed(context, drive, siblings);
  const hasArrived = result.received > 0 || candidate.origin === 'remote';
  if (sync.isFirst || !hasArrived || !isReadByAgent(drive)) return result;
  await updateMember(context, drive.id, { placedAt: context.now().toISOString() });
  return { ...result, placedIn: drive.path };
}

/** The drives of one branch take turns, the kept one first, so that the others get its edits. */
async function syncBranch(
  context: Context,
  sync: LinkSync,
  siblings: Candidate[],
  outcome: LinkOutcome,
): Promise<void> {
  const kept = siblings.length > 1 ? siblings.filter(({ drive }) => isKept(context, drive)) : [];
  const others = siblings.filter((candidate) => !kept.includes(candidate));
  for (const candidate of [...kept, ...others]) {
    if (candidate.drive.id !== (sync.only ?? candidate.drive.id)) continue;
    try {
      const result = await syncMember(context, sync, candidate, siblings);
      if (result) outcome.results.set(candidate.drive.id, result);
    } catch (error) {
      outcome.errors.push(error);
    }
  }
  const placed = others.find(({ drive }) => drive.agent !== null && outcome.results.has(drive.id));
  if (placed && kept[0] && outcome.results.has(kept[0].drive.id))
    await retireKept(context, kept[0].drive, placed.drive);
}

async function exchange(
  context: Context,
  url: string,
  options: LinkSyncOptions,
  signal: AbortSignal,
): Promise<LinkOutcome> {
  await clearRetired(context);
  const { members } = readLink(context);
  const knownTips = new Map(
    [...listDrives(context), ...removedDrives(context)].map((drive) => {
      const branch = members[drive.id]?.branch;
      return [drive.id, branch === undefined ? null : knownTipOf(context, drive, branch)];
    }),
  );
  const remote = await openRemote(context, parseAddress(url), signal);
  // Read again, since the user may have left something out while the remote was answering.
  const link = readLink(context);
  if (link.url !== url) throw cancelledError();
  if (contentOf(remote) === 'other' && !link.sharesRemote) throw notOnlyMemoryError(url);
  const plan = planLink(context, link, remote.index, remote.branches.tips);
  const carried = carriedBy(plan);
  await recordMembers(context, carried);
  // The first branch that a server gets becomes its default, and the index explains the others.
  if (!remote.branches.tips.has(indexBranch))
    await publishIndex(context, remote, { plan, carried, hasMoved: true, signal });

  const sync = { ...options, remote, plan, signal, knownTips, settled: readLinkState(context).settled };
  const outcome: LinkOutcome = { results: new Map(), errors: [] };
  const waiting = [...groupBy(carried, ({ branch }) => branch).values()];
  const work = async (): Promise<void> => {
    for (let siblings = waiting.shift(); siblings; siblings = waiting.shift())
      await syncBranch(context, sync, siblings, outcome).catch((error: unknown) =>
        outcome.errors.push(error),
      );
  };
  await Promise.all(Array.from({ length: branchesAtOnce }, work));
  if (signal.aborted) throw cancelledError();
  const hasMoved = [...outcome.results.values()].some(({ sent, received }) => sent + received > 0);
  await publishIndex(context, remote, { plan, carried, hasMoved, signal });
  await updateLinkState(context, () => ({
    syncedAt: context.now().toISOString(),
    failure: null,
    waitingOwners: waitingOwners(plan),
    settled: sync.settled,
  }));
  return outcome;
}

/** Lists the remote once, and gives each drive that differs to the sync of a single drive. It never rejects. */
export function syncLink(context: Context, options: LinkSyncOptions = {}): Promise<LinkOutcome> {
  return asTransfer(context, linkTransfer, async (signal) => {
    try {
      const { url } = readLink(context);
      return url === null
        ? { results: new Map(), errors: [] }
        : await exchange(context, url, options, signal);
    } catch (error) {
      const { failure } = outcomeOf(error);
      // The first error is the one to report, even if the disk is too full to record it.
      if (failure) await updateLinkState(context, () => ({ failure })).catch(() => undefined);
      return { results: new Map(), errors: [error] };
    }
  });
}
