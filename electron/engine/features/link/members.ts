import { MemdeskError } from '@shared/api/errors';
import { holdsOnlyInstructions } from '@shared/formats/descriptions';
import type { Context } from '@engine/base/context/context';
import { initRepository } from '@engine/base/git/init';
import { currentBranch } from '@engine/base/git/refs';
import { withHomeLock } from '@engine/base/home/home-lock';
import { birthOf } from '@engine/base/projects/folder-birth';
import { isFolder, readOr } from '@engine/base/system/disk';
import { readLink, updateLink, type LinkMember, type LinkRecord } from '@engine/memory/drives/link-record';
import { isAvailable, listDrives, repositoryOf } from '@engine/memory/drives/registry';
import { addDrive } from '../setup/add-drive';
import { mayRecreate, type Candidate } from './candidates';
import { recreateFolder, restoreForgotten } from './restore';

function memberOf(
  context: Context,
  { drive, slot, branch }: Candidate,
  known: LinkMember | undefined,
): LinkMember {
  if (known?.branch === branch && known.project === drive.project) return { ...known, isCarried: true };
  const localBranch =
    drive.history === 'own' ? readOr(null, () => currentBranch(repositoryOf(context, drive))) : null;
  return { slot, branch, isCarried: true, project: drive.project, birth: birthOf(drive.path), localBranch };
}

/** Records which drives are carried. It comes before a drive is added, so that one cut short is found again. */
export async function recordMembers(context: Context, carried: Candidate[]): Promise<void> {
  const update = ({ members, branches }: LinkRecord): Pick<LinkRecord, 'members' | 'branches'> => ({
    members: Object.fromEntries([
      ...Object.entries(members).map(([id, member]) => [id, { ...member, isCarried: false }] as const),
      ...carried.map((one) => [one.drive.id, memberOf(context, one, members[one.drive.id])] as const),
    ]),
    // A limited drive is on the remote only because the user chose it.
    branches: {
      ...Object.fromEntries(
        carried
          .filter(({ origin, entry }) => origin === 'remote' && entry?.reach)
          .map(({ branch }) => [branch, true]),
      ),
      ...branches,
    },
  });
  const link = readLink(context);
  if (JSON.stringify({ ...link, ...update(link) }) !== JSON.stringify(link))
    await updateLink(context, update);
}

export function updateMember(
  context: Context,
  id: string,
  fields: Partial<LinkMember> | null,
): Promise<void> {
  return updateLink(context, ({ members }) => {
    const { [id]: member, ...others } = members;
    return { members: member && fields ? { ...members, [id]: { ...member, ...fields } } : others };
  });
}

async function addCandidate(context: Context, { drive, origin }: Candidate): Promise<void> {
  if (listDrives(context).some(({ id }) => id === drive.id)) return;
  if (origin === 'remote' && !holdsOnlyInstructions(drive)) {
    if (drive.history === 'own') await initRepository(repositoryOf(context, drive));
    else if (!isFolder(drive.path)) await recreateFolder(context, drive);
  }
  await addDrive(context, { path: drive.path, format: drive.format, name: drive.name, overrides: drive });
}

/**
 * Makes a carried drive ready to sync: adds it, or mends a folder that has gone or been replaced. False while its
 * folder is away, which changes nothing anywhere.
 */
export async function prepareMember(context: Context, candidate: Candidate): Promise<boolean> {
  const { drive, origin } = candidate;
  if (origin !== 'added')
    await withHomeLock(context, `link-${drive.id}`, () => addCandidate(context, candidate));
  else if (!isAvailable(drive)) {
    if (!mayRecreate(context, candidate)) return false;
    await recreateFolder(context, drive);
  }
  const member = readLink(context).members[drive.id];
  if (drive.history === 'own') {
    const localBranch = currentBranch(repositoryOf(context, drive));
    if (member?.localBranch === null) await updateMember(context, drive.id, { localBranch });
    else if (member && localBranch !== member.localBranch) {
      const message = `${drive.name} is not on its branch ${member.localBranch}, which is the one that is linked.`;
      throw new MemdeskError('invalid', message, 'Switch back to it with git, and sync again.');
    }
    return true;
  }
  const birth = birthOf(drive.path);
  if (!member || member.birth === birth) return true;
  // An agent starts a lost folder afresh. What the old one held was not forgotten.
  if (member.birth !== null && !holdsOnlyInstructions(drive))
    await restoreForgotten(context, drive, 'memdesk');
  await updateMember(context, drive.id, { birth });
  return true;
}
