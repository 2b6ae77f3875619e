import type { AgentName, Connection } from '@shared/api/commands/connections';
import { toErrorBody } from '@shared/api/errors';
import type { Context } from '../context';
import { isFolder } from '../drives/foreign-files';
import { agentSettings } from './agent-settings';
import { hasLauncher } from './launcher';
import { planEdits } from './plan-edits';

/** Read from the agent's own files: it is connected when connecting would change nothing. */
function stateOf(context: Context, agent: AgentName): Connection['state'] {
  const wouldChange = (action: 'connect' | 'disconnect'): boolean =>
    planEdits(context, { action, agents: [agent] }).length > 0;
  if (!wouldChange('connect')) return hasLauncher(context) ? 'connected' : 'incomplete';
  return wouldChange('disconnect') ? 'incomplete' : 'disconnected';
}

export function connectionOf(context: Context, agent: AgentName): Connection {
  const { folder, files } = agentSettings(context, agent);
  const found = { agent, installed: isFolder(folder), files: files.map(({ file }) => file) };
  try {
    return { ...found, state: stateOf(context, agent), error: null };
  } catch (error) {
    return { ...found, state: 'unreadable', error: toErrorBody(error) };
  }
}
