import type { Catalog } from '../catalog/catalog';
import { openCatalog } from '../catalog/open-catalog';
import type { Context } from '../context';
import type { DriveRecord } from '../drives/registry';
import { blobId } from '../git/blob-id';
import { withoutIgnored } from '../git/ignored';
import { readWorkFile } from '../git/repository';
import { isRegularFile, type TreeEntry } from '../git/tree-format';
import { assertWritable } from '../operations/apply-operation';
import { commitAsFound } from '../operations/commit-as-found';
import { outsideMessage } from '../operations/commit-message';
import { openHistory, type DriveHistory } from '../operations/open-history';
import { recordOutsideEdits } from '../operations/record-outside';
import { tryOnDisk } from '../system/disk';

async function uncommittedFiles({ repo, objects, head }: DriveHistory, catalog: Catalog): Promise<string[]> {
  const committed = head === null ? new Map<string, TreeEntry>() : await objects.listFiles(head);
  const changed: string[] = [];
  for (const [file, entry] of committed) {
    if (!isRegularFile(entry) || catalog.notes.get(file)?.note.revision === entry.oid) continue;
    // What cannot be read has not been deleted.
    tryOnDisk(() => {
      const bytes = readWorkFile(repo, file);
      if (bytes === null || blobId(bytes) !== entry.oid) changed.push(file);
    });
  }
  const untracked = catalog.scan.files.filter((file) => !committed.has(file));
  return [...changed, ...(await withoutIgnored(repo, untracked))];
}

/** Commits what other programs left uncommitted. New files that are hidden or ignored are not memory. */
export async function commitHandEdits(context: Context, drive: DriveRecord): Promise<void> {
  assertWritable(context, drive);
  if (drive.history === 'side') return recordOutsideEdits(context, drive);
  const catalog = await openCatalog(context, drive);
  const history = openHistory(context, drive);
  const files = await uncommittedFiles(history, catalog);
  if (files.length === 0) return;

  const committed = await commitAsFound(history.repo, files, () => outsideMessage(context));
  if (committed) context.emit({ type: 'changed' });
}
