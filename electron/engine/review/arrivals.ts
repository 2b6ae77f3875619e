import { outsideActor } from '@shared/model/operation';
import type { Context } from '../context';
import { formatOf } from '../drives/drive-format';
import type { DriveRecord } from '../drives/registry';
import { workTreeForm } from '../git/line-endings';
import { walkCommits } from '../git/log';
import type { CommitInfo, ObjectReader } from '../git/objects';
import { changedFiles, readEdits } from '../history/commit-changes';
import { operationOf } from '../operations/commit-message';
import { openHistory } from '../operations/open-history';
import { advanceSnapshot } from './advance';
import { updateSnapshot } from './snapshot';

/** The commits that `to` reaches and `from` does not, oldest first. */
async function commitsBetween(objects: ObjectReader, from: string | null, to: string): Promise<CommitInfo[]> {
  const known = new Set(from === null ? [] : [from]);
  const open = new Set([to]);
  const arrived: CommitInfo[] = [];
  // A child comes before its parents, so by the time a commit is reached it is known which side it is on.
  for await (const commit of walkCommits(objects, to)) {
    open.delete(commit.id);
    for (const parent of commit.parents) (known.has(commit.id) ? known : open).add(parent);
    if (!known.has(commit.id)) arrived.push(commit);
    if ([...open].every((id) => known.has(id))) break;
  }
  return arrived.reverse();
}

/** After a sync: what Memdesk wrote on another machine is reviewed there. All else that arrived is unseen here. */
export async function markArrivals(
  context: Context,
  drive: DriveRecord,
  fromHead: string | null,
  toHead: string,
): Promise<void> {
  const history = openHistory(context, drive);
  const format = formatOf(context, drive);
  const byMemdesk = (await commitsBetween(history.objects, fromHead, toHead)).filter((commit) => {
    const { machine, actor } = operationOf(drive, commit);
    return commit.parents.length < 2 && machine !== null && actor !== outsideActor;
  });
  if (byMemdesk.length === 0) return;

  await updateSnapshot(context, drive, async (snapshot) => {
    for (const commit of byMemdesk) {
      const edits = (await readEdits(history, await changedFiles(history, commit))).map(
        ({ file, before, after }) => {
          const checkedOut = (blob: Uint8Array | null): Uint8Array | null =>
            blob && workTreeForm(history.repo, file, blob, null);
          return { file, before: checkedOut(before), after: checkedOut(after) };
        },
      );
      await advanceSnapshot(format, snapshot, edits, context.now());
    }
  });
}
