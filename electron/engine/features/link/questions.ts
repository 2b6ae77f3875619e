import { questionKinds, type LinkQuestion, type QuestionTopic } from '@shared/api/commands/link';
import type { Context } from '@engine/base/context/context';
import { linkOf } from '@engine/memory/drives/link-record';
import type { DriveRecord } from '@engine/memory/drives/registry';
import { ConsentError, consentSubject } from '../sync/consent';
import { readSyncRecord } from '../sync/sync-record';

/** It stops one drive, until the user says yes. */
export interface Question {
  topic: QuestionTopic;
  /** What a yes covers. */
  subject: string;
  /** The commits that forgot, for a question about forgetting. */
  commits?: string[];
  message: string;
  hint: string;
}

/** It names the drive, since without one it would answer every drive's question. */
export function yesCommand({ name }: DriveRecord): string {
  return `\`memdesk sync --anyway --drive ${name}\``;
}

/** Marks the stored question to which putting entries back is an answer. */
const forgettingPrefix = 'forgetting-';

function storedSubject(url: string, { subject, topic }: Question): string {
  return `${topic.kind === 'forgetting' ? forgettingPrefix : ''}${consentSubject(url, subject)}`;
}

/** Whether the user has agreed to what a commit forgot. */
export function isMeantToForget(context: Context, drive: DriveRecord, commit: string): boolean {
  return readSyncRecord(context, drive).confirmed?.includes(forgettingPrefix + commit) ?? false;
}

export function asksAboutForgetting(context: Context, drive: DriveRecord): boolean {
  const { asked = [] } = readSyncRecord(context, drive);
  return asked.some((subject) => subject.startsWith(forgettingPrefix));
}

export function assertAnswered(
  context: Context,
  drive: DriveRecord,
  { url, opening, questions }: { url: string; opening: string; questions: Question[] },
): void {
  const { confirmed = [] } = readSyncRecord(context, drive);
  const open = questions.filter((question) => !confirmed.includes(storedSubject(url, question)));
  if (open.length === 0) return;
  const commits = open.flatMap((question) => question.commits ?? []);
  throw new ConsentError(
    [...open.map((question) => storedSubject(url, question)), ...commits.map((id) => forgettingPrefix + id)],
    [opening, ...open.map(({ message }) => message)].join(' '),
    [...new Set(open.map(({ hint }) => hint))].join(' '),
    open.map(({ topic }) => topic),
  );
}

/** What the drive's last sync asked, if that has had no answer. */
export function openQuestion(context: Context, drive: DriveRecord): LinkQuestion | null {
  const { asked = [], topics = [] } = readSyncRecord(context, drive);
  const link = linkOf(context, drive);
  if (link === null || asked.length === 0) return null;
  const known = topics.flatMap(({ kind, name }) =>
    questionKinds.filter((one) => one === kind).map((one) => ({ kind: one, name })),
  );
  return { drive: drive.name, id: link.branch, topics: known };
}
