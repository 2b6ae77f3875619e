import type { Handlers } from '@shared/api/command';
import { agentNames, type connectionCommands } from '@shared/api/commands/connections';
import type { Context } from '../context';
import { applyConnection, planConnection } from './connect';
import { connectionOf } from './connection-state';

export const connectionHandlers: Handlers<typeof connectionCommands, Context> = {
  'connections.list': (context) => ({ connections: agentNames.map((agent) => connectionOf(context, agent)) }),
  'connections.plan': planConnection,
  'connections.apply': applyConnection,
};
