import type { Handlers } from '@shared/api/command';
import type { engineCommands } from '@shared/api/command-table';
import { agentHandlers } from './agents/handlers';
import { conflictHandlers } from './conflicts/handlers';
import { connectionHandlers } from './connections/handlers';
import type { Context } from './context';
import { dreamHandlers } from './dreams/handlers';
import { driveHandlers } from './drives/handlers';
import { entryHandlers } from './entries/handlers';
import { historyHandlers } from './history/handlers';
import { settingsHandlers } from './home/handlers';
import { learningHandlers } from './learning/handlers';
import { noteHandlers } from './notes/handlers';
import { reviewHandlers } from './review/handlers';
import { staleHandlers } from './stale/handlers';
import { syncHandlers } from './sync/handlers';
import { teamHandlers } from './team/handlers';
import { transcriptHandlers } from './transcripts/handlers';
import { transferHandlers } from './transfer/handlers';

export const handlers: Handlers<typeof engineCommands, Context> = {
  ...agentHandlers,
  ...conflictHandlers,
  ...connectionHandlers,
  ...dreamHandlers,
  ...driveHandlers,
  ...entryHandlers,
  ...historyHandlers,
  ...learningHandlers,
  ...noteHandlers,
  ...reviewHandlers,
  ...settingsHandlers,
  ...staleHandlers,
  ...syncHandlers,
  ...teamHandlers,
  ...transcriptHandlers,
  ...transferHandlers,
};
