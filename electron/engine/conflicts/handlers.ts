import type { Handlers } from '@shared/api/command';
import type { conflictCommands } from '@shared/api/commands/conflicts';
import type { Context } from '../context';

export const conflictHandlers: Handlers<typeof conflictCommands, Context> = {};
