import path from 'node:path';
import { field, parseIndex } from '@engine/base/git/index-format';
import { childrenOf } from '@engine/base/git/object-children';
import type { FindObject } from '@engine/base/git/object-store';
import { listRefs } from '@engine/base/git/other-refs';
import type { Repository } from '@engine/base/git/repository';
import { listIfPresent, readIfPresent, readTextIfPresent } from '@engine/base/system/disk';

const objectIds = /\b[0-9a-f]{40}\b/g;

/** What keeps commits alive: refs, each stash, and the head of each linked worktree. Reflogs do not count. */
export function listRoots(repo: Repository): Map<string, string> {
  const roots = listRefs(repo);
  const idsIn = (file: string): string[] =>
    readTextIfPresent(path.join(repo.gitdir, file))?.match(objectIds) ?? [];
  for (const id of idsIn('logs/refs/stash')) roots.set(`refs/stash@${id}`, id);
  for (const name of listIfPresent(path.join(repo.gitdir, 'worktrees'))) {
    for (const id of idsIn(`worktrees/${name}/HEAD`)) roots.set(`worktrees/${name}`, id);
  }
  return roots;
}

function stagedBlobs(repo: Repository): string[] {
  const worktrees = listIfPresent(path.join(repo.gitdir, 'worktrees')).map((name) => `worktrees/${name}`);
  return ['', ...worktrees].flatMap((folder) => {
    const index = readIfPresent(path.join(repo.gitdir, folder, 'index'));
    const entries = index ? parseIndex(index).entries : [];
    return entries.map(({ bytes }) => bytes.toString('hex', field.oid, field.oid + 20));
  });
}

export function reachableObjects(repo: Repository, read: FindObject): Set<string> {
  const waiting = [...listRoots(repo).values()];
  const found = new Set([...waiting, ...stagedBlobs(repo)]);
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    const object = read(next);
    for (const { oid, isLeaf } of object ? childrenOf(object) : []) {
      if (!found.has(oid) && !isLeaf) waiting.push(oid);
      found.add(oid);
    }
  }
  return found;
}
