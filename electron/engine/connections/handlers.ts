import type { Handlers } from '@shared/api/command';
import type { connectionCommands } from '@shared/api/commands/connections';
import { agentIds } from '@shared/model/agent';
import type { Context } from '../context';
import { runChecks } from '../doctor/run-checks';
import { applyConnection, planConnection } from './connect';
import { connectionOf } from './connection-state';

export const connectionHandlers: Handlers<typeof connectionCommands, Context> = {
  'connections.list': (context) => ({ connections: agentIds.map((agent) => connectionOf(context, agent)) }),
  'connections.plan': planConnection,
  'connections.apply': applyConnection,
  'doctor.run': async (context) => ({ checks: await runChecks(context) }),
};
