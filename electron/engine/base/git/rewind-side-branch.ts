import { removeFile } from '../system/disk';
import { writeOtherRef } from './other-refs';
import { branchRef } from './refs';
import type { Repository } from './repository';
import { indexPath } from './update-index';

/** For a side history whose folder is missing, which `transact` refuses. Null leaves the branch without a commit. */
export async function rewindSideBranch(
  repo: Repository,
  branch: string,
  commit: string | null,
): Promise<void> {
  // The next write builds it again from the branch.
  removeFile(indexPath(repo));
  await writeOtherRef(repo, branchRef(branch), commit);
}
