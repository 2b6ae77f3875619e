import * as z from 'zod';
import { writePolicies, type WritePolicy } from '../../model/drive';
import { takes } from '../command';
import type { ErrorBody } from '../errors';

export const agentNames = ['claude', 'codex', 'gemini', 'cursor'] as const;

export type AgentName = (typeof agentNames)[number];

export interface Connection {
  agent: AgentName;
  /** Whether the agent has a folder of settings on this machine. */
  installed: boolean;
  /** `incomplete`: a part is missing or out of date. `unreadable`: a file could not be read, and `error` says why. */
  state: 'connected' | 'disconnected' | 'incomplete' | 'unreadable';
  error: ErrorBody | null;
  files: string[];
}

/** For showing, with secrets redacted. Null is a file that does not exist. */
export interface FileChange {
  file: string;
  before: string | null;
  after: string | null;
}

export interface ConnectionPlan {
  changes: FileChange[];
  /** Names these changes. Given as `expected`, no other change is made. */
  fingerprint: string;
  /** Where agents will save, when connecting. */
  drive: { name: string; path: string; writes: WritePolicy; isNew: boolean } | null;
  /** What is left for the user to do in the agents. */
  nextSteps: string[];
}

const request = z.object({
  action: z.enum(['connect', 'disconnect']),
  agents: z.array(z.enum(agentNames)).min(1),
});

export type ConnectionRequest = z.output<typeof request>;

export const connectionCommands = {
  'connections.list': takes(z.object({})).returns<{ connections: Connection[] }>(),
  /** Reads only. */
  'connections.plan': takes(request).returns<ConnectionPlan>(),
  /** Changes every file or none. It returns what it did. */
  'connections.apply': takes(
    request.extend({ expected: z.string().optional(), writes: z.enum(writePolicies).optional() }),
  ).returns<ConnectionPlan>(),
};
