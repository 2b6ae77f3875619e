import type { Authorship } from '@shared/model/conflict';
import type { StoredEntry } from '@shared/model/entry';
import { outsideActor } from '@shared/model/operation';
import type { Context } from '../context';
import type { CommitInfo } from '../git/objects';
import { changedFiles, diffOfCommit } from '../history/commit-changes';
import { machineName } from '../home/machine';
import { operationOf } from '../operations/commit-message';
import type { DriveHistory } from '../operations/open-history';

/** What one side did: it wrote an entry, forgot one, or changed a file. */
export type Deed = { wrote: StoredEntry } | { forgot: StoredEntry } | { changed: string };

export type FindAuthor = (deed: Deed) => Promise<Authorship>;

/** A name is not worth a long wait. Past this many diffs, a deed goes to the file's latest commit. */
const mostDiffs = 200;

function keyOf(deed: Deed): string {
  if ('changed' in deed) return `file ${deed.changed}`;
  return 'wrote' in deed ? `wrote ${deed.wrote.contentKey}` : `forgot ${deed.forgot.contentKey}`;
}

function fileOf(deed: Deed): string {
  if ('changed' in deed) return deed.changed;
  return 'wrote' in deed ? deed.wrote.file : deed.forgot.file;
}

export function authorOf(history: DriveHistory, commit: CommitInfo): Authorship {
  const { actor, machine, at } = operationOf(history.drive, commit);
  return { author: actor, machine, at };
}

/** For an edit on this machine that no commit holds yet. */
export function uncommittedAuthor(context: Context, author: string = outsideActor): Authorship {
  return { author, machine: machineName(context), at: context.now().toISOString() };
}

/** Looks through one side's commits, newest first, and reads each at most once. */
export function authorsAmong(
  context: Context,
  history: DriveHistory,
  commits: CommitInfo[],
  fallback: Authorship,
): FindAuthor {
  const known = new Map<string, Authorship>();
  const unread = commits.filter(({ parents }) => parents.length < 2).slice(0, mostDiffs);

  async function read(commit: CommitInfo): Promise<void> {
    const deeds: Deed[] = (await changedFiles(history, commit)).map(({ file }) => ({ changed: file }));
    for (const { before, after } of (await diffOfCommit(context, history, commit)).entries) {
      if (after && after.contentKey !== before?.contentKey) deeds.push({ wrote: after });
      else if (before && !after) deeds.push({ forgot: before });
    }
    for (const key of deeds.map(keyOf)) if (!known.has(key)) known.set(key, authorOf(history, commit));
  }

  return async (deed) => {
    while (!known.has(keyOf(deed))) {
      const commit = unread.shift();
      if (!commit) break;
      await read(commit);
    }
    return known.get(keyOf(deed)) ?? known.get(keyOf({ changed: fileOf(deed) })) ?? fallback;
  };
}
