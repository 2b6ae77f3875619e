import { defaultDriveName } from '@shared/model/drive';
import type { MemoryView } from './memory-view';

/** Null when no drive here would take what the agent saved. */
export function checkoutAdvice({ catalogs }: MemoryView): string | null {
  const names = catalogs
    .filter(({ drive }) => drive.format === 'amr' && drive.agent === null && drive.writes !== 'off')
    .map(({ drive }) => drive.name);
  if (names.length === 0) return null;
  // A drive's name has only letters, digits, spaces, dots and dashes.
  const drive = names.includes(defaultDriveName) ? '' : ` --drive "${names[0]}"`;
  return (
    `To reorganise this memory with file tools, \`memdesk session start${drive}\` prints a private checkout and ` +
    'its ID. After editing there: `memdesk session save ID`, then `memdesk session end ID`.'
  );
}
