import type * as childProcess from 'node:child_process';
import { createRequire } from 'node:module';
import { findSystemGit } from '../git/system-git';

/** A read-only question about a code repository. Null when git is missing, fails or takes too long. */
export function askGit(folder: string, args: string[]): string | null {
  const git = findSystemGit();
  if (git === null) return null;
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^GIT_(DIR|WORK_TREE|INDEX_FILE)$/.test(name),
  );
  // Loaded only now: it costs several milliseconds, and a hook seldom has a question for git.
  const { spawnSync } = createRequire(process.execPath)('node:child_process') as typeof childProcess;
  // A repository's own configuration must not get to run a program.
  const { status, stdout } = spawnSync(git, ['-c', 'core.fsmonitor=false', ...args], {
    cwd: folder,
    env: { ...Object.fromEntries(inherited), GIT_OPTIONAL_LOCKS: '0', GIT_NO_LAZY_FETCH: '1' },
    encoding: 'utf8',
    timeout: 5000,
    maxBuffer: 1 << 28,
    windowsHide: true,
  });
  return status === 0 ? stdout : null;
}
