import type { Check } from '@shared/api/commands/connections';
import type { Context } from '../context';
import { listDrives } from '../drives/registry';
import { findSystemGit } from '../git/system-git';
import { askVersion } from './ask-version';
import { good, note, problem } from './findings';

export async function checkGit(context: Context): Promise<Check> {
  const git = findSystemGit();
  const install = 'Install it from git-scm.com.';
  if (git === null) {
    const isNeeded = listDrives(context).some(({ format, sample }) => format === 'peqa' && !sample);
    if (isNeeded) return problem('git', `Not found, and publishing project memory needs it. ${install}`);
    return note(
      'git',
      `Not found. Drives and their history work without it, and project memory does not. ${install}`,
    );
  }
  const { ok, said } = await askVersion(context, { command: git, args: ['--version'] });
  return ok
    ? good('git', `${said}, at ${git}.`)
    : problem('git', `${git} does not run: "${said}" ${install}`);
}
