import type { Handlers } from '@shared/api/command';
import type { engineCommands } from '@shared/api/command-table';
import type { Context } from './context';
import { driveHandlers } from './drives/handlers';
import { entryHandlers } from './entries/handlers';
import { historyHandlers } from './history/handlers';
import { settingsHandlers } from './home/handlers';
import { noteHandlers } from './notes/handlers';

export const handlers: Handlers<typeof engineCommands, Context> = {
  ...driveHandlers,
  ...entryHandlers,
  ...historyHandlers,
  ...noteHandlers,
  ...settingsHandlers,
};
