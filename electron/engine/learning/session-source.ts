/** Who is speaking with the user. Not every agent tells an MCP server its session. */
export interface Conversation {
  agent: string;
  session: string | null;
}

/** How an entry's source names a conversation. */
export function sessionSource({ agent, session }: Conversation): string {
  return session ? `${agent}:${session}` : agent;
}
