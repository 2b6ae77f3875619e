import type { McpServer, PrimitiveSchemaDefinition } from '@modelcontextprotocol/server';

/** Questions in the agent's own interface. Null is no answer: dismissed, timed out, or nobody is there. */
export interface AskUser {
  choose<Choice extends string>(message: string, choices: Record<Choice, string>): Promise<Choice | null>;
  edit(message: string, text: string): Promise<string | null>;
}

const patienceMs = 10 * 60_000;

export function askThrough({ server }: McpServer, signals: AbortSignal[]): AskUser | null {
  if (!server.getClientCapabilities()?.elicitation?.form) return null;

  // The one field is required and a choice has no default, so a client that accepts by itself decides nothing.
  async function ask(
    message: string,
    name: string,
    field: PrimitiveSchemaDefinition,
  ): Promise<string | null> {
    const requestedSchema = { type: 'object' as const, properties: { [name]: field }, required: [name] };
    // Node 18 has no AbortSignal.any.
    const question = new AbortController();
    for (const signal of signals) {
      if (signal.aborted) return null;
      signal.addEventListener('abort', () => question.abort(), { signal: question.signal });
    }
    const result = await server
      .elicitInput({ message, requestedSchema }, { signal: question.signal, timeout: patienceMs })
      .catch(() => null);
    question.abort();
    const value = result?.action === 'accept' ? result.content?.[name] : null;
    return typeof value === 'string' ? value : null;
  }

  return {
    async choose<Choice extends string>(message: string, choices: Record<Choice, string>) {
      const values = Object.keys(choices) as Choice[];
      const enumNames = values.map((value) => choices[value]);
      const chosen = await ask(message, 'choice', {
        type: 'string',
        title: 'Choice',
        enum: values,
        enumNames,
      });
      return values.find((value) => value === chosen) ?? null;
    },
    edit: (message, text) => ask(message, 'text', { type: 'string', title: 'Text', default: text }),
  };
}
