import { defaultDriveName } from '@shared/model/drive';
import { launcherPath } from '../connections/launcher';
import { programWord } from '../connections/quoting';
import type { Context } from '../context';
import { statIfPresent } from '../git/disk';
import type { MemoryView } from './memory-view';

/** With only the desktop app installed, there is no `memdesk` on the PATH. */
function whereabouts(context: Context): string {
  const launcher = launcherPath(context.home);
  if (!statIfPresent(launcher)) return '';
  const command = programWord(launcher, process.platform === 'win32' ? 'powershell' : 'posix');
  return ` If \`memdesk\` is not found, it is \`${command}\`.`;
}

/** Null when no drive here would take what the agent saved. */
export function checkoutAdvice(context: Context, { catalogs }: MemoryView): string | null {
  const names = catalogs
    .filter(({ drive }) => drive.format === 'amr' && drive.agent === null && drive.writes !== 'off')
    .map(({ drive }) => drive.name);
  if (names.length === 0) return null;
  // A drive's name has only letters, digits, spaces, dots and dashes.
  const drive = names.includes(defaultDriveName) ? '' : ` --drive "${names[0]}"`;
  return (
    `To reorganise this memory with file tools, \`memdesk session start${drive}\` prints a private checkout and ` +
    'its ID. After editing there: `memdesk session save ID`, then `memdesk session end ID`.' +
    whereabouts(context)
  );
}
