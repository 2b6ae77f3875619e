import type { Handlers } from '@shared/api/command';
import type { staleCommands } from '@shared/api/commands/stale';
import type { Context } from '../context';

export const staleHandlers: Handlers<typeof staleCommands, Context> = {};
