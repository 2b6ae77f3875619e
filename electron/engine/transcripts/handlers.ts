import type { Handlers } from '@shared/api/command';
import type { transcriptCommands } from '@shared/api/commands/transcripts';
import type { Context } from '../context';
import { changeModelSettings, readModelSettings } from '../model/settings';
import { tryModel } from '../model/try-model';
import { locateTranscript, openConversation } from './conversation';

export const transcriptHandlers: Handlers<typeof transcriptCommands, Context> = {
  'transcripts.locate'(context, { source }) {
    const stats = locateTranscript(context, source)?.stats;
    // Not every file system records a birth, and a copied file is born later than it was written.
    return {
      at: stats ? new Date(Math.min(stats.birthtimeMs || Infinity, stats.mtimeMs)).toISOString() : null,
    };
  },
  'transcripts.open': async (context, input) => ({ conversation: await openConversation(context, input) }),
  'model.get': (context) => readModelSettings(context),
  'model.set': changeModelSettings,
  'model.test': (context, changed) => tryModel(context, readModelSettings(context, changed)),
};
