import type * as z from 'zod';
import { driveCommands } from './commands/drives';
import { entryCommands } from './commands/entries';
import { historyCommands } from './commands/history';
import type { hostCommands } from './commands/host';
import { noteCommands } from './commands/notes';
import { settingsCommands } from './commands/settings';

/** Everything that the engine can be asked, by the window, the command line or an agent. */
export const engineCommands = {
  ...driveCommands,
  ...entryCommands,
  ...historyCommands,
  ...noteCommands,
  ...settingsCommands,
};

type Commands = typeof engineCommands & typeof hostCommands;

export type EngineCommandName = keyof typeof engineCommands;
export type CommandName = keyof Commands;
export type InputOf<Name extends CommandName> = z.input<Commands[Name]['input']>;
export type ResultOf<Name extends CommandName> = NonNullable<Commands[Name]['result']>;
