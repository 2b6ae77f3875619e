import { readConfig, type GitConfig } from './config';
import { openObjects, type ObjectReader } from './objects';
import type { Repository } from './repository';
import { signature } from './signature';

/** What every step of a write needs. It exists only under the lock. */
export interface WriteContext {
  repo: Repository;
  branch: string;
  lockFiles: string[];
  objects: ObjectReader;
  config: GitConfig;
  signature: string;
}

/** Writes come in runs on one drive, and opening its packs again for each would cost more than the write. */
let lastOpened: { gitdir: string; objects: ObjectReader } | undefined;

export function openWriteContext(repo: Repository, branch: string, lockFiles: string[]): WriteContext {
  if (lastOpened?.gitdir !== repo.gitdir) lastOpened = { gitdir: repo.gitdir, objects: openObjects(repo) };
  const config = readConfig(repo);
  return { repo, branch, lockFiles, objects: lastOpened.objects, config, signature: signature(config) };
}
