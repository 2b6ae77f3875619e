import type { Handlers } from '@shared/api/command';
import { linkCommands } from '@shared/api/commands/link';
import { MemdeskError } from '@shared/api/errors';
import { userActor } from '@shared/model/operation';
import type { Context } from '@engine/base/context/context';
import { redact } from '@engine/base/secrets/redact';
import { createRepository, offerRepository } from '@engine/features/link/github';
import {
  chooseForLink,
  linkOutgoing,
  linkStatus,
  previewLink,
  signInToLink,
  startLink,
  stopLink,
} from '@engine/features/link/link';
import { restoreForgotten } from '@engine/features/link/restore';
import { updateSyncRecord } from '@engine/features/sync/sync-record';
import { upstreamOf } from '@engine/features/sync/upstream';
import { findDrive } from '@engine/memory/drives/registry';

export const linkHandlers: Handlers<typeof linkCommands, Context> = {
  'link.preview': async (context, input) => redact(context, await previewLink(context, input)),
  'link.start': startLink,
  'link.stop': async (context) => ({ drives: await stopLink(context) }),
  'link.status': linkStatus,
  async 'link.outgoing'(context, { limit }) {
    const changes = await linkOutgoing(context);
    return { changes: redact(context, changes.slice(0, limit)), total: changes.length };
  },
  'link.choose': chooseForLink,
  'link.signIn': async (context, typed) => ({ keptBy: await signInToLink(context, typed) }),
  async 'link.restore'(context, { drive: name }) {
    const drive = findDrive(context, name);
    if (!upstreamOf(context, drive)?.isLink)
      throw new MemdeskError(
        'invalid',
        `The link does not carry ${drive.name}.`,
        'Undo the change in History.',
      );
    const operations = await restoreForgotten(context, drive, userActor);
    await updateSyncRecord(context, drive, ({ asked = [] }) =>
      asked.length > 0 ? { asked: [], failure: null } : {},
    );
    return { operations };
  },
  'link.offer': async (context) => ({ offer: await offerRepository(context) }),
  'link.createRepository': async (context, { repository }) => ({
    url: await createRepository(context, repository),
  }),
};
