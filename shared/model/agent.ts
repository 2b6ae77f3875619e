export const agentIds = ['claude', 'codex', 'gemini', 'cursor'] as const;

export type AgentId = (typeof agentIds)[number];

export const agentNames: Record<AgentId, string> = {
  claude: 'Claude Code',
  codex: 'Codex',
  gemini: 'Gemini CLI',
  cursor: 'Cursor',
};

export function isAgentId(name: string): name is AgentId {
  return (agentIds as readonly string[]).includes(name);
}

/** The conversation in which an entry was learned. */
export interface SessionSource {
  agent: AgentId;
  session: string;
  message: string | null;
}

/** Ids come from other programs, and a source is written into a note's metadata, between `[` and `]`. */
export function plainId(id: string): string {
  return id.slice(0, 128).replace(/[^\w.-]/g, '_');
}

/** `AGENT:SESSION`, or `AGENT:SESSION#MESSAGE`. */
export function formatSessionSource(agent: AgentId, session: string, message?: string | null): string {
  return `${agent}:${plainId(session)}${message ? `#${plainId(message)}` : ''}`;
}

/** Null for any other source, such as a URL. */
export function parseSessionSource(source: string): SessionSource | null {
  const [, agent = '', session, message] = /^([a-z]+):([\w.-]+)(?:#([\w.-]+))?$/.exec(source) ?? [];
  return session !== undefined && isAgentId(agent) ? { agent, session, message: message ?? null } : null;
}
