import fs from 'node:fs';
import { askHolder, type Deadlines } from './ask';
import { connectBlocking } from './blocking-connection';
import { leaseFile, readLease } from './lease-file';

/** All that a hook knows, unparsed, so that it loads nothing to ask. */
export interface HookRequest {
  kind: 'hook';
  args: string[];
  input: string;
  env: NodeJS.ProcessEnv;
  cwd: string;
  /** From `folderIdentity`. */
  cwdIdentity: string;
}

/** A line for a session's log, which marks entries as delivered. */
export interface PendingRecord {
  file: string;
  line: string;
}

export interface HookReply {
  /** The text for stdout. Null when the hook must answer by itself. */
  output: string | null;
  /** The hook appends it, so that an answer that comes too late marks nothing as delivered. */
  record: PendingRecord | null;
  /** The holder has proposed the prompt's lessons, or still will. */
  isCaptured: boolean;
}

export const declined: HookReply = { output: null, record: null, isCaptured: false };

const usualDeadlines: Deadlines = { greetingMs: 100, answerMs: 700 };
const maxWaitMs = 60_000;

/** In a container or a sandbox, the same path can be another folder. */
export function folderIdentity(folder: string): string {
  const { dev, ino } = fs.statSync(folder);
  return `${dev}:${ino}`;
}

/** Null when the hook is told not to ask. */
function deadlinesFor(env: NodeJS.ProcessEnv): Deadlines | null {
  const chosen = env.MEMDESK_HOOK_WAIT_MS ?? '';
  if (!/^\d+$/.test(chosen)) return usualDeadlines;
  const waitMs = Math.min(Number(chosen), maxWaitMs);
  return waitMs === 0 ? null : { greetingMs: waitMs, answerMs: waitMs };
}

export function appendPending({ file, line }: PendingRecord): void {
  fs.appendFileSync(file, line, { mode: 0o600 });
}

/** Gets this process's answer from the warm one, and logs the delivery. It never starts one, and never throws. */
export async function askForHookAnswer(home: string, args: string[], input: string): Promise<HookReply> {
  const { env } = process;
  let isCaptured = false;
  try {
    const deadlines = deadlinesFor(env);
    const lease = deadlines && readLease(leaseFile(home));
    if (!lease) return declined;
    const cwd = process.cwd();
    const request: HookRequest = { kind: 'hook', args, input, env, cwd, cwdIdentity: folderIdentity(cwd) };
    const connection =
      connectBlocking(lease.address) ?? (await import('./connection')).connect(lease.address);
    const reply = await askHolder(connection, lease, request, deadlines);
    if (reply.outcome !== 'answered') return { ...declined, isCaptured: reply.outcome === 'late' };
    const answer = (reply.answer as HookReply | null) ?? declined;
    isCaptured = answer.isCaptured;
    if (answer.record) appendPending(answer.record);
    return answer;
  } catch {
    return { ...declined, isCaptured };
  }
}
