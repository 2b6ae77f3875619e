import { codeOf } from '@shared/api/errors';
import type { Context } from '../context';
import { repositoryOf, type DriveRecord } from '../drives/registry';
import { commitAsFound } from '../operations/commit-as-found';
import { outsideMessage } from '../operations/commit-message';
import { updateStore } from './keep-approved';
import { editedSincePublished } from './make-way';
import { storeCheckoutOf } from './store-checkout';
import { readRecord } from './store-record';

/** A pull may replace a published new note. Once that note is edited by hand, History keeps the edit and git stops. */
export async function guardHandEdits(context: Context, drive: DriveRecord): Promise<void> {
  const checkout = storeCheckoutOf(drive);
  if (!checkout) return;
  try {
    const edited = editedSincePublished(checkout, readRecord(context, checkout).changes);
    if (edited.length === 0) return;
    // These files alone: the store's other differences mostly come from switching branches.
    await commitAsFound(repositoryOf(context, drive), edited, () => outsideMessage(context));
    await updateStore(context, checkout, () => undefined);
  } catch (error) {
    // The caller only wanted to read, which works with a full disk or a held lock too.
    if (codeOf(error) === undefined) throw error;
  }
}
