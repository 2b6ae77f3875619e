import type { Command, Handlers } from './command';
import { MemdeskError, toErrorBody } from './errors';
import type { Reply } from './transport';

/** Validates a call against a table and runs its handler. Every host goes through here. */
export async function dispatch<Table extends Record<string, Command>, Context>(
  table: Table,
  handlers: Handlers<Table, Context>,
  call: { context: Context; name: string; input: unknown },
): Promise<unknown> {
  const command = Object.hasOwn(table, call.name) ? table[call.name] : undefined;
  if (!command) {
    throw new MemdeskError(
      'not-found',
      `There is no command "${call.name}".`,
      'Restart Memdesk after an upgrade.',
    );
  }
  const parsed = command.input.safeParse(call.input ?? {});
  if (!parsed.success) {
    const faults = parsed.error.issues
      .slice(0, 3)
      .map(({ path, message }) => `${path.join('.')}: ${message}`);
    throw new MemdeskError('invalid', faults.join('; '), 'Correct that value and try again.');
  }
  const handler = handlers[call.name] as (context: Context, input: unknown) => unknown;
  return await handler(call.context, parsed.data);
}

/** Errors do not survive a process boundary, so they cross it as data. */
export async function toReply(work: () => Promise<unknown>): Promise<Reply> {
  try {
    return { result: await work() };
  } catch (error) {
    return { error: toErrorBody(error) };
  }
}
