import type { LinkWrite } from '@shared/api/commands/link';
import { holdsOnlyInstructions } from '@shared/formats/descriptions';
import { sameBytes } from '@shared/model/file-edit';
import type { Context } from '@engine/base/context/context';
import { openObjects } from '@engine/base/git/objects';
import { inTemporaryStore } from '@engine/base/git/remote/quarantine';
import { readWorkFile } from '@engine/base/git/repository';
import { isRegularFile } from '@engine/base/git/tree-format';
import { readOr } from '@engine/base/system/disk';
import { linkOf } from '@engine/memory/drives/link-record';
import type { DriveHistory } from '@engine/memory/drives/open-history';
import { repositoryOf, type DriveRecord } from '@engine/memory/drives/registry';
import { belongsInFolder } from '../conflicts/carried';
import { assertSafeTree } from '../conflicts/incoming-tree';
import { isRecordFile } from '../conflicts/merge-versions';
import { textOf } from '../sync/scan-secrets';
import type { Candidate } from './candidates';
import { openQuestion } from './questions';
import { indexRepository, type LinkRemote } from './remote-index';
import { carriedBy, type LinkPlan } from './verdicts';

const maxShownCharacters = 20_000;

export function isReadByAgent(drive: DriveRecord): boolean {
  return drive.agent !== null || holdsOnlyInstructions(drive);
}

/** The notes of a commit that the drive's folder lacks, or has in another version. */
export async function incomingFiles(
  context: Context,
  { drive, objects }: Pick<DriveHistory, 'drive' | 'objects'>,
  tip: string,
): Promise<LinkWrite['files']> {
  // A tree that is refused is never written, and the sync says why.
  const isSafe = await assertSafeTree({ objects }, null, tip).then(
    () => true,
    () => false,
  );
  const files: LinkWrite['files'] = [];
  for (const [file, entry] of isSafe ? await objects.listFiles(tip) : []) {
    if (!isRegularFile(entry) || isRecordFile(file) || !belongsInFolder(context, drive, file)) continue;
    const theirs = await objects.readBlob(entry.oid);
    const ours = readOr(null, () => readWorkFile(repositoryOf(context, drive), file));
    if (sameBytes(ours, theirs)) continue;
    files.push({ file, text: textOf(theirs).slice(0, maxShownCharacters), merges: ours !== null });
  }
  return files;
}

/** They are fetched into a store that is deleted afterwards. */
function filesOnRemote(
  context: Context,
  remote: LinkRemote,
  { drive, branch }: Candidate,
): Promise<LinkWrite['files']> {
  const repo = indexRepository(context);
  return inTemporaryStore(repo, async (incoming) => {
    const tip = await remote.transport.fetch(branch, null, incoming);
    return incomingFiles(context, { drive, objects: openObjects(repo, incoming) }, tip);
  });
}

/** What would be written into the folders that agents read, for the drives that are new to the link or wait for a yes. */
export async function previewWrites(
  context: Context,
  remote: LinkRemote,
  plan: LinkPlan,
): Promise<LinkWrite[]> {
  const writes: LinkWrite[] = [];
  for (const candidate of carriedBy(plan)) {
    const { drive, branch, entry } = candidate;
    const isNew = linkOf(context, drive)?.url !== remote.address.url;
    const waits = openQuestion(context, drive)?.topics.some(({ kind }) => kind === 'writing');
    if (!entry || !isReadByAgent(drive) || !(isNew || waits)) continue;
    const files = await filesOnRemote(context, remote, candidate);
    if (files.length > 0) writes.push({ id: branch, name: drive.name, folder: drive.path, files });
  }
  return writes;
}
