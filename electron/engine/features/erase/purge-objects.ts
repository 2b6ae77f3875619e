import fs from 'node:fs';
import path from 'node:path';
import { MemdeskError } from '@shared/api/errors';
import type { ObjectType } from '@engine/base/git/blob-id';
import { loosePath } from '@engine/base/git/loose-objects';
import { ObjectBatch } from '@engine/base/git/object-batch';
import { childrenOf } from '@engine/base/git/object-children';
import { objectFinder, type FindObject } from '@engine/base/git/object-store';
import { filesUnder } from '@engine/base/git/other-refs';
import { listPackedIds } from '@engine/base/git/pack-format';
import type { Repository } from '@engine/base/git/repository';
import { writeAtomically } from '@engine/base/system/atomic-file';
import { listIfPresent, readIfPresent, readTextIfPresent, removeFile } from '@engine/base/system/disk';
import { flushFiles, flushFolders } from '@engine/base/system/flush';
import type { DriveHistory } from '@engine/memory/drives/open-history';
import { reachableObjects } from './reachable';
import { mentions, type Traces } from './traces';

/** Git's own summaries of its objects. It makes them again. */
const summaries = ['info/commit-graph', 'info/commit-graphs', 'info/packs', 'pack/multi-pack-index'];
const unpackedAtOnce = 2000;

function looseIds(repo: Repository): string[] {
  const names = filesUnder(repo, 'objects').map((file) => /^objects\/(\w\w)\/(\w{38})$/.exec(file));
  return names.flatMap((parts) => (parts ? `${parts[1]}${parts[2]}` : []));
}

/** The objects of each pack, by its path without an extension. */
function packedIds(repo: Repository): Map<string, string[]> {
  const folder = path.join(repo.gitdir, 'objects', 'pack');
  const indexes = listIfPresent(folder).filter((name) => name.endsWith('.idx'));
  return new Map(
    indexes.map((name) => [
      path.join(folder, path.basename(name, '.idx')),
      listPackedIds(readIfPresent(path.join(folder, name)) ?? Buffer.alloc(0)),
    ]),
  );
}

/** Every object of a repository, reachable or not. */
export function storedIds(repo: Repository): string[] {
  return [...looseIds(repo), ...[...packedIds(repo).values()].flat()];
}

/** Git and Memdesk ignore an index whose pack is gone, so one that a kill left behind goes too. */
function removeOrphanIndexes(repo: Repository): void {
  for (const pack of packedIds(repo).keys()) {
    if (!fs.existsSync(`${pack}.pack`)) removeFile(`${pack}.idx`);
  }
}

/** The objects to delete: those that hold erased text or were replaced, and all that refer to them. */
function findObjectsToDelete(
  unreachable: string[],
  read: FindObject,
  traces: Traces,
  superseded: Set<string>,
): Set<string> {
  const doomed = new Set<string>();
  const parents = new Map<string, string[]>(unreachable.map((oid) => [oid, []]));
  for (const oid of parents.keys()) {
    const object = read(oid);
    if (object === null) continue;
    if (superseded.has(oid) || mentions(traces, object.content)) doomed.add(oid);
    for (const child of childrenOf(object)) parents.get(child.oid)?.push(oid);
  }
  for (const oid of doomed) {
    for (const parent of parents.get(oid) ?? []) doomed.add(parent);
  }
  return doomed;
}

/** A pack cannot lose one object. So the others become loose objects, which git packs again in time. */
async function unpack(
  { repo, objects }: DriveHistory,
  pack: string,
  kept: string[],
  read: FindObject,
): Promise<void> {
  for (let start = 0; start < kept.length; start += unpackedAtOnce) {
    const batch = new ObjectBatch(repo, objects, '');
    for (const oid of kept.slice(start, start + unpackedAtOnce)) {
      const object = read(oid);
      if (object !== null && batch.add(object.type as ObjectType, object.content) === oid) continue;
      const message = `${pack}.pack is damaged, so the erased text cannot be taken out of it.`;
      throw new MemdeskError('unavailable', message, 'Run "git fsck" there, and then "git gc --prune=now".');
    }
    await flushFiles(batch.stage());
    await flushFolders(batch.install());
  }
  // The index goes last: without it, nothing would find a pack that a kill left behind.
  for (const extension of ['rev', 'bitmap', 'mtimes', 'keep', 'pack', 'idx'])
    removeFile(`${pack}.${extension}`);
}

/** A reflog that names a missing commit would make `git fsck` and `git gc` fail. */
function forgetInLogs(repo: Repository, doomed: Set<string>, traces: Traces): void {
  const isTainted = (line: string): boolean =>
    (line.match(/[0-9a-f]{40}/g) ?? []).some((oid) => doomed.has(oid)) || mentions(traces, Buffer.from(line));
  const logs = [
    ...filesUnder(repo, 'logs'),
    ...filesUnder(repo, 'worktrees').filter((name) => name.includes('/logs/')),
  ];
  for (const name of [...logs, 'ORIG_HEAD', 'FETCH_HEAD', 'AUTO_MERGE', 'COMMIT_EDITMSG']) {
    const file = path.join(repo.gitdir, name);
    const lines = readTextIfPresent(file)?.split(/(?<=\n)/) ?? [];
    if (name === 'logs/refs/stash' || !lines.some(isTainted)) continue;
    const kept = lines.filter((line) => !isTainted(line));
    if (kept.length === 0) removeFile(file);
    else writeAtomically(file, kept.join(''), { mode: fs.statSync(file).mode });
  }
}

/**
 * Deletes the objects that hold a trace and that no ref leads to. Other objects stay, dangling or not, which is
 * more than `git gc --prune=now` would leave. The caller holds the drive's lock.
 */
export async function purgeObjects(
  history: DriveHistory,
  traces: Traces,
  superseded: Set<string>,
): Promise<void> {
  const { repo } = history;
  removeOrphanIndexes(repo);
  const packs = packedIds(repo);
  const read = objectFinder(repo);
  const reachable = reachableObjects(repo, read);
  const doomed = findObjectsToDelete(
    storedIds(repo).filter((oid) => !reachable.has(oid)),
    read,
    traces,
    superseded,
  );
  if (doomed.size === 0) return;

  forgetInLogs(repo, doomed, traces);
  for (const name of summaries)
    fs.rmSync(path.join(repo.gitdir, 'objects', name), { recursive: true, force: true });
  for (const [pack, ids] of packs) {
    const kept = ids.filter((oid) => !doomed.has(oid));
    if (kept.length < ids.length) await unpack(history, pack, kept, read);
  }
  // Those that hold the text go last, since after a kill they are how the others are found again.
  for (const oid of [...doomed].reverse()) removeFile(loosePath(repo, oid));
}
