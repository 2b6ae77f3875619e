import type { ResultOf } from '@shared/api/command-table';
import type { LinkMachine, LinkPreview, LinkStatus } from '@shared/api/commands/link';
import type { KeptBy } from '@shared/api/commands/sync';
import { MemdeskError } from '@shared/api/errors';
import type { Drive } from '@shared/model/drive';
import { dayMs } from '@shared/model/durations';
import { excerpt } from '@shared/model/wording';
import type { Context } from '@engine/base/context/context';
import { keepMachineId, machineId } from '@engine/base/home/machine';
import { describeDrive } from '@engine/memory/drives/describe';
import { readLink, updateLink } from '@engine/memory/drives/link-record';
import { isAvailable, listDrives, type DriveRecord } from '@engine/memory/drives/registry';
import { readLinkState, updateLinkState } from '../sync/link-state';
import { addressFrom, forgetRemote, keepToken, type TypedToken } from '../sync/set-remote';
import { outgoingChanges } from '../sync/status';
import { assertAllSynced } from '../sync/sync-drive';
import { updateSyncRecord } from '../sync/sync-record';
import { asTransfer, cancelTransfers, linkTransfer } from '../sync/transfers';
import { linkRemoteName, upstreamOf } from '../sync/upstream';
import { groupsOf, scopedProjects, withChoices, withWaitingOwners, type ChoiceRequest } from './choices';
import { isPublicRepository } from './github';
import { recordMembers } from './members';
import { previewWrites } from './preview-writes';
import { asksAboutForgetting, openQuestion } from './questions';
import {
  contentOf,
  forgetIndex,
  indexRepository,
  lastKnownIndex,
  openRemote,
  type LinkIndex,
  type LinkRemote,
} from './remote-index';
import { notOnlyMemoryError, syncLink } from './sync-link';
import { carriedBy, planLink, waitingOwners, type LinkPlan } from './verdicts';

const placedShownMs = 14 * dayMs;

type LinkRequest = ChoiceRequest & TypedToken & { url: string };

function machinesOf(context: Context, { machines }: LinkIndex, syncedAt: string | null): LinkMachine[] {
  return machines
    .filter((machine) => !Number.isNaN(Date.parse(machine.syncedAt)))
    .map((machine) => {
      const isThis = machine.id === machineId(context);
      return { name: excerpt(machine.name, 100), syncedAt: (isThis && syncedAt) || machine.syncedAt, isThis };
    })
    .sort((left, right) => Number(right.isThis) - Number(left.isThis) || left.name.localeCompare(right.name));
}

function onlyLeftOut(decisions: Record<string, boolean>): Record<string, boolean> {
  return Object.fromEntries(Object.entries(decisions).filter(([, isCarried]) => !isCarried));
}

function linkedDrives(context: Context): DriveRecord[] {
  return listDrives(context).filter((drive) => upstreamOf(context, drive)?.isLink);
}

/**
 * The first machine carries every owner that the user does not leave out. On a later one a new owner waits: the remote
 * cannot say what was left out elsewhere without naming it.
 */
async function prepare(
  context: Context,
  request: LinkRequest,
): Promise<{ remote: LinkRemote; plan: LinkPlan; scoped: string[] }> {
  const address = addressFrom(context, request.url, request);
  const link = readLink(context);
  if (link.url !== null && link.url !== address.url) {
    throw new MemdeskError(
      'invalid',
      `This machine is linked to ${link.url}.`,
      'Unlink it first. That leaves every file.',
    );
  }
  const remote = await asTransfer(context, linkTransfer, (signal) => openRemote(context, address, signal));
  const found = planLink(context, link, remote.index, remote.branches.tips);
  const scoped = scopedProjects(context, found);
  const chosen = withChoices(found, scoped, request);
  const isFirst = link.url === null && remote.index.machines.every(({ id }) => id === machineId(context));
  return { remote, scoped, plan: isFirst ? withWaitingOwners(context, chosen, scoped) : chosen };
}

export async function previewLink(context: Context, request: LinkRequest): Promise<LinkPreview> {
  const { remote, plan, scoped } = await prepare(context, request);
  return {
    url: remote.address.url,
    remote: contentOf(remote),
    isPublic: await isPublicRepository(context, remote.address),
    groups: groupsOf(context, plan, scoped),
    writes: await previewWrites(context, remote, plan),
    machines: machinesOf(context, remote.index, null),
  };
}

export async function startLink(
  context: Context,
  request: LinkRequest & { anyway?: boolean; allowPublic?: boolean },
): Promise<ResultOf<'link.start'>> {
  const { remote, plan } = await prepare(context, request);
  const { address } = remote;
  if (!request.allowPublic && (await isPublicRepository(context, address))) {
    throw new MemdeskError(
      'unconfirmed',
      `${address.url} is public: anyone could read all your memory, and its history.`,
      'Make it private, or use another repository. If you mean it, allow a public one (--public on the command line).',
    );
  }
  const sharesRemote = contentOf(remote) === 'other';
  if (sharesRemote && !request.anyway) throw notOnlyMemoryError(address.url);
  const keptBy = await keepToken(context, indexRepository(context), address);
  keepMachineId(context);
  const { owners, branches } = plan.rules;
  const isFirst = readLink(context).url === null;
  await updateLink(context, () => ({ url: address.url, sharesRemote, owners, branches }));
  const { results, errors } = await syncLink(context, { isFirst });
  const drives = linkedDrives(context);
  const synced = drives.flatMap(({ id }) => results.get(id) ?? []);
  assertAllSynced(synced, errors, 'This machine is linked all the same.');
  return { drives: drives.map((drive) => describeDrive(context, drive)), synced, keptBy };
}

