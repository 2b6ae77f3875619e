import type { Handlers } from '@shared/api/command';
import type { connectionCommands } from '@shared/api/commands/connections';
import type { Context } from '../context';

export const connectionHandlers: Handlers<typeof connectionCommands, Context> = {};
