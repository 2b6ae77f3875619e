import { parseJson } from '@shared/formats/parse-json';
import type { Lease } from './lease-file';

export interface Deadlines {
  /** For the first sign of life, so that a frozen process costs less than one that is working on the answer. */
  greetingMs: number;
  /** For the answer, after that. */
  answerMs: number;
}

/**
 * `gone`: nothing listens, or it hung up. `silent`: it is frozen or busy, and was never sent the request. `late`: it
 * has the request, and may still act on it.
 */
export type Reply = { outcome: 'answered'; answer: unknown } | { outcome: 'gone' | 'silent' | 'late' };

/** Lines to and from the holder. A step throws when the holder has hung up, or when the time allowed has passed. */
export interface Connection {
  allow(timeMs: number): void;
  isOverdue(): boolean;
  send(line: string): void | Promise<void>;
  receive(): string | Promise<string>;
  close(): void;
}

export function hungUp(): Error {
  return new Error('The holder of the lease hung up.');
}

/** Asks the holder of a lease. The connection is closed at a deadline, so a late answer is never accepted. */
export async function askHolder(
  connection: Connection,
  lease: Lease,
  request: object,
  deadlines: Deadlines,
): Promise<Reply> {
  let isSent = false;
  let reply: Reply = { outcome: 'gone' };
  try {
    connection.allow(deadlines.greetingMs);
    await connection.send(lease.callerToken);
    if ((await connection.receive()) !== lease.holderToken) return reply;

    connection.allow(deadlines.answerMs);
    await connection.send(JSON.stringify(request));
    isSent = true;
    reply = { outcome: 'answered', answer: parseJson(await connection.receive()) };
    await connection.send('');
  } catch {
    if (reply.outcome === 'gone' && connection.isOverdue()) reply = { outcome: isSent ? 'late' : 'silent' };
  } finally {
    connection.close();
  }
  return reply;
}
