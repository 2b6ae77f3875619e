import fs from 'node:fs';
import path from 'node:path';
import { listIfPresent } from './disk';
import type { StoredObject } from './loose-objects';
import type { Repository } from './repository';

export type PackReader = (oid: string) => Promise<StoredObject | null>;

/** Reads packs through isomorphic-git, which is loaded only when a repository has one. */
export function openPacks(repo: Repository): PackReader {
  const folder = path.join(repo.gitdir, 'objects', 'pack');
  let names: string[] = [];
  let cache = {};

  function noticeNewPacks(): boolean {
    const present = listIfPresent(folder).filter((name) => /\.(idx|pack)$/.test(name));
    if (present.join() === names.join()) return false;
    names = present;
    cache = {};
    return true;
  }

  async function read(oid: string): Promise<StoredObject | null> {
    if (names.length === 0) return null;
    const { readObject } = await import('isomorphic-git');
    const found = await readObject({ fs, gitdir: repo.gitdir, oid, cache, format: 'content' }).catch(
      () => null,
    );
    if (found?.format !== 'content') return null;
    return { type: found.type, content: Buffer.from(found.object) };
  }

  return async (oid) => {
    let found = await read(oid);
    while (found === null && noticeNewPacks()) found = await read(oid);
    return found;
  };
}
