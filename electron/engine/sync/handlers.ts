import type { Handlers } from '@shared/api/command';
import type { syncCommands } from '@shared/api/commands/sync';
import type { Context } from '../context';

export const syncHandlers: Handlers<typeof syncCommands, Context> = {};
