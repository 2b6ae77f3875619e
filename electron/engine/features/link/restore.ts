import fs from 'node:fs';
import path from 'node:path';
import { isHidden } from '@shared/formats/paths';
import type { FilesBySide } from '@shared/merge/merge-files';
import type { Operation } from '@shared/model/operation';
import type { Context } from '@engine/base/context/context';
import type { CommitInfo } from '@engine/base/git/commit-format';
import { workTreeForm } from '@engine/base/git/line-endings';
import { openObjects } from '@engine/base/git/objects';
import { readHead } from '@engine/base/git/refs';
import { isSafePath, readWorkFile } from '@engine/base/git/repository';
import { isRegularFile } from '@engine/base/git/tree-format';
import { makePrivateFolder, uniqueName, writeAtomically } from '@engine/base/system/atomic-file';
import { isFolder, renameFile } from '@engine/base/system/disk';
import { openHistory } from '@engine/memory/drives/open-history';
import { repositoryOf, type DriveRecord } from '@engine/memory/drives/registry';
import { applyOperation } from '@engine/memory/operations/apply-operation';
import { belongsInFolder } from '../conflicts/carried';
import { commitHandEdits } from '../conflicts/hand-edits';
import { isRecordFile, mergeVersions } from '../conflicts/merge-versions';
import { sideReaders } from '../conflicts/side-history';
import { diffOfCommit } from '../history/commit-changes';
import { commitsBeyond } from '../sync/commits-beyond';
import { lastKnownTip, upstreamOf } from '../sync/upstream';
import { mayBeSlip } from './guard-push';

/** Makes a missing folder again from its side history, whole or not at all, so that no commit forgets anything. */
export async function recreateFolder(context: Context, drive: DriveRecord): Promise<void> {
  const repo = repositoryOf(context, drive);
  const head = isFolder(repo.gitdir) ? readHead(repo) : null;
  const objects = openObjects(repo);
  const temporary = `${drive.path}.${uniqueName()}`;
  makePrivateFolder(temporary);
  try {
    for (const [file, entry] of head === null ? [] : await objects.listFiles(head)) {
      if (isRegularFile(entry) && isSafePath(file) && !isHidden(file))
        writeAtomically(path.join(temporary, file), await objects.readBlob(entry.oid));
    }
    if (!isFolder(drive.path)) renameFile(temporary, drive.path);
  } finally {
    fs.rmSync(temporary, { recursive: true, force: true });
  }
}

/** Merges the notes as they were before a commit with the notes as they are, so that both keep every entry. */
async function putBack(
  context: Context,
  drive: DriveRecord,
  commit: CommitInfo,
  actor: string,
): Promise<Operation | null> {
  const history = openHistory(context, drive);
  const { repo, objects } = history;
  const [parent] = commit.parents;
  const { entries } = await diffOfCommit(context, history, commit);
  if (parent === undefined || !entries.some(({ after }) => !after)) return null;
  const changed = (await objects.diffCommits(parent, commit.id)).filter(
    ({ file, before }) =>
      before !== null && !isRecordFile(file) && isSafePath(file) && belongsInFolder(context, drive, file),
  );
  const { operation } = await applyOperation(context, drive, {
    actor,
    summary: 'Put back what was removed outside Memdesk',
    allowSecrets: true,
    async plan() {
      const files: FilesBySide[] = [];
      for (const { file } of changed) {
        const [ours, earlier] = [readWorkFile(repo, file), await objects.readFileAt(parent, file)];
        files.push({ file, base: null, ours, theirs: earlier && workTreeForm(repo, file, earlier, ours) });
      }
      const sides = await sideReaders(context, history, { ours: [], theirs: [] }, parent);
      return (await mergeVersions(context, drive, { files, prefer: 'ours', sides })).changes;
    },
  });
  return operation;
}

/** Puts back what other programs removed and no push has carried yet. What they added stays. */
export async function restoreForgotten(
  context: Context,
  drive: DriveRecord,
  actor: string,
): Promise<Operation[]> {
  await commitHandEdits(context, drive);
  const { repo, objects, head } = openHistory(context, drive);
  const upstream = upstreamOf(context, drive);
  const unpushed = await commitsBeyond(objects, head, upstream && lastKnownTip(repo, upstream));
  const operations: Operation[] = [];
  for (const commit of unpushed.filter((each) => mayBeSlip(context, drive, each))) {
    const operation = await putBack(context, drive, commit, actor);
    if (operation) operations.push(operation);
  }
  return operations;
}
