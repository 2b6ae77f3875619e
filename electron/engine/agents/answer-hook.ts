import type { AgentId } from '@shared/model/agent';
import { counted } from '@shared/model/wording';
import type { Context } from '../context';
import { placeOf } from '../drives/reach';
import { listDrives } from '../drives/registry';
import { isRecallOn } from '../home/preferences';
import { compose, type Occasion } from './compose';
import { openView } from './memory-view';
import { heldAfter } from './session-state';
import { logDelivery, sessionRecords } from './usage-log';

export interface HookEvent {
  agent: AgentId;
  occasion: Occasion;
  session: string | null;
  folder: string;
  prompt: string;
}

export interface HookAnswer {
  /** For the agent. Empty when there is nothing to say. */
  text: string;
  /** For the user. */
  notice: string | null;
  /** What it gave up on, for `doctor`. */
  troubles: string[];
}

/** Bytes of changed notes that one hook parses. The next one goes on from there. */
const parseBudget = 2 * 1024 * 1024;

export function overflowForUser(count: number): string {
  return `Memdesk: ${counted(count, 'rule')} did not fit in this answer, and will follow with your next prompts. Pin those that must come first.`;
}

/** It takes no lock and waits for nothing. */
export async function answerHook(context: Context, event: HookEvent): Promise<HookAnswer> {
  const { agent, occasion, session, prompt } = event;
  const silence = { text: '', notice: null, troubles: [] };
  if (listDrives(context).every(({ sample }) => sample)) return silence;
  const place = placeOf(context, event.folder);
  if (!isRecallOn(context)) return silence;

  // A subagent loads none of its agent's memory, and has none of the session's context.
  const isSubagent = occasion === 'subagent';
  const view = await openView(context, place, isSubagent ? null : agent, { parseBudget });
  const held = heldAfter(session === null || isSubagent ? [] : sessionRecords(context, { agent, session }));
  const { text, given, omitted, withdrawn } = await compose(context, view, { occasion, held, prompt });

  const isLogged = logDelivery(context, {
    agent,
    session,
    via: 'hook',
    occasion: occasion === 'start' || isSubagent ? occasion : undefined,
    folder: place.folder,
    project: place.project?.identity,
    drives: view.catalogs.map(({ drive }) => drive),
    entries: given,
    withdrawn: withdrawn.length > 0 ? withdrawn : undefined,
    omitted: omitted.length,
  });
  return {
    text,
    notice: omitted.length > 0 && !isSubagent ? overflowForUser(omitted.length) : null,
    troubles: [
      ...view.troubles,
      ...(isLogged ? [] : [`The usage log in ${context.home} could not be written.`]),
    ],
  };
}
