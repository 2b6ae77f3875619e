import { createHash, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { PromiseFsClient } from 'isomorphic-git';
import { removeFile, renameFile } from '../disk';
import { flushFiles, flushFolders } from '../flush';
import type { Repository } from '../repository';

const checksumSize = 20;

function isWholePack(pack: Uint8Array): boolean {
  const checksum = createHash('sha1').update(pack.subarray(0, -checksumSize)).digest();
  return checksum.equals(pack.subarray(-checksumSize));
}

async function writeDurably(file: string, content: Uint8Array): Promise<void> {
  const folder = path.dirname(file);
  // Git sweeps up files with this prefix, if a crash leaves one.
  const temporary = path.join(folder, `tmp_pack_${randomUUID()}`);
  fs.mkdirSync(folder, { recursive: true });
  try {
    fs.writeFileSync(temporary, content);
    await flushFiles([temporary]);
    renameFile(temporary, file);
    await flushFolders([folder]);
  } finally {
    removeFile(temporary);
  }
}

/**
 * The repository as isomorphic-git may see it. It has no configuration, and of all that the library writes only
 * a whole pack and then its index reach the disk. The library moves refs before it has the pack, so that is ours to do.
 */
export function libraryFs(repo: Repository, onBrokenPack: () => Error): PromiseFsClient {
  const config = path.resolve(repo.gitdir, 'config');
  const ignore = (): Promise<void> => Promise.resolve();
  const { readFile, readdir, stat, lstat, readlink } = fs.promises;
  return {
    promises: {
      readdir,
      stat,
      lstat,
      readlink,
      // The library calls this with no arguments, to see whether it gives a promise.
      readFile: async (file: string, options?: fs.ObjectEncodingOptions) =>
        path.resolve(file) === config ? '' : readFile(file, options),
      async writeFile(file: string, content: Uint8Array) {
        const kind = /[\\/]pack-[0-9a-f]+\.(pack|idx)$/.exec(file)?.[1];
        if (kind === undefined || path.resolve(file, '../../..') !== path.resolve(repo.gitdir)) return;
        if (kind === 'pack' && !isWholePack(content)) throw onBrokenPack();
        await writeDurably(file, content);
      },
      unlink: ignore,
      mkdir: ignore,
      rmdir: ignore,
      symlink: ignore,
    },
  };
}
