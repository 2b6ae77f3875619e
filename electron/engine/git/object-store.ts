import { MemdeskError } from '@shared/api/errors';
import type { ObjectType } from './blob-id';
import { readLoose } from './loose-objects';
import { openPacks } from './packed-objects';
import { isObjectId } from './refs';
import type { Repository } from './repository';

export type ReadObject = (type: ObjectType, oid: string) => Promise<Buffer>;

/** Git knows this tree without storing it. */
export const emptyTree = '4b825dc642cb6eb9a060e54bf8d69288fbee4904';

export function openObjectStore(repo: Repository): ReadObject {
  const readPacked = openPacks(repo);
  return async (type, oid) => {
    if (type === 'tree' && oid === emptyTree) return Buffer.alloc(0);
    // Loose first: git packs an object before it removes the loose file.
    const found = isObjectId(oid) ? (readLoose(repo, oid) ?? (await readPacked(oid))) : null;
    if (found?.type === type) return found.content;
    throw new MemdeskError(
      'not-found',
      `The history in ${repo.gitdir} has no readable ${type} ${oid}.`,
      'Check the id. If it is right, run "git fsck" there.',
    );
  };
}
