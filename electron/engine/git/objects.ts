import path from 'node:path';
import { parseCommit, type CommitInfo } from './commit-format';
import { diffTrees, type EntryDifference } from './diff-trees';
import { readTextIfPresent } from './disk';
import { openObjectStore } from './object-store';
import { rememberRecent } from './recent';
import type { Repository } from './repository';
import {
  isFolder,
  isRegularFile,
  modes,
  parseTree,
  toByteName,
  type Tree,
  type TreeEntry,
} from './tree-format';

export type { CommitInfo };

/** Blob ids; null where there is no regular file. */
export interface FileDifference {
  file: string;
  before: string | null;
  after: string | null;
}

/** Paths come from the history as they are, so they are untrusted until `assertSafePath` has seen them. */
export interface ObjectReader {
  readBlob(oid: string): Promise<Uint8Array>;
  readCommit(oid: string): Promise<CommitInfo>;
  readTree(oid: string): Promise<ReadonlyMap<string, TreeEntry>>;
  /** What a commit holds at a path, unless that is a folder. */
  entryAt(commit: string, file: string): Promise<TreeEntry | null>;
  /** Null unless the path is a regular file. */
  readFileAt(commit: string, file: string): Promise<Uint8Array | null>;
  /** Links and submodules are listed too: see `mode`. */
  listFiles(commit: string): Promise<Map<string, TreeEntry>>;
  /** Every difference, of modes, links and submodules too. */
  diffEntries(before: string | null, after: string): Promise<EntryDifference[]>;
  /** The regular files whose content differs. */
  diffCommits(before: string | null, after: string): Promise<FileDifference[]>;
}

function regularOid(entry: TreeEntry | null): string | null {
  return isRegularFile(entry) ? entry.oid : null;
}

/** May be kept for the life of a process: objects never change, and new packs are noticed. */
export function openObjects(repo: Repository): ObjectReader {
  const read = openObjectStore(repo);
  const readTreeBytes = rememberRecent(64, (oid) => read('tree', oid));
  const readTree = rememberRecent<Tree>(16, async (oid) => parseTree(await readTreeBytes(oid)));
  const readWholeCommit = rememberRecent(1024, async (oid) => parseCommit(oid, await read('commit', oid)));

  async function readCommit(oid: string): Promise<CommitInfo> {
    const commit = await readWholeCommit(oid);
    const endsShallowClone = readTextIfPresent(path.join(repo.gitdir, 'shallow'))?.includes(oid);
    return endsShallowClone ? { ...commit, parents: [] } : commit;
  }

  async function treeOf(commit: string): Promise<string> {
    return (await readWholeCommit(commit)).tree;
  }

  async function entryAt(commit: string, file: string): Promise<TreeEntry | null> {
    let entry: TreeEntry | undefined = { oid: await treeOf(commit), mode: modes.folder };
    for (const name of toByteName(file).split('/')) {
      if (entry === undefined || !isFolder(entry)) return null;
      entry = (await readTree(entry.oid)).get(name);
    }
    return entry === undefined || isFolder(entry) ? null : entry;
  }

  async function diffEntries(before: string | null, after: string): Promise<EntryDifference[]> {
    return diffTrees(readTreeBytes, before === null ? null : await treeOf(before), await treeOf(after));
  }

  return {
    readCommit,
    readTree,
    entryAt,
    diffEntries,
    readBlob: (oid) => read('blob', oid),
    async readFileAt(commit, file) {
      const oid = regularOid(await entryAt(commit, file));
      return oid === null ? null : read('blob', oid);
    },
    async listFiles(commit) {
      const added = await diffEntries(null, commit);
      return new Map(added.flatMap(({ file, after }) => (after ? [[file, after] as const] : [])));
    },
    async diffCommits(older, newer) {
      return (await diffEntries(older, newer))
        .map(({ file, before, after }) => ({ file, before: regularOid(before), after: regularOid(after) }))
        .filter(({ before, after }) => before !== after);
    },
  };
}