/** What was left out stays so for a later link. What was chosen was chosen for this remote. */
export async function stopLink(context: Context): Promise<Drive[]> {
  const drives = linkedDrives(context);
  const { members } = readLink(context);
  await updateLink(context, (link) => ({
    url: null,
    owners: onlyLeftOut(link.owners),
    branches: onlyLeftOut(link.branches),
    members: Object.fromEntries(
      Object.entries(link.members).map(([id, one]) => [id, { ...one, isCarried: false }]),
    ),
  }));
  await Promise.all([linkTransfer, ...drives.map(({ id }) => id)].map((id) => cancelTransfers(context, id)));
  for (const drive of listDrives(context).filter(({ id }) => id in members)) {
    await forgetRemote(context, drive, linkRemoteName);
    if (upstreamOf(context, drive) === null)
      await updateSyncRecord(context, drive, () => ({
        automatic: null,
        syncedAt: null,
        failure: null,
        secrets: [],
        asked: [],
      }));
  }
  await forgetIndex(context);
  await updateLinkState(context, () => ({ syncedAt: null, failure: null, waitingOwners: [], settled: {} }));
  return drives.map((drive) => describeDrive(context, drive));
}

function recentlyPlaced(context: Context, drives: DriveRecord[]): LinkStatus['placed'] {
  const { members } = readLink(context);
  return drives
    .map(({ id, name, path }) => ({ drive: name, folder: path, at: members[id]?.placedAt ?? '' }))
    .filter(({ at }) => context.now().getTime() - Date.parse(at) < placedShownMs)
    .sort((left, right) => right.at.localeCompare(left.at));
}

export async function linkStatus(context: Context): Promise<LinkStatus> {
  const link = readLink(context);
  if (link.url === null) {
    const lists = { forgetting: [], questions: [], placed: [], groups: [], machines: [] };
    return { url: null, syncedAt: null, error: null, needsToken: false, ...lists };
  }
  const index = await lastKnownIndex(context);
  const plan = planLink(context, link, index);
  const { syncedAt, failure } = readLinkState(context);
  const groups = groupsOf(context, plan, scopedProjects(context, plan));
  const drives = linkedDrives(context);
  return {
    url: link.url,
    syncedAt,
    error: failure?.error ?? null,
    needsToken: failure?.fault === 'sign-in' && /^https?:/i.test(link.url),
    questions: drives.flatMap((drive) => openQuestion(context, drive) ?? []),
    placed: recentlyPlaced(context, drives),
    forgetting: drives.filter((drive) => asksAboutForgetting(context, drive)).map(({ name }) => name),
    groups,
    machines: machinesOf(context, index, syncedAt),
  };
}

export async function linkOutgoing(context: Context): Promise<ResultOf<'link.outgoing'>['changes']> {
  const all: ResultOf<'link.outgoing'>['changes'] = [];
  for (const drive of linkedDrives(context).filter(isAvailable)) {
    for (const change of await outgoingChanges(context, drive)) all.push({ drive: drive.name, change });
  }
  return all;
}

function notLinkedError(): MemdeskError {
  return new MemdeskError('not-found', 'This machine is not linked.', 'Link it with `memdesk link URL`.');
}

/** It needs no drive. The token is kept only if the remote accepts it. */
export async function signInToLink(context: Context, typed: TypedToken): Promise<KeptBy> {
  const { url } = readLink(context);
  if (url === null) throw notLinkedError();
  const address = addressFrom(context, url, typed);
  await asTransfer(context, linkTransfer, (signal) => openRemote(context, address, signal));
  const keptBy = await keepToken(context, indexRepository(context), address);
  await updateLinkState(context, ({ failure }) => (failure?.fault === 'sign-in' ? { failure: null } : {}));
  return keptBy ?? 'memory';
}

export async function chooseForLink(context: Context, request: ChoiceRequest): Promise<LinkStatus> {
  if (readLink(context).url === null) throw notLinkedError();
  const index = await lastKnownIndex(context);
  await updateLink(context, (link) => {
    const found = planLink(context, link, index);
    const { owners, branches } = withChoices(found, scopedProjects(context, found), request).rules;
    return { owners, branches };
  });
  const plan = planLink(context, readLink(context), index);
  await recordMembers(
    context,
    carriedBy(plan).filter(({ origin }) => origin === 'added'),
  );
  await updateLinkState(context, () => ({ waitingOwners: waitingOwners(plan) }));
  return linkStatus(context);
}
