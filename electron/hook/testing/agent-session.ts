import path from 'node:path';
import { commitAll, git, writeFiles } from '../../testing/folders';
import { runHook } from '../run-hook';

const promptEvents = { claude: 'UserPromptSubmit', codex: 'UserPromptSubmit', gemini: 'BeforeAgent' };
let sessions = 0;

/** A conversation of an agent on a machine from `testMachine`. Each method gives the text that the agent got. */
export function agentSession(machine, { agent = 'claude', cwd = machine.work } = {}) {
  const session = `session-${++sessions}`;
  const conversation = { agent, session, notice: undefined };
  async function send(event) {
    const input = JSON.stringify({ session_id: session, cwd, ...event });
    const answer = JSON.parse((await runHook(machine.context, agent, () => input)) || '{}');
    conversation.notice = answer.systemMessage;
    return answer.hookSpecificOutput?.additionalContext ?? '';
  }
  return Object.assign(conversation, {
    start: (source = 'startup') => send({ hook_event_name: 'SessionStart', source }),
    prompt: (prompt = 'go on') => send({ hook_event_name: promptEvents[agent], prompt }),
    subagent: () => send({ hook_event_name: 'SubagentStart' }),
  });
}

/** A code repository whose identity is `example.com/acme/NAME`. */
export function project(machine, name, files = {}) {
  const folder = commitAll(writeFiles(path.join(machine.root, name), { 'README.md': name, ...files }));
  git(folder, 'remote', 'add', 'origin', `git@example.com:acme/${name}.git`);
  return folder;
}

export const rootNote = (...rules) => ({
  'MEMORY.md': `# Memory\n\n${rules.map((rule) => `- ${rule}\n`).join('')}`,
});
