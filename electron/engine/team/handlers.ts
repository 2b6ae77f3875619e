import type { Handlers } from '@shared/api/command';
import type { teamCommands } from '@shared/api/commands/team';
import type { Context } from '../context';

export const teamHandlers: Handlers<typeof teamCommands, Context> = {};
