import type { Context } from '@engine/base/context/context';
import type { DriveRecord } from '@engine/memory/drives/registry';
import { readSnapshot, updateSnapshot } from '@engine/memory/seen/snapshot';
import type { Candidate } from './candidates';
import { isKept } from './kept-folder';

export function hasSeenNothing(context: Context, drive: DriveRecord): boolean {
  return !readSnapshot(context, drive)?.notes.size;
}

/** Memory that moves to another folder of this machine is not news, so Review shows only what it showed before. */
export async function inheritReviewed(
  context: Context,
  heir: DriveRecord,
  siblings: Candidate[],
): Promise<void> {
  const others = siblings
    .map(({ drive }) => drive)
    .filter((drive) => drive.id !== heir.id && !hasSeenNothing(context, drive));
  const earlier = others.find((drive) => isKept(context, drive)) ?? others.at(-1);
  const seen = earlier && readSnapshot(context, earlier);
  if (!seen) return;
  await updateSnapshot(context, heir, async (snapshot) => {
    for (const [file, { entries }] of seen.notes) {
      const bytes = await seen.bytesOf(file);
      if (bytes !== undefined) snapshot.set(file, bytes, { entries });
    }
  });
}
