import type { Handlers } from '@shared/api/command';
import type { agentCommands } from '@shared/api/commands/agents';
import type { Context } from '../context';

export const agentHandlers: Handlers<typeof agentCommands, Context> = {};
